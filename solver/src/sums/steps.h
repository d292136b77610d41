#pragma once

#include "sente/internal/sums/solver_access.h"
#include "sums/engines.h"

namespace sente::internal {

// See SolverAccess::steps.
std::optional<std::vector<Step>> list_steps(const Engines& engines, Worker& worker,
                                            std::span<const Summand> sum,
                                            std::span<const Component> components, Player player,
                                            std::size_t limit);

}  // namespace sente::internal
