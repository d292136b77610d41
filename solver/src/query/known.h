// What a search had proved when it reached a limit.
//
// The engines keep no account of that, but their tables do. So the warm solver is asked smaller
// questions, each with so few nodes that little but the tables can answer it. Each answer is that
// of an ordinary search, and so as sound as any; a question that runs out of nodes tells nothing.
#pragma once

#include "sente/query.h"

namespace sente::internal {

inline constexpr double kSecondsToGather = 0.2;

// Adds starts, refuted first moves and bounds to an answer that is not complete. It takes `seconds`
// at most, and finds little if the time of the games' own Budget is up.
void gather_known(Solver& solver, const query::Question& question, query::Answer& answer,
                  double seconds = kSecondsToGather);

}  // namespace sente::internal
