// Runs the C++ compiler on a plugin, without a shell.
#pragma once

#include <string>
#include <vector>

#include "plugins/files.h"
#include "sente/budget.h"

namespace sente::internal {

struct Source {
  fs::path path;  // As the user gave it.
  std::string text;

  fs::path folder() const { return fs::absolute(path).parent_path(); }
};

class Compiler {
 public:
  // The compiler and flags that built this program, unless the environment names others.
  Compiler();

  // All that decides the result, apart from the source and the headers.
  const std::vector<std::string>& command() const { return command_; }

  // Writes `library`, and scratch files beside it. Gives the author's own headers that the source
  // includes, relative to its folder. Throws Error with what the compiler said, or Interrupted.
  std::vector<fs::path> compile(const Source& source, const fs::path& library,
                                const Budget& budget) const;

 private:
  std::vector<std::string> command_;
};

}  // namespace sente::internal
