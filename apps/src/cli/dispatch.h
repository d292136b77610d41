#pragma once

#include <string>
#include <vector>

#include "cli/failure.h"

namespace sente::app {

// Runs the command that `words`, the program's arguments, ask for.
ExitCode dispatch(std::vector<std::string> words);

}  // namespace sente::app
