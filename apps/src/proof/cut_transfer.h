#pragma once

#include <map>
#include <string>

#include "referee/referee.h"

namespace sente::app {

// The cuts of a step's sum, carried over to a sum whose components are images of its own. The
// images are transposed if the two sums have different heroes.
std::map<std::size_t, std::string> carried_cuts(const referee::Referee& judge,
                                                const referee::Referee::Sum& from,
                                                const std::map<std::size_t, std::string>& cuts,
                                                const referee::Referee::Sum& to, bool transposed);

}  // namespace sente::app
