#pragma once

#include <span>
#include <string>

#include "cli/command.h"

namespace sente::app {

std::string general_help(std::span<const Command> commands);
std::string command_help(const Command& command);

}  // namespace sente::app
