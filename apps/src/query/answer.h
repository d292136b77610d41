// The parts that the answers of solve, outcome and table share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"
#include "io/json.h"
#include "query/session.h"
#include "query/sum.h"

namespace sente::app {

using Moves = PerPlayer<std::vector<Move>>;

std::string player_name(Player player);
std::string outcome_letter(Outcome outcome);
inline Convention convention(bool misere) {
  return misere ? Convention::kMisere : Convention::kNormal;
}

// For a person. A line is a heading, then its text in a column.
std::string line(std::string_view heading, const std::string& text);
std::string outcome_line(Outcome outcome);
// The move's name, and the summand that it is played in if there are several.
std::string move_text(const Session& session, std::span<const Summand> sum, const Move& move);
std::string drawing(const Sum& sum);
// Prints the positions, if a person is looking.
void draw(Session& session, const Sum& sum);

// For a program. The head is ruleset, position and components.
Json json_head(const Session& session, const Sum& sum);
Json json_moves(const Session& session, const Moves& moves);
Json json_stats(Session& session);

Flag verify_flag();
Flag misere_flag();
Flag all_moves_flag();

}  // namespace sente::app
