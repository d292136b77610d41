#pragma once

#include "picture/picture.h"
#include "proof/strategy.h"

namespace sente::app {

// The winner's answer to each of the opponent's first `rounds` moves. The strategy must know who
// wins when `first` starts. Throws LimitError for more than a page could show.
Picture draw_strategy(Strategy& strategy, Player first, std::uint64_t rounds);

}  // namespace sente::app
