#pragma once

#include "engines.h"
#include "sente/internal/solver_access.h"

namespace sente::internal {

// See SolverAccess::steps.
std::optional<std::vector<Step>> list_steps(const Engines& engines, Worker& worker,
                                            std::span<const Summand> sum,
                                            std::span<const Component> components, Player player,
                                            std::size_t limit);

}  // namespace sente::internal
