// Why each step is sound:
//
// - Equal games may replace each other in any sum. So a small component gives way to its value, two
//   values to their sum, and a component and its negative to nothing.
// - If the means of some values add up to m, and the hottest has temperature t, then their sum has
//   m - t <= right stop <= m <= left stop <= m + t. The bounds hook adds an integer to each side.
// - Atomic weights add up. A dicotic game is positive if its weight is at least 2, and Left wins it
//   moving first unless its weight is at most 0 (the two-ahead rule).
#include "partizan/terms.h"

#include <algorithm>

#include "sente/internal/partizan/value_moves.h"
#include "sente/internal/recursion.h"
#include "sente/internal/thermal.h"

namespace sente::internal {
namespace {

// Two values are added only if the product of their sizes is at most this.
constexpr int kLargestHotSum = 4000;
constexpr int kLargestColdSum = 300;

// A span that grows and shrinks in the room that was taken for it.
template <class T>
void insert_at(std::span<T>& items, std::size_t at, T item) {
  items = {items.data(), items.size() + 1};
  for (std::size_t i = items.size() - 1; i > at; --i) items[i] = items[i - 1];
  items[at] = item;
}
template <class T>
void erase_at(std::span<T>& items, std::size_t at) {
  for (std::size_t i = at + 1; i < items.size(); ++i) items[i - 1] = items[i];
  items = items.first(items.size() - 1);
}
template <class T>
std::span<T> copy_without(std::span<T> items, int left_out, T* room) {
  std::size_t count = 0;
  for (int i = 0; i < std::ssize(items); ++i) {
    if (i != left_out) room[count++] = items[i];
  }
  return {room, count};
}

}  // namespace

int compare_parts(const Part& a, const Part& b) {
  if (a.complexity != b.complexity) return a.complexity > b.complexity ? -1 : 1;
  if (a.type != b.type)
    return a.type->traits().narrower_types > b.type->traits().narrower_types ? -1 : 1;
  for (std::uint32_t i = 0; i < a.type->traits().words; ++i) {
    if (a.normal[i] != b.normal[i]) return a.normal[i] < b.normal[i] ? -1 : 1;
  }
  return 0;
}

TermAlgebra::TermAlgebra(Arithmetic& arithmetic, const EngineSettings& settings, Scratch& scratch)
    : arithmetic_(arithmetic),
      settings_(settings),
      scratch_(scratch),
      charge_(arithmetic.budget()),
      weights_(arithmetic) {}

Terms TermAlgebra::replace(const Terms& terms, Place place, const Pieces& pieces) {
  Terms next{copy_without(terms.parts, place.part,
                          scratch_.take<Part*>(terms.parts.size() + pieces.parts.size())),
             copy_without(terms.nodes, place.node,
                          scratch_.take<std::uint32_t>(terms.nodes.size() + pieces.values.size())),
             terms.offset};
  for (Part* part : pieces.parts) add_part(next, part);
  for (const Value value : pieces.values) add_value(next, value);
  return next;
}

void TermAlgebra::add_part(Terms& terms, Part* part) const {
  std::size_t at = 0;
  int order = 1;
  while (at < terms.parts.size() && (order = compare_parts(*part, *terms.parts[at])) > 0) ++at;
  if (order == 0 && part->negated != terms.parts[at]->negated && settings_.use_merging) {
    return erase_at(terms.parts, at);
  }
  insert_at(terms.parts, at, part);
}

void TermAlgebra::add_value(Terms& terms, Value value) {
  terms.offset = arithmetic_.plus(terms.offset, value.offset);
  if (value.is_number()) return;
  for (std::size_t i = 0; i < terms.nodes.size() && settings_.use_merging; ++i) {
    if (const std::optional<Value> sum = merged(value.node, terms.nodes[i])) {
      erase_at(terms.nodes, i);
      return add_value(terms, *sum);
    }
  }
  insert_at(terms.nodes, std::ranges::lower_bound(terms.nodes, value.node) - terms.nodes.begin(),
            value.node);
}

std::optional<Value> TermAlgebra::merged(std::uint32_t g, std::uint32_t h) {
  constexpr std::size_t kMergers = 1 << 12;
  if (mergers_.empty()) {
    charge_.add(kMergers * sizeof(Merger));
    mergers_.resize(kMergers);
  }
  const std::uint64_t pair = std::uint64_t{std::min(g, h)} << 32 | std::max(g, h);
  Merger& merger = mergers_[mix(pair) % kMergers];
  if (merger.pair != pair) merger = {pair, simpler_sum({g, 0}, {h, 0})};
  return merger.sum;
}

// A sum costs about the product of the sizes of its terms. That of hot games loses most of its
// moves to domination, so it is worth more. That of infinitesimals is often larger than both.
std::optional<Value> TermAlgebra::simpler_sum(Value g, Value h) {
  const Node& a = arithmetic_.node(g);
  const Node& b = arithmetic_.node(h);
  if ((a.is_up_star && b.is_up_star) || arithmetic_.negate(g).node == h.node)
    return arithmetic_.add(g, h);
  const bool is_hot = a.right_stop != 0 || b.right_stop != 0;
  if (a.tree_size * b.tree_size > (is_hot ? kLargestHotSum : kLargestColdSum)) return std::nullopt;
  const Value sum = arithmetic_.add(g, h);
  if (is_hot || arithmetic_.node(sum).tree_size <= a.tree_size + b.tree_size + 4) return sum;
  return std::nullopt;
}

ValueTraits TermAlgebra::traits(std::uint32_t node) {
  if (const auto found = traits_.find(node); found != traits_.end()) return found->second;
  const Value game{node, 0};
  const Node& form = arithmetic_.node(game);
  ValueTraits traits;
  if (form.is_up_star) {
    traits.fingerprint = mix(mix(up_star_of(form).ups) + up_star_of(form).nimber);
  } else if (node != 0) {
    for (const Player player : kPlayers) {
      for (const Value option : form.listed(player)) {
        const std::uint32_t below =
            recurse(arithmetic_.budget(), [&] { return this->traits(option.node).fingerprint; });
        traits.fingerprint += mix(Value{below, option.offset}.word() + static_cast<int>(player));
      }
    }
  }
  if (const Thermal thermal = node_thermal(arithmetic_, game); thermal.is_exact()) {
    traits.mean = static_cast<float>(thermal.mean) / kOne;
    traits.temperature = static_cast<float>(thermal.temperature) / kOne;
  }
  if (form.star_bound != UINT32_MAX) traits.weight = weights_.of(game);
  if (traits.weight)
    traits.weight_mean = static_cast<float>(rough_mean(arithmetic_, *traits.weight)) / kMoveWorth;
  charge_.add(3 * sizeof(ValueTraits));
  return traits_[node] = traits;
}

std::optional<bool> TermAlgebra::decide(const Terms& terms, Player mover) {
  if (!terms.parts.empty()) {
    const bool has_bounds = settings_.use_bounds && terms.parts[0]->type->traits().has_bounds;
    return has_bounds ? by_bounds(terms, mover) : std::nullopt;
  }
  const Value first{terms.nodes.empty() ? 0 : terms.nodes[0], terms.offset};
  if (terms.nodes.size() <= 1) return arithmetic_.wins_moving_first(mover, first);
  if (const auto wins = by_atomic_weight(terms, mover)) return wins;
  if (terms.nodes.size() > 2) return by_bounds(terms, mover);
  return !arithmetic_.no_better(mover, first, arithmetic_.negate({terms.nodes[1], 0}));
}

std::optional<bool> TermAlgebra::by_atomic_weight(const Terms& terms, Player mover) {
  if (terms.offset != 0 || !settings_.use_atomic_weights) return std::nullopt;
  Value total = kZero;
  for (const std::uint32_t node : terms.nodes) {
    const std::optional<Value> weight = traits(node).weight;
    if (!weight) return std::nullopt;
    total = arithmetic_.add(total, *weight);
  }
  if (arithmetic_.wins_moving_first(mover, total)) return true;
  const Value two_behind{0, (mover == Player::kLeft ? -2 : 2) * kOne};
  return arithmetic_.no_better(mover, total, two_behind) ? std::optional(false) : std::nullopt;
}

std::optional<bool> TermAlgebra::by_bounds(const Terms& terms, Player mover) {
  if (is_wide(terms.offset)) return std::nullopt;
  // The least and the most that the number and the parts are worth to the mover.
  const std::int64_t sign = mover == Player::kLeft ? 1 : -1;
  __int128_t least = sign * terms.offset;
  __int128_t most = least;
  for (const Part* part : terms.parts) {
    least += sign * kOne * (mover == Player::kLeft ? part->bounds.low : part->bounds.high);
    most += sign * kOne * (mover == Player::kLeft ? part->bounds.high : part->bounds.low);
  }
  if (terms.nodes.empty()) return least > 0 || most <= 0 ? std::optional(least > 0) : std::nullopt;
  if (terms.nodes.size() == 1 && least > INT32_MIN && most < INT32_MAX && least <= most) {
    const auto wins_with = [&](__int128_t lead) {
      return arithmetic_.wins_moving_first(mover,
                                           {terms.nodes[0], static_cast<Offset>(sign * lead)});
    };
    if (wins_with(least)) return true;
    return wins_with(most) ? std::nullopt : std::optional(false);
  }
  if (!settings_.use_means) return std::nullopt;
  std::int64_t mean = 0;
  std::int64_t heat = 0;
  for (const std::uint32_t node : terms.nodes) {
    const Thermal thermal = node_thermal(arithmetic_, {node, 0});
    if (!thermal.is_exact()) return std::nullopt;
    mean += sign * thermal.mean;
    heat = std::max<std::int64_t>(heat, thermal.temperature);
  }
  if (mean + least > 0) return true;
  return mean + most < -heat ? std::optional(false) : std::nullopt;
}

}  // namespace sente::internal
