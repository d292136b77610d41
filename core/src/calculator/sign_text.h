#pragma once

#include <string_view>

#include "sente/game.h"
#include "sente/signs.h"

namespace sente::internal {

// Reads what to_string(SignExpansion) writes. Throws InputError.
SignExpansion parse_signs(GameStore& store, std::string_view text);

}  // namespace sente::internal
