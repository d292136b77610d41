// The arithmetic of canonical values, on bare words. Game is its public face.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "sente/budget.h"
#include "sente/dyadic.h"
#include "sente/internal/node.h"
#include "sente/internal/shared_table.h"
#include "sente/internal/small_vector.h"
#include "sente/internal/value.h"
#include "sente/player.h"

namespace sente::internal {

class NodePool;
class ThermographCache;
class WideNumbers;

using Options = SmallVector<Value, 16>;

class Arithmetic {
 public:
  // Nimbers of any size add and compare, but only these have their options listed one by one.
  static constexpr std::uint64_t kMaxListedNimber = 1 << 20;

  explicit Arithmetic(Budget& budget);
  Arithmetic(const Arithmetic&) = delete;
  Arithmetic& operator=(const Arithmetic&) = delete;
  ~Arithmetic();

  Budget& budget() const { return budget_; }
  ThermographCache& thermographs() const { return *thermographs_; }

  Offset to_offset(const Dyadic& x);
  Dyadic to_dyadic(Offset x) const;
  Offset plus(Offset x, Offset y) {
    Offset sum = 0;
    if (is_wide(x | y) || __builtin_add_overflow(x, y, &sum)) [[unlikely]] {
      return wide_plus(x, y);
    }
    return sum;
  }
  Offset minus(Offset x, Offset y) {
    Offset difference = 0;
    if (is_wide(x | y) || __builtin_sub_overflow(x, y, &difference)) [[unlikely]] {
      return wide_minus(x, y);
    }
    return difference;
  }
  Value translate(Value g, Offset x) { return {g.node, plus(g.offset, x)}; }

  Value number(const Dyadic& x) { return {0, to_offset(x)}; }
  Value up_star(std::int64_t ups, std::uint64_t nimber);

  const Node& node(Value g) const { return *reinterpret_cast<const Node*>(nodes_ + g.node); }
  // The options of g's node, to be translated by g.offset. A number has none.
  std::span<const Value> node_options(Value g, Player player) {
    const Node& of = node(g);
    return (of.is_up_star ? listing(of) : of).listed(player);
  }

  Stop high(Value g) const { return {g.offset, node(g).high_lean}; }
  Stop low(Value g) { return {plus(g.offset, node(g).right_stop), node(g).low_lean}; }
  // Not for a low stop on the left and a high stop on the right, which nothing needs.
  bool leq(Stop a, Stop b) const {
    if (is_wide(a.at | b.at)) [[unlikely]] {
      return wide_leq(a, b);
    }
    return std::int64_t{a.at} + a.lean <= std::int64_t{b.at} + b.lean;
  }

  [[gnu::always_inline]] bool leq(Value g, Value h) {
    const Verdict verdict = leq_by_stops(g, h);
    if (verdict != Verdict::kOpen) return verdict == Verdict::kYes;
    return node_leq(g.node, {h.node, minus(h.offset, g.offset)});
  }
  // Would `player` be at least as happy with h as with g?
  [[gnu::always_inline]] bool no_better(Player player, Value g, Value h) {
    return player == Player::kLeft ? leq(g, h) : leq(h, g);
  }
  bool wins_moving_first(Player player, Value g) { return !no_better(player, g, kZero); }

  Value add(Value g, Value h) {
    const Offset offset = plus(g.offset, h.offset);
    if (g.is_number() || h.is_number()) return {g.node | h.node, offset};
    return translate(node_sum(g.node, h.node), offset);
  }
  Value negate(Value g) {
    if (g.is_number()) return {0, minus(0, g.offset)};
    const std::uint32_t known = node(g).negative.load(std::memory_order_acquire);
    return {known != 0 ? known : negate_node(g.node), minus(0, low(g).at)};
  }

  // Adds `option` to a list in which no option dominates another, and keeps it so.
  void keep_undominated(Player player, Options& kept, Value option);
  // The canonical form of {left | right}, given lists that keep_undominated made.
  Value canonical(std::span<const Value> left, std::span<const Value> right);
  // The same for the listed options of a node of some store, which need no reducing.
  Value assemble(std::span<const Value> left, std::span<const Value> right);

 private:
  class Reduction;
  enum class Verdict : std::uint8_t { kNo, kYes, kOpen };

  // If g <= h then every number above h is above g, and likewise below; so stops settle most pairs.
  // The same test serves for fixed-point and for wide numbers.
  template <class Leq, class Number>
  static Verdict compare_stops(Leq leq, bool same_node, bool has_number, Number high_g,
                               Number low_g, Number high_h, Number low_h) {
    const bool yes = leq(high_g, low_h) | (same_node & leq(high_g, high_h));
    const bool open = !(same_node | has_number) & leq(high_g, high_h) & leq(low_g, low_h);
    return static_cast<Verdict>(yes ? 1 : 2 * static_cast<int>(open));
  }
  [[gnu::always_inline]] Verdict leq_by_stops(Value g, Value h) {
    const Node& a = node(g);
    const Node& b = node(h);
    if (is_wide(g.offset | h.offset | a.right_stop | b.right_stop)) [[unlikely]] {
      return wide_leq_by_stops(g, h);
    }
    const std::int64_t x = g.offset;
    const std::int64_t y = h.offset;
    return compare_stops(std::less_equal(), g.node == h.node, g.is_number() | h.is_number(),
                         x + a.high_lean, x + a.right_stop + a.low_lean, y + b.high_lean,
                         y + b.right_stop + b.low_lean);
  }
  Verdict wide_leq_by_stops(Value g, Value h);

  Offset wide_plus(Offset x, Offset y);
  Offset wide_minus(Offset x, Offset y);
  bool wide_leq(Stop a, Stop b) const;

  const Node& listing(const Node& of) {
    const std::uint32_t known = up_star_of(of).listing.load(std::memory_order_acquire);
    return node({known != 0 ? known : list_options(up_star_of(of)), 0});
  }
  std::uint32_t list_options(const UpStar& game);
  Value without_remote_star(Value g, Value other);

  bool node_leq(std::uint32_t g, Value h);
  bool leq_by_definition(Value g, Value h);
  Value node_sum(std::uint32_t g, std::uint32_t h);
  Value sum_by_definition(Value g, Value h);
  bool may_ignore_moves_in(Value star, Value other, Player player);
  std::uint32_t negate_node(std::uint32_t g);
  Value intern(std::span<const Value> left, std::span<const Value> right, Stop high, Stop low);

  Budget& budget_;
  std::unique_ptr<NodePool> pool_;
  const std::uint64_t* nodes_;
  std::unique_ptr<WideNumbers> wide_;
  std::unique_ptr<ThermographCache> thermographs_;
  SharedTable<2, 1> comparisons_;
  SharedTable<2> sums_;
};

}  // namespace sente::internal
