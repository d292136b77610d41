// Where a position's moves and components lie on its diagram. All is empty without a diagram.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "sente/move_geometry.h"
#include "sente/ruleset.h"

namespace sente {

// `option` is one of position.options(player).
MoveGeometry geometry_of(const Position& position, const Position::Option& option, Player player);
// Of the player's move with that name, such as Move::name. Empty if there is none, or if the
// position has too many moves to list.
MoveGeometry geometry_of(const Position& position, std::string_view move, Player player);
// "placed", "picked", "from", "to", "arrow", "removed" or "changed".
std::string_view to_string(MoveGeometry::Role role);

// The part of a position's diagram that one of its components covers.
struct Footprint {
  std::vector<std::size_t> sites;  // Neither blocked cells nor the ground.
  std::vector<std::size_t> edges;
};
// One for each of position.components(), in the same order.
std::vector<Footprint> footprints_of(const Position& position);

}  // namespace sente
