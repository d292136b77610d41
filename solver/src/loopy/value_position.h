#pragma once

#include "sente/loopy.h"
#include "sente/ruleset.h"

namespace sente::internal {

// A stopper as a position of a loopy ruleset called "value", which plays its canonical form.
Position position_of(const LoopyGame& stopper);

}  // namespace sente::internal
