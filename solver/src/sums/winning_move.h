#pragma once

#include <optional>
#include <span>

#include "sente/solver.h"
#include "sums/engines.h"

namespace sente::internal {

// The root of the outcome search: it searches the hardest component, beside the others' value.
std::optional<Move> find_winning_move(const Engines& engines, Worker& worker,
                                      std::span<const Component> sum, Player first);

}  // namespace sente::internal
