#include "sente/internal/census/family.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include <algorithm>
#include <array>

#include "census/cell_maps.h"
#include "census/enumerations.h"
#include "sente/error.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/internal/text.h"

namespace sente::internal {
namespace {

struct FamilyKind {
  std::string_view name;
  int largest;
  Enumeration (*enumerate)(int size, const CellRules& rules);
};

constexpr std::array<FamilyKind, 4> kFamilyKinds{{
    {"graphs", kMostGraphVertices,
     [](int size, const CellRules& /*rules*/) { return enumerate_graphs(size, false); }},
    {"connected", kMostGraphVertices,
     [](int size, const CellRules& /*rules*/) { return enumerate_graphs(size, true); }},
    {"trees", kMostTreeVertices,
     [](int size, const CellRules& /*rules*/) { return enumerate_trees(size); }},
    {"shapes", kMostShapeCells, enumerate_shapes},
}};

class FamilyBySize final : public Family {
 public:
  FamilyBySize(const FamilyKind& kind, std::pair<int, int> sizes, const CellRules& rules)
      : kind_(kind),
        size_(sizes.first),
        last_size_(sizes.second),
        rules_(rules),
        members_(kind.enumerate(size_, rules)) {}

  std::optional<Member> next(const Budget& budget) override {
    while (!has_ended()) {
      if (auto member = members_(budget)) return member;
      if (++size_ <= last_size_) members_ = kind_.enumerate(size_, rules_);
    }
    return std::nullopt;
  }
  bool has_ended() const override { return size_ > last_size_; }
  std::optional<int> symmetries() const override {
    if (kind_.name != "shapes") return std::nullopt;
    return static_cast<int>(cell_maps(2, 2, rules_).size()) + 1;
  }

 private:
  const FamilyKind& kind_;
  int size_;
  int last_size_;
  CellRules rules_;
  Enumeration members_;
};

std::pair<int, int> read_sizes(const FamilyKind& kind, const std::string& text) {
  const std::size_t dots = text.find("..");
  const std::string name(kind.name);
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  if (!absl::SimpleAtoi(text.substr(0, dots), &first) ||
      !absl::SimpleAtoi(dots == std::string::npos ? text : text.substr(dots + 2), &last) ||
      first == 0 || first > last) {
    throw InputError(name + " needs a size from 1 up, or a rising range, as in " + name + ":6 or " +
                     name + ":1..6, not " + internal::quoted(text));
  }
  if (last > static_cast<std::uint64_t>(kind.largest)) {
    throw LimitError(LimitError::Kind::kSize, "a census goes up to " + name + ":" +
                                                  std::to_string(kind.largest) +
                                                  "; give larger positions as its input");
  }
  return {static_cast<int>(first), static_cast<int>(last)};
}

Game value_of_sample(Solver& solver, const Ruleset& ruleset, const char* text, const char* ground) {
  std::vector<Position> parts;
  try {
    parts = ruleset.read(text);
  } catch (const InputError&) {
    throw InputError(ruleset.name() + " is not played on " + ground + ": it cannot read " +
                     internal::quoted(text));
  }
  return solver.value(std::vector<Summand>(parts.begin(), parts.end()));
}

// One graph stands for all its numberings, which is wrong if a vertex is special, as the ground of
// Hackenbush is. The graph kit renumbers vertices itself, so its games have none. For any other
// game, these are the paths of three and four vertices with vertex 0 at an end and inside.
void require_plain_graphs(Solver& solver, const Ruleset& ruleset) {
  const auto value = [&](const char* text) {
    return value_of_sample(solver, ruleset, text, "graphs without marks");
  };
  value("g6:Bw");
  if (value("0-1-2") == value("1-0-2") && value("0-1-2-3") == value("1-0-2-3")) return;
  throw InputError("the values of " + ruleset.name() +
                   " depend on how a graph is numbered, so one graph cannot stand for all that are "
                   "like it; give the graphs as the census's input");
}

}  // namespace

std::unique_ptr<Family> read_family(Solver& solver, const Ruleset& ruleset, std::string_view text) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  const std::string name = absl::AsciiStrToLower(std::string(text.substr(0, colon)));
  const auto* kind = std::ranges::find(kFamilyKinds, name, &FamilyKind::name);
  if (kind == kFamilyKinds.end()) {
    throw InputError(
        "a census is of a board such as 4x5, or of graphs:N, connected:N, trees:N or "
        "shapes:N, not of " +
        internal::quoted(text));
  }
  const auto sizes = read_sizes(*kind, std::string(text.substr(std::min(colon + 1, text.size()))));
  const CellRules rules = RulesetAccess::rules(ruleset).cell_rules();
  if (name != "shapes") {
    require_plain_graphs(solver, ruleset);
  } else if (rules.has_one_row) {
    throw InputError(ruleset.name() + " is played on one row, and not on shapes");
  } else {
    value_of_sample(solver, ruleset, ".#|..", "shapes");
  }
  return std::make_unique<FamilyBySize>(*kind, sizes, rules);
}

}  // namespace sente::internal
