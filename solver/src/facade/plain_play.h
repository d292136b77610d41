// Checks of loopy answers, by playing whole sums with no use of loopy values.
#pragma once

#include <span>

#include "sente/solver.h"

namespace sente::internal {

// For a sum of several summands, of which one at least is loopy.
Verification verify_loopy_start(Solver& solver, std::span<const Summand> sum, Player first,
                                const Start& start);

}  // namespace sente::internal
