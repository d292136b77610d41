#pragma once

#include "sente/diagram.h"

namespace sente::app {

// Gives places to the sites of a graph, so that an edge is about one unit long.
void lay_out_graph(Diagram& diagram);
// The same, by height above the ground.
void lay_out_on_ground(Diagram& diagram);

}  // namespace sente::app
