#include "sente/internal/atomic_weights.h"

#include "sente/error.h"
#include "sente/internal/recursion.h"

namespace sente::internal {

std::optional<Value> AtomicWeights::of(Value game) {
  const Node& node = arithmetic_.node(game);
  if (game.offset != 0 || node.right_stop != 0) return std::nullopt;
  if (game.is_number()) return kZero;
  if (node.is_up_star) return arithmetic_.number(up_star_of(node).ups);
  if (const auto found = known_.find(game.node); found != known_.end()) return found->second;
  const auto weight = recurse(arithmetic_.budget(), [&] { return from_options(game); });
  charge_.add(64);
  return known_[game.node] = weight;
}

std::optional<Value> AtomicWeights::from_options(Value game) {
  PerPlayer<Options> options;
  for (const Player player : kPlayers) {
    const Offset shift = (player == Player::kLeft ? -2 : 2) * kOne;
    for (const Value option : arithmetic_.node_options(game, player)) {
      const std::optional<Value> weight = of(option);
      if (!weight) return std::nullopt;
      arithmetic_.keep_undominated(player, options[player], arithmetic_.translate(*weight, shift));
    }
  }
  const Value plain = arithmetic_.canonical(options.left, options.right);
  if (!plain.is_number() || !arithmetic_.to_dyadic(plain.offset).is_integer()) return plain;
  const Value star = remote_star(game);
  if (arithmetic_.leq(star, game)) return arithmetic_.number(greatest_integer_below(options.right));
  if (!arithmetic_.leq(game, star)) return kZero;
  for (Value& option : options.left) option = arithmetic_.negate(option);
  return arithmetic_.number(-greatest_integer_below(options.left));
}

// A nimber that is no follower of the game.
Value AtomicWeights::remote_star(Value game) {
  const std::uint32_t bound = arithmetic_.node(game).star_bound;
  if (bound == UINT32_MAX) {
    throw LimitError(LimitError::Kind::kSize, "the game has a nimber too large for a remote star");
  }
  return arithmetic_.up_star(0, std::uint64_t{bound} + 1);
}

// The greatest integer that is less than or confused with every one of `games`.
Dyadic AtomicWeights::greatest_integer_below(const Options& games) {
  std::optional<Dyadic> least;
  for (const Value game : games) {
    Dyadic n = arithmetic_.to_dyadic(game.offset).floor();
    if (arithmetic_.leq(game, arithmetic_.number(n))) n = n - 1;
    if (!least || n < *least) least = n;
  }
  return least.value_or(0);
}

}  // namespace sente::internal
