// The steps from a question to its answer that one question and the rows of a batch share.
#pragma once

#include "sente/internal/query/ask.h"

namespace sente::internal {

// The question with the goal that its other fields imply. Throws InputError if they conflict.
query::Question settled(query::Question question);

// Whether the solver must still find `first`'s start.
bool lacks_start(const query::Question& question, const query::Answer& answer, Player first);
// Whether it must still find the value, or the best moves.
bool lacks_value(const query::Question& question, const query::Answer& answer);
// Sets the outcome, if the value or both starts are there.
void derive_outcome(query::Answer& answer);

// Fills in `checks`. It frees what the solver has learned.
void check_answer(Solver& solver, const query::Question& question, query::Answer& answer);

}  // namespace sente::internal
