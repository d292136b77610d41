#include "pattern/subtraction_proofs.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "sente/internal/recursion.h"
#include "sente/internal/rules/any_rules.h"

namespace sente::internal {

// Infinitesimals in the options matter only when the game is a number: {0|1} is 1/2, but {*|1} is
// 0. Let `low` be the best Right stop of a Left option, and `high` the best Left stop of a Right
// one. If low > high, the game is hot, and changing its options by infinitesimals changes it by
// one. If low = high, it is that number up to an infinitesimal. If low < high, it is the simplest
// number between them, and infinitesimals decide only whether the two ends count.
bool reduced_values_recur(const Ruleset& ruleset, std::span<const Game> reduced, Repeat repeat,
                          std::uint64_t most_taken, const Budget& budget) {
  PerPlayer<std::vector<std::uint64_t>> left_of_k;
  for (const Player player : kPlayers) {
    const auto options =
        RulesetAccess::rules(ruleset).options(to_bytes(most_taken), player, SIZE_MAX);
    for (const Option& option : options.value()) {
      const std::vector<std::uint64_t> heaps = from_bytes<std::uint64_t>(option);
      left_of_k[player].push_back(heaps.empty() ? 0 : heaps[0]);
      if (heaps.size() > 1 || left_of_k[player].back() >= most_taken) return false;
    }
    if (left_of_k[player].empty()) return false;
  }
  for (std::size_t base = repeat.start; base < repeat.start + repeat.period; ++base) {
    poll(budget);
    // The options of term base + k.
    Dyadic low = reduced[base + left_of_k.left[0]].right_stop();
    Dyadic high = reduced[base + left_of_k.right[0]].left_stop();
    for (const std::uint64_t n : left_of_k.left)
      low = std::max(low, reduced[base + n].right_stop());
    for (const std::uint64_t n : left_of_k.right)
      high = std::min(high, reduced[base + n].left_stop());
    if (low < high && std::min(low.birthday(), high.birthday()) <=
                          Dyadic::simplest_between(low, high).birthday()) {
      return false;
    }
  }
  return true;
}

}  // namespace sente::internal
