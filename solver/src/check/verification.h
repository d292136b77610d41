// Checking an answer by a route that shares as little with the first as the position allows.
#pragma once

#include <optional>
#include <span>

#include "parallel/crew.h"
#include "sente/solver.h"

namespace sente::internal {

// The nodes that the search without bounds may take before it is given up.
inline constexpr std::uint64_t kUnboundedSearchNodes = 20'000'000;

Verification verify_value(GameStore& games, Crew& crew, std::span<const Summand> sum, Game value,
                          std::uint64_t unbounded_nodes = kUnboundedSearchNodes);

Verification verify_outcome(GameStore& games, Crew& crew, std::span<const Summand> sum,
                            Player first, const std::optional<Move>& move,
                            std::uint64_t unbounded_nodes = kUnboundedSearchNodes);

Verification verify_misere(Budget& budget, std::span<const Summand> sum, Player first,
                           const Start& start);
Verification verify_loopy(Budget& budget, const Position& position, Player first,
                          const Start& start);

}  // namespace sente::internal
