// What can be said of a sum with no search: its diagrams and its moves.
#pragma once

#include <optional>
#include <span>

#include "io/json.h"
#include "query/sum.h"

namespace sente::app::explore {

// Null for a position that has none. A graph is laid out.
Json json_diagram(const Position& position);

Json json_terms(const Session& session, std::span<const Summand> summands);

// Each player's moves, in the order of Answer::all_moves, with their geometry and what they leave.
// Nothing if they are too many, or their texts too long, for a page.
std::optional<PerPlayer<Json>> json_options(Session& session, const Sum& sum);

}  // namespace sente::app::explore
