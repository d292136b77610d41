#pragma once

#include <span>
#include <vector>

#include "sente/solver.h"

namespace sente::internal {

// A move, and the sum that it leaves.
struct Step {
  Move move;
  std::vector<Summand> leaves;
};

// Each move of the player once, in the order of the rules. It searches nothing. Throws LimitError
// if a summand has too many moves to list.
std::vector<Step> every_step(std::span<const Summand> sum, Player player);

}  // namespace sente::internal
