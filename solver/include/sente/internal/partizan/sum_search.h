#pragma once

#include <span>

#include "sente/internal/arithmetic.h"

namespace sente::internal {

// True only if `hero` wins the sum of `terms` with `mover` moving first. It does not add them up,
// and it gives up, answering false, rather than take long.
bool surely_wins(Arithmetic& arithmetic, std::span<const Value> terms, Player hero, Player mover);

}  // namespace sente::internal
