// What a search had proved when it reached a limit.
//
// The engines keep no account of that, but their tables do. So the warm solver is asked smaller
// questions, each with so few nodes that little but the tables can answer it. Each answer is that
// of an ordinary search, and so as sound as any; a question that runs out of nodes tells nothing.
#pragma once

#include "sente/internal/query/context.h"

namespace sente::internal {

// Adds starts, refuted first moves and bounds to an answer that is not complete. It takes a fifth
// of a second at most, and lifts the context's time limit.
void gather_known(Context& context, const query::Question& question, query::Answer& answer);

}  // namespace sente::internal
