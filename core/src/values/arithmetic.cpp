// Order, sums and negatives.
//
// By number translation, G + x has the options of G moved by x whenever G is not a number. So both
// caches hold facts about nodes, which serve every translate of those nodes.
#include "sente/internal/arithmetic.h"

#include <algorithm>
#include <limits>

#include "sente/error.h"
#include "sente/internal/recursion.h"
#include "values/node_pool.h"
#include "values/thermograph_cache.h"
#include "values/wide_numbers.h"

namespace sente::internal {
namespace {

TablePolicy cache_policy(const Budget& budget, double evictions_to_grow) {
  return {.max_bytes = budget.memory_limit() / 8,
          .evictions_to_grow = evictions_to_grow,
          .may_pack = false};
}

std::uint64_t pair_of(std::uint32_t g, std::uint32_t h) { return std::uint64_t{g} << 32 | h; }

std::int64_t add_ups(std::int64_t a, std::int64_t b) {
  std::int64_t sum = 0;
  if (__builtin_add_overflow(a, b, &sum) || sum == std::numeric_limits<std::int64_t>::min()) {
    throw LimitError(LimitError::Kind::kSize, "a value has 2^63 or more ups or downs");
  }
  return sum;
}

}  // namespace

Arithmetic::Arithmetic(Budget& budget)
    : budget_(budget),
      pool_(std::make_unique<NodePool>(budget)),
      nodes_(pool_->words()),
      wide_(std::make_unique<WideNumbers>(budget)),
      thermographs_(std::make_unique<ThermographCache>(*this)),
      comparisons_(budget, cache_policy(budget, 8)),
      sums_(budget, cache_policy(budget, 0.25)) {}

Arithmetic::~Arithmetic() = default;

Offset Arithmetic::to_offset(const Dyadic& x) {
  constexpr std::int64_t kRange = std::int64_t{1} << (31 - kFractionBits);
  if (x.exponent() < kFractionBits && x >= -kRange && x < kRange) {
    return static_cast<Offset>(x.scaled(kFractionBits).to_int64().value());
  }
  return wide_->intern(x);
}

Dyadic Arithmetic::to_dyadic(Offset x) const {
  return is_wide(x) ? wide_->at(x) : Dyadic(x, kFractionBits);
}

Offset Arithmetic::wide_plus(Offset x, Offset y) {
  if (x == 0 || y == 0) return x | y;
  return to_offset(to_dyadic(x) + to_dyadic(y));
}

Offset Arithmetic::wide_minus(Offset x, Offset y) {
  return y == 0 ? x : to_offset(to_dyadic(x) - to_dyadic(y));
}

bool Arithmetic::wide_leq(Stop a, Stop b) const {
  return a.at == b.at ? a.lean <= b.lean : to_dyadic(a.at) < to_dyadic(b.at);
}

Arithmetic::Verdict Arithmetic::wide_leq_by_stops(Value g, Value h) {
  return compare_stops([&](Stop a, Stop b) { return leq(a, b); }, g.node == h.node,
                       g.is_number() || h.is_number(), high(g), low(g), high(h), low(h));
}

Value Arithmetic::up_star(std::int64_t ups, std::uint64_t nimber) {
  return {pool_->intern_up_star(add_ups(ups, 0), nimber), 0};
}

// The canonical forms are these, and their negatives:
//   *n = {0,...,*(n-1) | 0,...,*(n-1)}
//   ↑* = {0,* | 0}
//   n·↑ + *m = {0 | (n-1)·↑ + *m + *} for any other n > 0 and m
std::uint32_t Arithmetic::list_options(const UpStar& game) {
  Options options;
  std::size_t left_count = 1;
  if (game.ups == 0) {
    if (game.nimber > kMaxListedNimber) {
      throw LimitError(LimitError::Kind::kSize,
                       "this needs every option of *" + std::to_string(game.nimber) +
                           ", and the limit for that is *" + std::to_string(kMaxListedNimber));
    }
    left_count = game.nimber;
    for (std::uint64_t n = 0; n < game.nimber; ++n) options.push_back(up_star(0, n));
    for (std::uint64_t n = 0; n < game.nimber; ++n) options.push_back(options[n]);
  } else if (std::abs(game.ups) == 1 && game.nimber == 1) {
    left_count = game.ups == 1 ? 2 : 1;
    for (const Value option : {kZero, up_star(0, 1), kZero}) options.push_back(option);
  } else {
    options.push_back(kZero);
    options.push_back(up_star(game.ups > 0 ? game.ups - 1 : game.ups + 1, game.nimber ^ 1));
    if (game.ups < 0) std::swap(options[0], options[1]);
  }
  const std::uint32_t id = pool_->add_form(options, left_count, {});
  game.listing.store(id, std::memory_order_release);
  return id;
}

// A nimber that is no follower of a game, under any translation, is remote for it, and all remote
// nimbers compare with that game alike. So the least one will do.
Value Arithmetic::without_remote_star(Value g, Value other) {
  if (!node(g).is_up_star) return g;
  const UpStar& parts = up_star_of(node(g));
  const std::uint64_t remote = std::uint64_t{node(other).star_bound} + 1;
  if (parts.ups != 0 || parts.nimber <= remote || remote >> 32 != 0) return g;
  return translate(up_star(0, remote), g.offset);
}

bool Arithmetic::node_leq(std::uint32_t g, Value h) {
  const Node& lesser = node({g, 0});
  if (lesser.is_up_star && node(h).is_up_star) {
    // Their stops tie, so h.offset is zero and only the ups and stars differ. One up plus *m is
    // positive unless m is 1, and two or more ups are positive with any star.
    const UpStar& a = up_star_of(lesser);
    const UpStar& b = up_star_of(node(h));
    return a.ups < b.ups && (a.ups + 1 < b.ups || (a.nimber ^ b.nimber) != 1);
  }
  poll(budget_);
  // Small games compare in less time than it takes to fetch an entry from memory.
  if (lesser.tree_size + node(h).tree_size < UINT8_MAX) return leq_by_definition({g, 0}, h);
  const decltype(comparisons_)::Key key({pair_of(g, h.node), pair_of(h.offset, 0)});
  if (const auto known = comparisons_.find(key)) return *known != 0;
  const bool holds = recurse(budget_, [&] { return leq_by_definition({g, 0}, h); });
  comparisons_.insert(key, holds ? 1 : 0);
  return holds;
}

bool Arithmetic::leq_by_definition(Value g, Value h) {
  g = without_remote_star(g, h);
  h = without_remote_star(h, g);
  for (const Value option : node_options(g, Player::kLeft)) {
    if (leq(h, option)) return false;
  }
  return std::ranges::none_of(node_options(h, Player::kRight),
                              [&](Value option) { return leq(translate(option, h.offset), g); });
}

void Arithmetic::keep_undominated(Player player, Options& kept, Value option) {
  if (std::ranges::find(kept, option) != kept.end()) return;
  // An option that dominates one of an antichain is dominated by none of it, so one pass will do.
  std::size_t count = 0;
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (count == i && no_better(player, option, kept[i])) return;
    if (!no_better(player, kept[i], option)) kept[count++] = kept[i];
  }
  kept.truncate(count);
  kept.push_back(option);
}

Value Arithmetic::node_sum(std::uint32_t g, std::uint32_t h) {
  const decltype(sums_)::Key key({pair_of(std::min(g, h), std::max(g, h)), 0});
  if (const auto known = sums_.find(key)) return Value::from_word(*known);
  const Value sum = recurse(budget_, [&] { return sum_by_definition({g, 0}, {h, 0}); });
  sums_.insert(key, sum.word());
  return sum;
}

Value Arithmetic::sum_by_definition(Value g, Value h) {
  if (node(g).is_up_star && node(h).is_up_star) {
    const UpStar& a = up_star_of(node(g));
    const UpStar& b = up_star_of(node(h));
    return up_star(add_ups(a.ups, b.ups), a.nimber ^ b.nimber);
  }
  if (node(g).negative.load(std::memory_order_relaxed) == h.node) return {0, node(g).right_stop};
  PerPlayer<Options> options;
  for (const auto& [moved, other] : {std::pair{g, h}, std::pair{h, g}}) {
    for (const Player player : kPlayers) {
      if (may_ignore_moves_in(moved, other, player)) continue;
      for (const Value option : node_options(moved, player)) {
        keep_undominated(player, options[player], add(option, other));
      }
    }
  }
  return canonical(options.left, options.right);
}

// If Left has an incentive GL - G that is at least every non-zero nimber, then GL + *m dominates
// each G + *k; and likewise for Right. This spares a large nimber its quadratic cost.
bool Arithmetic::may_ignore_moves_in(Value star, Value other, Player player) {
  constexpr std::uint64_t kLarge = 16;
  if (!node(star).is_up_star || up_star_of(node(star)).ups != 0) return false;
  const std::uint64_t nimber = up_star_of(node(star)).nimber;
  if (nimber < kLarge || node(other).star_bound > nimber / 4) return false;
  // A Right incentive of G is a Left incentive of -G.
  const Value game = player == Player::kLeft ? other : negate(other);
  for (const Value option : node_options(game, Player::kLeft)) {
    const Value incentive = add(translate(option, game.offset), negate(game));
    const std::uint64_t remote = std::uint64_t{node(incentive).star_bound} + 1;
    std::uint64_t n = 1;
    while (n <= remote && leq(up_star(0, n), incentive)) ++n;
    if (n > remote) return true;
  }
  return false;
}

std::uint32_t Arithmetic::negate_node(std::uint32_t g) {
  const Value game{g, 0};
  const Node& of = node(game);
  const Value negative = recurse(budget_, [&] {
    if (of.is_up_star) return up_star(-up_star_of(of).ups, up_star_of(of).nimber);
    PerPlayer<Options> options;
    for (const Player player : kPlayers) {
      for (const Value option : of.listed(player)) {
        options[opponent(player)].push_back(negate(option));
      }
    }
    return intern(options.left, options.right, {minus(0, of.right_stop), -of.low_lean},
                  {0, -of.high_lean});
  });
  of.negative.store(negative.node, std::memory_order_release);
  node(negative).negative.store(g, std::memory_order_release);
  return negative.node;
}

Value Arithmetic::intern(std::span<const Value> left, std::span<const Value> right, Stop high,
                         Stop low) {
  NodePool::Summary summary{minus(low.at, high.at), high.lean, low.lean, 0, 1};
  std::uint64_t largest = 0;
  SmallVector<Value, 32> options;
  for (const auto side : {left, right}) {
    for (const Value option : side) {
      options.push_back({option.node, minus(option.offset, high.at)});
      summary.star_bound = std::max(summary.star_bound, node(option).star_bound);
      summary.tree_size += node(option).tree_size;
      largest = std::max<std::uint64_t>(largest, node(option).tree_size);
    }
    std::sort(options.end() - side.size(), options.end(),
              [](Value a, Value b) { return a.word() < b.word(); });
  }
  // A narrow, deep tree counts as large. Without the cache, it takes exponential time to compare.
  summary.tree_size = std::max(summary.tree_size, largest + largest / 2);
  return {pool_->intern_form(options, left.size(), summary), high.at};
}

}  // namespace sente::internal
