#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "sente/internal/graph_values.h"
#include "sente/loopy_solver.h"

namespace sente::internal {

// That of the sum of the nodes. Nothing unless the players have the same moves everywhere.
std::optional<GeneralisedNimber> generalised_nimber(const MoveLists& graph,
                                                    std::span<const std::uint32_t> nodes,
                                                    Budget& budget);

}  // namespace sente::internal
