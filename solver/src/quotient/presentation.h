// Elements as words in the generators, and the relations between those.
#pragma once

#include <string>

#include "quotient/monoid.h"
#include "sente/quotient.h"

namespace sente::internal {

// The element's least sum. The generators are a to z, A to Z, and then a_1, b_1 and so on.
std::string word_of(const Monoid& monoid, Element x, Notation notation);

// It has a relation for each product that is no least sum although all its proper parts are.
MisereQuotient::Presentation presentation_of(const Monoid& monoid, Notation notation);

}  // namespace sente::internal
