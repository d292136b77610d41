// Where a move falls whose name gives the pieces that it leaves, as 10->3+5 and 3x2+3x6 do.
#pragma once

#include <string_view>
#include <vector>

#include "picture/picture.h"
#include "sente/diagram.h"

namespace sente::app {

// In the coordinates of the diagram's sites: a box round the tokens taken, or one with no area
// along a cut. It is empty if the name does not fit the diagram.
std::vector<Box> cuts_of(const Diagram& diagram, std::string_view move);

}  // namespace sente::app
