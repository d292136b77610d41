// Every move in a sum, and how play goes after it.
#pragma once

#include "sente/query.h"

namespace sente::internal {

// Adds `all_moves` to an answer that has all else, if the question asks for them. Throws at a
// limit, and the answer is then not complete.
void add_all_moves(Solver& solver, const query::Question& question, query::Answer& answer);

}  // namespace sente::internal
