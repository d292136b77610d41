#include "sente/internal/partizan/value_moves.h"

#include <algorithm>
#include <array>

#include "sente/internal/thermal.h"
#include "sente/rules.h"

namespace sente::internal {

int rough_mean(Arithmetic& arithmetic, Value g) {
  constexpr std::int64_t kMost = -kUnappraised / 4;
  if (is_wide(g.offset)) {
    const Dyadic scaled = (arithmetic.to_dyadic(g.offset) * kMoveWorth).floor();
    return static_cast<int>(std::clamp<Dyadic>(scaled, -kMost, kMost).to_int64().value());
  }
  const std::int64_t mean = std::int64_t{g.offset} + node_thermal(arithmetic, g).mean;
  return static_cast<int>(std::clamp(mean / (kOne / kMoveWorth), -kMost, kMost));
}

// Number avoidance does not excuse a move in a number here, as the position may be a number too.
std::uint64_t busy_mark(const Arithmetic& arithmetic, std::uint64_t position_hash, Value rest,
                        Player mover) {
  const Node& node = arithmetic.node(rest);
  const std::array<std::uint64_t, 2> outline{
      Value{static_cast<std::uint32_t>(node.right_stop), rest.offset}.word(),
      std::uint64_t{node.left_count} << 40 ^ std::uint64_t{node.right_count} << 16 ^
          node.tree_size << 1 ^ static_cast<int>(mover)};
  return hash_words(outline, position_hash);
}

void list_value_moves(Arithmetic& arithmetic, Value rest, Player player,
                      SmallVector<ValueMove, 16>& moves) {
  const int sign = player == Player::kLeft ? 1 : -1;
  if (!rest.is_number()) {
    const int before = rough_mean(arithmetic, {rest.node, 0});
    for (const Value option : arithmetic.node_options(rest, player)) {
      moves.push_back({arithmetic.translate(option, rest.offset),
                       sign * (rough_mean(arithmetic, option) - before)});
    }
    return;
  }
  constexpr int kLast = kUnappraised / 2;
  if (is_wide(rest.offset)) {
    const Dyadic x = arithmetic.to_dyadic(rest.offset);
    if (x.is_integer() && x.sign() != sign) return;
    moves.push_back({arithmetic.number(x - Dyadic(sign, x.exponent())), kLast});
  } else if (const Offset fraction = rest.offset & (kOne - 1); fraction != 0) {
    moves.push_back({arithmetic.translate(rest, -sign * (fraction & -fraction)), kLast});
  } else if (std::int64_t{rest.offset} * sign > 0) {
    moves.push_back({arithmetic.translate(rest, -sign * kOne), kLast});
  }
}

}  // namespace sente::internal
