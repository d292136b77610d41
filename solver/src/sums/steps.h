// The top of a game tree, for work that is shared between processes.
#pragma once

#include "sente/internal/sums/step.h"
#include "sums/engines.h"

namespace sente::internal {

// Every move of the player, the most promising first. Nothing if there are more than `limit`.
std::optional<std::vector<Step>> list_steps(const Engines& engines, Worker& worker,
                                            std::span<const Summand> sum,
                                            std::span<const Component> components, Player player,
                                            std::size_t limit);

// Two sums have the same identity only if they have the same game tree. Mirror images mostly do.
std::string sum_identity(std::span<const Summand> sum);

}  // namespace sente::internal
