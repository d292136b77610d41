// A loopy solution as text, for the store and for other ranks.
#pragma once

#include <string>

#include "sente/loopy_solver.h"

namespace sente::internal {

// All but its value.
std::string moves_text(const LoopySolution& solution);
LoopySolution read_loopy_solution(GameStore& games, const std::string& value,
                                  const std::string& moves);

}  // namespace sente::internal
