// From undominated options to the canonical form: the simplicity rule, then reversible options.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <optional>

#include "sente/internal/arithmetic.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// The simplest number from `from` to `to` that fixed point can hold, if there is one. Only even
// words are such numbers (see value.h).
std::optional<std::int64_t> simplest_fixed_point(std::int64_t from, std::int64_t to) {
  if (from <= 0 && to >= 0) return 0;
  const bool negative = to < 0;
  const std::int64_t near = negative ? -to : from;
  const std::int64_t far = negative ? -from : to;
  for (std::int64_t step = kOne; step >= 2; step /= 2) {
    const std::int64_t x = (near + step - 1) & -step;
    if (x <= far) return negative ? -x : x;
  }
  return std::nullopt;
}

Value simplest_number(Arithmetic& arithmetic, std::optional<Stop> from, std::optional<Stop> to) {
  constexpr std::int64_t kFar = std::int64_t{1} << 40;
  if (!(from && is_wide(from->at)) && !(to && is_wide(to->at))) {
    const auto x = simplest_fixed_point(from ? std::int64_t{from->at} + from->lean : -kFar,
                                        to ? std::int64_t{to->at} + to->lean : kFar);
    if (x && *x == static_cast<Offset>(*x)) return {0, static_cast<Offset>(*x)};
  }
  // simplest_between takes strict bounds. So a bound that may be reached is moved outwards, by a
  // step so small that no number simpler than the bound itself comes into the range.
  const auto open = [&](std::optional<Stop> end, int outwards) -> std::optional<Dyadic> {
    if (!end) return std::nullopt;
    const Dyadic x = arithmetic.to_dyadic(end->at);
    return end->lean != 0 ? x : x + Dyadic(outwards, x.exponent() + 1);
  };
  return arithmetic.number(Dyadic::simplest_between(open(from, -1), open(to, 1)));
}

// The numbers from this stop up are those that no Left option reaches.
[[gnu::always_inline]] inline std::optional<Stop> numbers_above(Arithmetic& arithmetic,
                                                                std::span<const Value> left) {
  std::optional<Stop> above;
  for (const Value option : left) {
    Stop stop = arithmetic.low(option);
    ++stop.lean;
    if (!above || arithmetic.leq(*above, stop)) above = stop;
  }
  return above;
}

[[gnu::always_inline]] inline std::optional<Stop> numbers_below(Arithmetic& arithmetic,
                                                                std::span<const Value> right) {
  std::optional<Stop> below;
  for (const Value option : right) {
    Stop stop = arithmetic.high(option);
    --stop.lean;
    if (!below || arithmetic.leq(stop, *below)) below = stop;
  }
  return below;
}

// Recognises the forms of Arithmetic::list_options, so that each has just one representation.
std::optional<Value> as_up_star(Arithmetic& arithmetic, std::span<const Value> left,
                                std::span<const Value> right) {
  const Offset x = left[0].offset;
  PerPlayer<std::uint64_t> largest;
  for (const Player player : kPlayers) {
    for (const Value option : player == Player::kLeft ? left : right) {
      const Node& node = arithmetic.node(option);
      if (option.offset != x || !(option.is_number() || node.is_up_star)) return std::nullopt;
      const UpStar& parts = up_star_of(node);
      largest[player] = std::max(largest[player], parts.ups == 0 ? parts.nimber : UINT64_MAX);
    }
  }
  const auto result = [&](std::int64_t ups, std::uint64_t nimber) {
    return arithmetic.translate(arithmetic.up_star(ups, nimber), x);
  };
  // The options are distinct, so n nimbers below *n are all of those.
  if (largest.left == left.size() - 1 && largest.right == right.size() - 1) {
    if (left.size() == right.size()) return result(0, left.size());
    if (left.size() + right.size() == 3) return result(left.size() == 2 ? 1 : -1, 1);
  }
  if (left.size() != 1 || right.size() != 1) return std::nullopt;
  const auto one_more = [&](Value option, int direction) -> std::optional<Value> {
    const UpStar& parts = up_star_of(arithmetic.node(option));
    if (parts.ups * direction < 0) return std::nullopt;
    return arithmetic.add(option, arithmetic.up_star(direction, 1));
  };
  if (left[0].is_number()) return one_more(right[0], 1);
  if (right[0].is_number()) return one_more(left[0], -1);
  return std::nullopt;
}

}  // namespace

// A form that is not a number and is not interned yet. Bypassing an option keeps its value, so
// every comparison is made with the form as it came.
class Arithmetic::Reduction {
 public:
  Reduction(Arithmetic& arithmetic, PerPlayer<std::span<const Value>> options, Stop high, Stop low)
      : arithmetic_(arithmetic), options_(options), high_(high), low_(low) {}

  // Reversing through a number x brings in nothing: by number avoidance the form has another
  // option that is at least x, and it dominates the option of x.
  template <Player P>
  void bypass_reversible(Options& kept) {
    Options pending;
    const auto reverses = [&](Value option) {
      const std::optional<Value> reply = reversing_reply<P>(option);
      if (!reply) return false;
      for (const Value next : arithmetic_.node_options(*reply, P)) {
        pending.push_back(arithmetic_.translate(next, reply->offset));
      }
      return true;
    };
    for (const Value option : options_[P]) {
      if (!reverses(option)) kept.push_back(option);
    }
    while (!pending.empty()) {
      poll(arithmetic_.budget());
      const Value option = pending.pop_back();
      if (is_long() && !memo_.emplace(Comparison{option.word(), 2 + int(P)}, true).second) continue;
      if (!reverses(option)) arithmetic_.keep_undominated(P, kept, option);
    }
  }

 private:
  using Comparison = std::pair<std::uint64_t, int>;

  // Few reductions take many steps, but without a memo those could take exponentially many.
  bool is_long() { return ++steps_ > 128; }

  template <Player P>
  std::optional<Value> reversing_reply(Value option) {
    // The replies to x + ups + star all stop at x, so one look at the stops serves for them all.
    if (arithmetic_.node(option).is_up_star &&
        !(P == Player::kLeft ? arithmetic_.leq(Stop{option.offset, -1}, low_)
                             : arithmetic_.leq(high_, Stop{option.offset, 1}))) {
      return std::nullopt;
    }
    for (const Value reply : arithmetic_.node_options(option, opponent(P))) {
      const Value moved = arithmetic_.translate(reply, option.offset);
      if (no_better_than_form<P>(moved)) return moved;
    }
    return std::nullopt;
  }

  // For Left, x <= form; for Right, x >= form.
  template <Player P>
  bool no_better_than_form(Value x) {
    const Stop high = arithmetic_.high(x);
    const Stop low = arithmetic_.low(x);
    if constexpr (P == Player::kLeft) {
      if (arithmetic_.leq(high, low_)) return true;
      if (x.is_number() || !arithmetic_.leq(high, high_) || !arithmetic_.leq(low, low_))
        return false;
    } else {
      if (arithmetic_.leq(high_, low)) return true;
      if (x.is_number() || !arithmetic_.leq(high_, high) || !arithmetic_.leq(low_, low))
        return false;
    }
    if (!is_long()) return by_definition<P>(x);
    const Comparison comparison{x.word(), int(P)};
    if (const auto known = memo_.find(comparison); known != memo_.end()) return known->second;
    const bool holds = recurse(arithmetic_.budget(), [&] { return by_definition<P>(x); });
    memo_.emplace(comparison, holds);
    return holds;
  }

  template <Player P>
  bool by_definition(Value x) {
    for (const Value reply : options_[opponent(P)]) {
      if (arithmetic_.no_better(P, reply, x)) return false;
    }
    return std::ranges::none_of(arithmetic_.node_options(x, P), [&](Value option) {
      return no_better_than_form<opponent(P)>(arithmetic_.translate(option, x.offset));
    });
  }

  Arithmetic& arithmetic_;
  PerPlayer<std::span<const Value>> options_;
  Stop high_;
  Stop low_;
  std::size_t steps_ = 0;
  absl::flat_hash_map<Comparison, bool> memo_;
};

Value Arithmetic::assemble(std::span<const Value> left, std::span<const Value> right) {
  return intern(left, right, numbers_above(*this, left).value(),
                numbers_below(*this, right).value());
}

Value Arithmetic::canonical(std::span<const Value> left, std::span<const Value> right) {
  const std::optional<Stop> above = numbers_above(*this, left);
  const std::optional<Stop> below = numbers_below(*this, right);
  if (!above || !below || leq(*above, *below)) return simplest_number(*this, above, below);
  if (const auto simple = as_up_star(*this, left, right)) return *simple;

  Reduction form(*this, {left, right}, *above, *below);
  PerPlayer<Options> kept;
  form.bypass_reversible<Player::kLeft>(kept.left);
  form.bypass_reversible<Player::kRight>(kept.right);
  if (const auto simple = as_up_star(*this, kept.left, kept.right)) return *simple;
  return intern(kept.left, kept.right, *above, *below);
}

}  // namespace sente::internal
