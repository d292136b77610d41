#include "sente/internal/reduced_forms.h"

#include <algorithm>

#include "sente/internal/recursion.h"

namespace sente::internal {

ReducedForms::ReducedForms(Arithmetic& arithmetic)
    : arithmetic_(arithmetic),
      known_(arithmetic.budget(),
             {.max_bytes = arithmetic.budget().memory_limit() / 32, .may_pack = false}) {}

// The facts are about nodes, as they serve every translate.
template <class Compute>
std::uint64_t ReducedForms::cached(Value g, Fact fact, Compute compute) {
  const decltype(known_)::Key key({std::uint64_t{fact} << 32 | g.node, 0});
  if (const auto known = known_.find(key)) return *known;
  poll(arithmetic_.budget());
  const std::uint64_t found = recurse(arithmetic_.budget(), compute);
  known_.insert(key, found, arithmetic_.node(g).tree_size);
  return found;
}

// Heating by * turns every infinitesimal follower into 0 or *, and dropping those stars leaves the
// reduced form. The options of a hot game may first be replaced by ones infinitesimally close.
Value ReducedForms::of(Value g) {
  return without_infinitesimals(without_infinitesimals(g, kHeated), kFlattened);
}

Value ReducedForms::without_infinitesimals(Value g, Fact pass) {
  if (arithmetic_.node(g).right_stop == 0) return {0, g.offset};
  const std::uint64_t word = cached(g, pass, [&] {
    const Value heat = pass == kHeated ? arithmetic_.up_star(0, 1) : kZero;
    PerPlayer<Options> options;
    for (const Player player : kPlayers) {
      for (const Value option : arithmetic_.node_options(g, player)) {
        arithmetic_.keep_undominated(player, options[player],
                                     arithmetic_.add(without_infinitesimals(option, pass), heat));
      }
    }
    return arithmetic_.canonical(options.left, options.right).word();
  });
  return arithmetic_.translate(Value::from_word(word), g.offset);
}

std::uint32_t ReducedForms::tree_size(Value g) {
  const Node& node = arithmetic_.node(g);
  // The node's own count is right only while it is small.
  if (node.tree_size < UINT8_MAX || node.is_up_star) return node.tree_size;
  return cached(g, kTreeSize, [&] {
    std::uint64_t size = 1;
    for (const Player player : kPlayers) {
      for (const Value option : node.listed(player)) size += tree_size(option);
    }
    return std::min<std::uint64_t>(size, UINT32_MAX);
  });
}

}  // namespace sente::internal
