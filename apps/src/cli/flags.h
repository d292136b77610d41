// The flags that mean the same in every command.
#pragma once

#include <vector>

#include "cli/command.h"

namespace sente::app {

std::vector<Flag> common_flags();

Notation read_notation(std::string_view name);

// Reads the common flags' values. Throws InputError.
Options read_options(const Arguments& arguments);

}  // namespace sente::app
