#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace sente::app {

struct CommandLine {
  const Command* command = nullptr;  // Null if none is named. The reply is then the program's help.
  // Unknown flags are left among the operands, and the options are not read yet.
  Arguments arguments;
  std::string reply;
  bool wants_reply = false;  // It asks for help or for the version, and for nothing to be run.
};

// `words` has no "--". Throws InputError.
CommandLine read_command_line(std::vector<std::string> words, const std::vector<Command>& commands);

}  // namespace sente::app
