#pragma once

#include <string>

#include "support/process.h"

namespace sente::test {

// The bash command line, with the program under test first on its PATH. Plugins are compiled
// without optimisation, which is quicker, and are kept in the build folder.
inline std::string with_sente(const std::string& command) {
  return "PATH='" SENTE_BINARY_DIR
         "':$PATH\nunset SENTE_PLUGIN_PATH\n"
         "export SENTE_CXXFLAGS=-O0 XDG_CACHE_HOME='" SENTE_BINARY_DIR "/../tests/cache'\n" +
         command;
}

// Runs a bash command line to its end, with nothing on its stdin.
inline Finished shell(const std::string& command, const std::filesystem::path& folder = ".",
                      Process::Output output = Process::Output::kPipes) {
  return Process(with_sente("exec </dev/null\n" + command), folder, output).finish();
}

}  // namespace sente::test
