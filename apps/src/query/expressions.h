#pragma once

#include "query/session.h"
#include "sente/calculator.h"

namespace sente::app {

// Of any sum, short or loopy.
Answer value_of(Solver& solver, std::span<const Summand> sum);

// Lets expressions ask the session's solver for game("RULESET", "POSITION").
PositionValues position_values(Session& session);

}  // namespace sente::app
