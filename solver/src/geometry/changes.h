// What differs between a diagram and the diagrams of some positions that come from it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sente/diagram.h"

namespace sente::internal {

// The first diagram's marks as they are afterwards, with '#' for what is in none of the others.
// Sites are matched by name, and edges by the names of their ends.
struct Remains {
  std::string sites;
  std::string edges;
  bool overlap = false;  // Two of the others have a site of one name, so names tell nothing.
};
Remains remains_of(const Diagram& before, std::span<const Diagram> after);

// Throws Error unless each edge joins two sites.
void require_sound_edges(const Diagram& diagram);

}  // namespace sente::internal
