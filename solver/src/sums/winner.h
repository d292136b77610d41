#pragma once

#include <span>

#include "sums/engines.h"

namespace sente::internal {

// Whether `first` wins the sum moving first. As it names no move, one entry of the tables can
// answer it. It searches the hardest partizan component beside the value of all the others.
bool first_player_wins(const Engines& engines, Worker& worker, std::span<const Component> sum,
                       Player first);

}  // namespace sente::internal
