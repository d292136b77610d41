// What had been proved when a limit was reached.
#pragma once

#include <string>

#include "io/json.h"
#include "query/session.h"

namespace sente::app {

// Empty if nothing is known.
std::string known_for_person(const Session& session, const query::Question& question,
                             const query::Answer& answer);
// An object with a field for each thing that is known.
Json json_known(const Session& session, const query::Question& question,
                const query::Answer& answer);

}  // namespace sente::app
