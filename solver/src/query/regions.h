// The independent parts of a sum, with their values.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sente/query.h"

namespace sente::internal {

// Sets the value, the solution if the goal is kBestMoves, and the regions. It searches no more than
// Solver::value and Solver::solve do.
void solve_by_regions(Solver& solver, const query::Question& question, query::Answer& answer);

// Finds the regions of an answer whose value came from the store without them. It warns and leaves
// them out where it would otherwise fail.
void recover_regions(Solver& solver, const query::Question& question, query::Answer& answer);

// A region before its value is known.
struct BareRegion {
  std::size_t summand;
  std::size_t index;
  std::optional<Position> position;
};
// In the order of the sum.
std::vector<BareRegion> bare_regions(std::span<const Summand> sum);
// Takes a value for each part. Nothing, after a warning, if a temperature reaches a limit.
std::optional<std::vector<query::Region>> hottest_first(std::span<const BareRegion> parts,
                                                        std::span<const Game> values);
std::vector<query::Region> in_order_of_sum(std::vector<query::Region> regions);

}  // namespace sente::internal
