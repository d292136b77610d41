#pragma once

#include <optional>
#include <span>

#include "heaps/kernels.h"
#include "heaps/take_and_break.h"
#include "sente/budget.h"
#include "sente/sequence.h"

namespace sente::internal {

// The period that the nimbers of heaps 0, 1, ... prove, if any. It takes linear time.
std::optional<Period> proved_period(const TakeAndBreak& game, std::span<const SmallNimber> nimbers,
                                    const Budget& budget);

}  // namespace sente::internal
