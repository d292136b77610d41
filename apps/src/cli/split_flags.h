#pragma once

#include <span>
#include <string>

#include "cli/command.h"

namespace sente::app {

// Takes `flags` and their values out of `words`. All else becomes an operand, unknown flags too.
// Throws InputError.
Arguments split_flags(std::span<const std::string> words, std::span<const Flag> flags);

}  // namespace sente::app
