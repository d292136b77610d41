#include <algorithm>
#include <array>

#include "check/claims.h"
#include "sente/check.h"
#include "sente/internal/rules/unused_hooks.h"

namespace sente {
namespace {

struct Remedy {
  std::string_view claim;
  std::string_view text;
};

constexpr std::array<Remedy, 11> kRemedies{{
    {internal::kPlayEnds,
     "make every move bring the end nearer, or say that the game is loopy (kLoopy, or loopy in "
     "Python)"},
    {"impartiality",
     "do not say that the game is impartial (kImpartial, or impartial in Python), or give both "
     "players the same moves"},
    {internal::kReading, "make read accept what print gives, and give the same position back"},
    {"split",
     "correct split, or remove it; the parts together must have just the moves of the whole"},
    {"symmetry", "correct normalise, or remove it; it must give a position with the same moves"},
    {"negation",
     "correct normalise, or remove it; a negated position must have the players' moves exchanged"},
    {"bounds", "correct bounds or is_zero, or remove it"},
    {"subtraction set", "correct most_subtracted, or remove it"},
    {"census symmetry", "take that mirror or turn out of cell_rules"},
    {"relaxations", "correct relax, or remove it; its sum must be no better for the player"},
}};

// Empty if the author's own hook is at fault, and not the kit's.
std::string kit_remedy(const internal::WrittenHooks& written, std::string_view claim) {
  const auto has = [&](std::string_view hook) { return internal::has_hook(written, hook); };
  if (written.kit == nullptr) return "";
  if (claim == "symmetry" && !has("normalise")) return std::string(written.kit->symmetry_remedy);
  std::string suspects;
  const auto suspect = [&](std::string_view hook) {
    if (has(hook)) suspects += (suspects.empty() ? "" : " or ") + std::string(hook);
  };
  if (claim == "negation" && !has("normalise")) {
    for (const char* hook : {"kSwapNegates", "kMirrorSwapNegates", "kSymmetry"}) suspect(hook);
    return "correct or remove " + suspects + ", by which the kit exchanges the players";
  }
  if (claim != "split" || has("split")) return "";
  for (const char* hook : {"touching", "live", "has_play"}) suspect(hook);
  const std::string by_kit = has("touching") ? "" : std::string(written.kit->split_remedy);
  if (suspects.empty()) return by_kit;
  return "correct " + suspects + ", by which the kit splits" +
         (by_kit.empty() ? "" : "; besides, " + by_kit);
}

}  // namespace

std::string remedy_for(const Ruleset& ruleset, const CounterExample& failure) {
  const internal::WrittenHooks written = internal::RulesetAccess::rules(ruleset).written_hooks();
  if (std::string remedy = kit_remedy(written, failure.claim); !remedy.empty()) return remedy;
  const auto* found = std::ranges::find(kRemedies, failure.claim, &Remedy::claim);
  if (found != kRemedies.end()) return std::string(found->text);
  return "remove the claims (a symmetry, split, narrow, bounds, a formula) one at a time, to find "
         "the false one; and see that options depends on nothing but the position and the player";
}

}  // namespace sente
