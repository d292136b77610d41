#include "cli/help.h"

#include "cli/flags.h"
#include "io/layout.h"

namespace sente::app {
namespace {

std::string flag_lines(const std::string& title, const std::vector<Flag>& flags) {
  if (flags.empty()) return "";
  std::string text = "\n" + title + ":\n";
  for (const Flag& flag : flags) {
    text += "  " + padded(flag.name + " " + flag.value, 20) + "  " + flag.help + "\n";
  }
  return text;
}

}  // namespace

std::string general_help(std::span<const Command> commands) {
  std::string text =
      "sente solves combinatorial games exactly.\n"
      "\nUsage: sente COMMAND [ARGUMENTS] [FLAGS]\n"
      "\nCommands:\n";
  for (const Command& command : commands) {
    text += "  " + padded(command.name, 10) + command.summary + "\n";
  }
  return text + flag_lines("Flags of every command", common_flags()) +
         "\nExamples:\n"
         "  sente solve domineering 4x5\n"
         "  sente outcome dawsons-kayles 10+14 --first left\n"
         "  sente table domineering 2x1..10 --format csv\n"
         "\n'sente COMMAND --help' says more; 'sente --version' gives the version.\n"
         "Exit codes: 0 answered, 1 failed, 2 bad usage or input, 3 a limit was reached.\n";
}

std::string command_help(const Command& command) {
  const std::string operands = command.operands.empty() ? "" : " " + command.operands;
  return command.summary + ".\n\nUsage: sente " + command.name + operands + " [FLAGS]\n" +
         (command.details.empty() ? "" : "\n" + command.details) +
         flag_lines("Flags", command.flags) + flag_lines("Flags of every command", common_flags());
}

}  // namespace sente::app
