#pragma once

#include <span>
#include <string>
#include <vector>

#include "sente/solver.h"

namespace sente::internal {

// A move, and the sum that it leaves.
struct Step {
  Move move;
  std::vector<Summand> leaves;
};

// The name of a move in a plain value. It is in the shared notation if the standard one is too
// long.
std::string name_value_move(Game from, Game to);

// Each move of the player once, in the order of the rules. It searches nothing. Throws LimitError
// if a summand has too many moves to list.
std::vector<Step> every_step(std::span<const Summand> sum, Player player);

}  // namespace sente::internal
