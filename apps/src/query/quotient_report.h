// What `sente quotient` prints. The heaps of a position's quotient are shown as subpositions.
#pragma once

#include <string>

#include "io/json.h"
#include "sente/quotient.h"

namespace sente::app {

std::string quotient_for_person(const MisereQuotient& quotient, Notation notation,
                                bool is_of_position, bool is_cut_short);
Json quotient_for_program(const MisereQuotient& quotient, Notation notation, bool is_of_position);

}  // namespace sente::app
