#pragma once

#include "query/session.h"
#include "sente/calculator.h"

namespace sente::app {

// Lets expressions ask the session's solver for game("RULESET", "POSITION").
PositionValues position_values(Session& session);

}  // namespace sente::app
