#include "manual/manual.h"

namespace sente::app {

std::vector<Term> environment_variables() {
  return {{"SENTE_PLUGIN_PATH", "Folders, joined by colons, whose plugins are all loaded"},
          {"SENTE_CXX", "The compiler for plugins; by default the one that built sente"},
          {"SENTE_CXXFLAGS", "More flags for it, with spaces between"},
          {"SENTE_CXX_VERBOSE", "If set, all that the compiler says of a plugin is shown"},
          {"SENTE_NO_CHECK", "If 1, the same as --no-check"},
          {"XDG_CACHE_HOME",
           "Compiled plugins are kept in sente/plugins under this folder, or under ~/.cache"}};
}

std::vector<Term> exit_codes() {
  return {{"0", "Answered"},
          {"1", "Failed: input or output, a plugin, or a check that did not hold"},
          {"2", "Bad usage or input"},
          {"3", "A time, memory or size limit was reached"},
          {"130", "Interrupted"}};
}

}  // namespace sente::app
