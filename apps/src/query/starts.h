// How play goes for one starting player, or for each: the answer of `outcome`.
#pragma once

#include <string>

#include "io/json.h"
#include "query/session.h"

namespace sente::app {

const char* json_name(Player player);
// "left", "right" or "draw".
const char* winner_name(const Start& start, Player first);

// One player's line, such as "Left     wins with a1-a2".
std::string start_line(const Session& session, std::span<const Summand> sum, Player first,
                       const Start& start);

std::string starts_for_person(const Session& session, const query::Question& question,
                              const query::Answer& answer);
// Adds `outcome` and `winners`, or `first` and `winner`.
void add_winners(Json& fields, const query::Question& question, const query::Answer& answer);
// A list for each player, which has the move of that player's start if there is one.
Json json_start_moves(const Session& session, const query::Question& question,
                      const query::Answer& answer);

}  // namespace sente::app
