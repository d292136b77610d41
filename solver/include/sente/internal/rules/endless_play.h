// Play must end, but a new ruleset's often does not at first. The engines spend nothing on that
// case. Instead, a search for a cycle starts once their recursion is suspiciously deep.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sente/budget.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/solver.h"

namespace sente::internal {

// Positions that lead each to the next, the last being the first again, by moves of either player.
// Empty if there are none among about the first `max_options` options. With `by_components`, it
// follows the components of each option, as the engines do. Of a cycle in which a heap's size wraps
// around, it gives just that move.
std::vector<Bytes> find_cycle(const AnyRules& rules, const Bytes& start, bool by_components,
                              std::size_t max_options, Budget& budget);

// "a cycle, so play need not end: a -> b -> a"
std::string describe_cycle(const AnyRules& rules, std::span<const Bytes> cycle);

// Runs one thread's work on `sum`. Throws an Error that names the ruleset if the work runs into a
// cycle, or if a hook throws something that is not sente's.
void run_guarded(Budget& budget, std::span<const Summand> sum, const std::function<void()>& work);

template <class Work>
auto guarded(Budget& budget, std::span<const Summand> sum, Work work) {
  std::optional<decltype(work())> result;
  run_guarded(budget, sum, [&] { result.emplace(work()); });
  return *std::move(result);
}

}  // namespace sente::internal
