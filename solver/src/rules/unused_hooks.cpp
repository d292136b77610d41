#include "sente/internal/rules/unused_hooks.h"

#include <algorithm>
#include <array>
#include <optional>

#include "sente/warning.h"

namespace sente::internal {
namespace {

struct HookForm {
  std::string_view names;
  std::string_view form;
};

constexpr std::string_view kFlagForm = "a public static constexpr bool";

// A function's form starts with its result, and a constant's with "a".
constexpr std::array<HookForm, 31> kHookForms{{
    {"read", "Position read(std::string_view)"},
    {"print", "std::string print(position)"},
    {"kImpartial kLoopy kSwapNegates kMirrorKeeps kMirrorSwapNegates kColouredEdges", kFlagForm},
    {"split", "void split(position, emit)"},
    {"join", "Position join(position, position)"},
    {"normalise", "Normal<Position> normalise(position)"},
    {"narrow narrower", "std::optional<Narrow::Position> narrow(position), with Narrow narrower()"},
    {"bounds", "Bounds bounds(position)"},
    {"relax", "void relax(position, player, appraise, emit)"},
    {"nimber option_with_nimber",
     "std::uint64_t nimber(position), with Position option_with_nimber(position, nimber)"},
    {"kNimHeap", "a flag of a game that has nimber and option_with_nimber"},
    {"is_zero", "std::optional<bool> is_zero(position)"},
    {"octal_code", "std::vector<int> octal_code(), in a game on heaps"},
    {"kUnequalSplits", "a flag of a game that has octal_code"},
    {"repeating_digits", "std::size_t repeating_digits(), with octal_code"},
    {"most_subtracted", "std::uint64_t most_subtracted(), in a game on heaps"},
    {"cell_rules", "CellRules cell_rules()"},
    {"cell_options", "void cell_options(rows, columns, cells, player, emit)"},
    {"complexity", "int complexity(position)"},
    {"has_intricate_values", "bool has_intricate_values()"},
    {"rank", "void rank(position, player, appraise, emit)"},
    {"name_move", "std::string name_move(position, std::span<const Position>)"},
    {"size", "int size(position)"},
    {"draw", "std::string draw(position)"},
    {"diagram", "Diagram diagram(position)"},
    {"move_geometry", "MoveGeometry move_geometry(position, std::span<const Position>, player)"},
    {"generate", "Position generate(Random&, int size)"},
    {"kSymmetry", "a public static constexpr Symmetry"},
    {"kCellLetters kAliases", "a public static constexpr std::string_view"},
    {"touching", "Cells touching(board, cells)"},
    {"lead", "int lead(position, player)"},
}};

constexpr std::string_view kKitHooks =
#define SENTE_SKIP(hook, ...)
#define SENTE_LIST(hook, ...) #hook " "
    SENTE_FOR_EACH_HOOK(SENTE_SKIP, SENTE_LIST);
#undef SENTE_LIST
#undef SENTE_SKIP

// A hook that takes the place of others.
struct Replacement {
  std::string_view hook;
  std::string_view replaces;
};
constexpr std::array<Replacement, 4> kReplacements{{
    {"split", "touching live has_play"},
    {"normalise", "kSymmetry kSwapNegates kMirrorKeeps kMirrorSwapNegates"},
    {"rank", "lead"},
    {"read", "validate"},
}};

std::string wanted_form(std::string_view name) {
  const auto* found = std::ranges::find_if(
      kHookForms, [&](const HookForm& row) { return has_word(row.names, name); });
  const std::string form =
      found != kHookForms.end()
          ? std::string(found->form)
          : std::string(name) + (name == "play" ? "(graph, player, vertex)" : "(position)");
  if (name.starts_with('k')) return "it must be " + form;
  return "it must be public, static or const, and of the form " + form;
}

struct Reason {
  std::string text;
  bool may_be_helper = false;
};

std::optional<Reason> why_unused(const WrittenHooks& written, const WrittenHooks::Hook& hook) {
  const std::string_view name = hook.name;
  const Kit* kit = written.kit;
  const std::string the_kit = kit != nullptr ? "the " + std::string(kit->name) + " kit" : "";
  if (name == "normalize") return Reason{"the hook is spelt 'normalise'", true};
  if (has_word(kKitHooks, name)) {
    const bool is_function = !name.starts_with('k');
    if (kit == nullptr) return Reason{"only the kits for boards and graphs use it", is_function};
    if (name == "touching" && !has_word(kit->extra_hooks, name) && !has_hook(written, "split")) {
      return Reason{the_kit + " has no such hook, and splits nothing until it is renamed"};
    }
    if (!has_word(kit->extra_hooks, name)) {
      return Reason{the_kit + " has no such hook", is_function};
    }
  }
  if (kit != nullptr && has_word(kit->replaced_hooks, name)) {
    return Reason{the_kit + " has its own", true};
  }
  if (has_word("nimber option_with_nimber is_zero octal_code", name) && !written.is_impartial) {
    return Reason{"it needs kImpartial", true};
  }
  if (!hook.has_form) {
    if (kit != nullptr && has_word("split touching", name)) {
      return Reason{wanted_form(name) + "; until then, nothing is split"};
    }
    if (kit != nullptr && name == "normalise") {
      return Reason{wanted_form(name) + "; until then, no symmetry is used"};
    }
    return Reason{wanted_form(name), has_word("size draw join play nimber", name)};
  }
  if (has_word("bounds relax rank lead has_intricate_values", name) &&
      (written.is_impartial || written.is_loopy)) {
    return Reason{"it serves only partizan games in which play ends"};
  }
  for (const auto& [other, replaced] : kReplacements) {
    if (has_word(replaced, name) && has_hook(written, other)) {
      return Reason{"'" + std::string(other) + "' takes its place", !name.starts_with('k')};
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<UnusedHook> unused_hooks(const std::string& ruleset, const WrittenHooks& written) {
  std::vector<UnusedHook> unused;
  for (const WrittenHooks::Hook& hook : written.hooks) {
    const std::optional<Reason> reason = why_unused(written, hook);
    if (!reason) continue;
    unused.push_back({hook.name,
                      "ruleset " + ruleset + ": '" + std::string(hook.name) + "' is not used, as " +
                          reason->text,
                      reason->may_be_helper});
  }
  return unused;
}

void warn_of_unused_hooks(const std::string& ruleset, const WrittenHooks& written) {
  for (const UnusedHook& hook : unused_hooks(ruleset, written)) {
    if (!hook.may_be_helper) warn(hook.message);
  }
}

bool has_hook(const WrittenHooks& written, std::string_view name) {
  return std::ranges::any_of(written.hooks, [&](const WrittenHooks::Hook& hook) {
    return hook.name == name && hook.has_form;
  });
}

bool makes_claims(const WrittenHooks& written) {
  return written.kit != nullptr || written.is_impartial ||
         std::ranges::any_of(written.hooks, [](const WrittenHooks::Hook& hook) {
           return hook.has_form &&
                  has_word("split normalise narrow bounds relax most_subtracted cell_rules",
                           hook.name);
         });
}

std::vector<std::string> hook_names() {
#define SENTE_LIST(hook, ...) #hook,
  return {SENTE_FOR_EACH_HOOK(SENTE_LIST, SENTE_LIST)};
#undef SENTE_LIST
}

}  // namespace sente::internal
