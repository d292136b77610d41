// How an answer's regions and its list of all moves are shown.
#pragma once

#include <string>
#include <vector>

#include "io/json.h"
#include "query/session.h"

namespace sente::app {

// Whichever of the two the answer has. Regions are shown only if some summand falls apart.
std::string breakdown_for_person(Session& session, const query::Question& question,
                                 const query::Answer& answer);
// Adds `regions` and `all_moves`, if the question asks for them.
void add_breakdown(Json& fields, const Session& session, const query::Question& question,
                   const query::Answer& answer);

Json json_regions(const Session& session, const std::vector<query::Region>& regions);
// A list for each player whose moves are known.
Json json_all_moves(const Session& session, const query::Answer& answer);

}  // namespace sente::app
