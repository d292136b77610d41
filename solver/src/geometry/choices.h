// What a player chose, as far as the diagrams before and after the move tell. This serves every
// ruleset that has no `move_geometry` hook.
#pragma once

#include <span>

#include "geometry/changes.h"
#include "sente/move_geometry.h"
#include "sente/player.h"

namespace sente::internal {

// Where sites have names: on a board or in a graph.
MoveGeometry choice_among_sites(const Diagram& before, const Remains& remains, Player player);
// The tokens taken and the cuts made, in heaps.
MoveGeometry choice_among_tokens(const Diagram& before, std::span<const Diagram> after);
// The cuts, if the pieces are strips of a rectangle.
MoveGeometry choice_of_cuts(const Diagram& before, std::span<const Diagram> pieces);

}  // namespace sente::internal
