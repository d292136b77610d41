#include "sums/winner.h"

#include "sums/winning_move.h"

namespace sente::internal {

bool first_player_wins(const Engines& engines, Worker& worker, std::span<const Component> sum,
                       Player first) {
  const Component* hardest = nullptr;
  for (const Component& component : sum) {
    if (component.partizan == nullptr || component.complexity <= engines.settings().small) continue;
    if (hardest == nullptr || component.complexity > hardest->complexity) hardest = &component;
  }
  if (hardest == nullptr) return find_winning_move(engines, worker, sum, first).has_value();
  Game rest = engines.games().zero();
  for (const Component& component : sum) {
    if (&component != hardest) rest = rest + engines.value(worker, component);
  }
  return engines.wins(worker, *hardest, {hardest->position}, rest, first);
}

}  // namespace sente::internal
