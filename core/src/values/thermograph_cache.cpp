#include "values/thermograph_cache.h"

#include <utility>

#include "sente/internal/recursion.h"

namespace sente::internal {

ThermographCache::ThermographCache(Arithmetic& arithmetic)
    : arithmetic_(arithmetic),
      mast_{{Wall<Dyadic>(0), Wall<Dyadic>(0)}, 0, 0},
      charge_(arithmetic.budget()) {}

const NodeThermograph& ThermographCache::of_node(Value g) {
  const Node& node = arithmetic_.node(g);
  if (node.right_stop == 0) return mast_;  // A number, or infinitesimally close to one.
  {
    const std::lock_guard lock(mutex_);
    if (const auto found = known_.find(g.node); found != known_.end()) return *found->second;
  }
  auto computed = std::make_unique<NodeThermograph>(
      recurse(arithmetic_.budget(), [&] { return compute(node); }));
  const std::size_t pieces =
      computed->walls.left.pieces().capacity() + computed->walls.right.pieces().capacity();
  const std::lock_guard lock(mutex_);
  charge_.add(2 * sizeof(NodeThermograph) + pieces * sizeof(Wall<Dyadic>::Piece));
  return *known_.try_emplace(g.node, std::move(computed)).first->second;
}

NodeThermograph ThermographCache::compute(const Node& node) {
  NodeThermograph result;
  for (const Player player : kPlayers) {
    Wall<Dyadic>& best = result.walls[player];
    for (const Value option : node.listed(player)) {
      const Dyadic offset = arithmetic_.to_dyadic(option.offset);
      Wall<Dyadic> scaffold = of_node(option).walls[opponent(player)].after_move(
          player == Player::kLeft ? offset : -offset);
      best = best.pieces().empty() ? std::move(scaffold)
                                   : Wall<Dyadic>::upper_envelope(best, scaffold);
    }
  }
  result.temperature = Wall<Dyadic>::meeting(result.walls.left, result.walls.right,
                                             [](const Dyadic& x) { return x.scaled(-1); });
  for (const Player player : kPlayers) result.walls[player].cap(result.temperature);
  result.mean = result.walls.left.pieces().back().score;
  return result;
}

}  // namespace sente::internal
