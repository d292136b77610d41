#include "cli/command.h"

// One line for each command, in the order of the help.
// clang-format off
#define SENTE_COMMANDS(X) \
  X(solve)                \
  X(outcome)              \
  X(eval)                 \
  X(table)                \
  X(census)               \
  X(sequence)             \
  X(pattern)              \
  X(quotient)             \
  X(draw)                 \
  X(play)                 \
  X(explore)              \
  X(referee)              \
  X(bench)                \
  X(rulesets)             \
  X(new)                  \
  X(check)                \
  X(compile)              \
  X(manual)
// clang-format on

namespace sente::app {

#define SENTE_DECLARE(name) Command name##_command();
SENTE_COMMANDS(SENTE_DECLARE)

#define SENTE_MAKE(name) name##_command(),
std::vector<Command> all_commands() { return {SENTE_COMMANDS(SENTE_MAKE)}; }

}  // namespace sente::app
