#include "sente/internal/impartial/nimber_options.h"

#include <algorithm>
#include <utility>

namespace sente::internal {

// Which is cheaper is hard to predict, so it is chosen without a branch.
void select_cheapest(std::span<NimberOption> options, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    std::size_t cheapest = i;
    float least = options[i].cost;
    for (std::size_t k = i + 1; k < options.size(); ++k) {
      cheapest = options[k].cost < least ? k : cheapest;
      least = std::min(least, options[k].cost);
    }
    std::swap(options[i], options[cheapest]);
  }
}

void sort_by_cost(std::span<NimberOption> options) {
  std::ranges::sort(options, [](const NimberOption& a, const NimberOption& b) {
    return a.cost != b.cost ? a.cost < b.cost : a.index < b.index;
  });
}

}  // namespace sente::internal
