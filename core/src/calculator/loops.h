#pragma once

#include <optional>
#include <string_view>

#include "sente/loopy.h"

namespace sente::internal {

// The value that is called "on", "dud", "^[on]" and so on.
std::optional<LoopyGame> loopy_constant(GameStore& store, std::string_view name);

}  // namespace sente::internal
