#pragma once

#include <string_view>

#include "sente/ruleset.h"

namespace sente {

// What comes before a ruleset's name in the name of its impartial version.
inline constexpr std::string_view kImpartialPrefix = "impartial:";

// The game on the same positions in which either player may make the moves of both. A move's name
// starts with "L:" or "R:", for the player whose move it was. An impartial ruleset is its own.
Ruleset impartial_version(const Ruleset& ruleset);

}  // namespace sente
