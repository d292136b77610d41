#include <algorithm>
#include <string>
#include <vector>

#include "built_in.h"
#include "kits/parameters.h"
#include "sente/error.h"
#include "sente/heap.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {

constexpr std::string_view kExample = "partizan-subtraction:1,3/2,3";

struct PartizanSubtraction : HeapRules {
  void options(Position heap, Player player, auto&& emit) const {
    for (const Position take : sets[player]) {
      if (take <= heap) emit(heap - take);
    }
  }

  Position most_subtracted() const { return std::max(sets.left.back(), sets.right.back()); }

  // A value is best found from all the smaller heaps, and an outcome without their values.
  static bool has_intricate_values() { return true; }
  static int complexity(Position heap) { return static_cast<int>(std::min<Position>(heap, 1000)); }

  PerPlayer<std::vector<Position>> sets;
};

Ruleset partizan_subtraction(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) {
    throw InputError("expected Left's set and Right's with a '/' between, as in " +
                     std::string(kExample));
  }
  PartizanSubtraction rules;
  rules.sets = {internal::read_subtraction_set(text, 0, slash, kExample),
                internal::read_subtraction_set(text, slash + 1, text.size(), kExample)};
  return make_ruleset("partizan-subtraction:" + internal::print_set(rules.sets.left) + "/" +
                          internal::print_set(rules.sets.right),
                      rules);
}

}  // namespace

void add_partizan_subtraction(Catalogue& catalogue) {
  catalogue.add({.name = "partizan-subtraction",
                 .summary = "Take from a heap any number in your own set: " + std::string(kExample),
                 .rules = "Left takes from one heap a number of tokens that is in the first set, "
                          "and Right one in the second. Whoever cannot move loses.",
                 .syntax = std::string(kHeapSyntax),
                 .example = "7",
                 .example_parameters = "1,3/2,3"},
                partizan_subtraction);
}

}  // namespace sente::games
