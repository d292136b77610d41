// Compiled plugins, kept by content.
//
// A build is a folder, CACHE/HASH/RANDOM, with the library and its recipe: the stamp, the command,
// and the whole text of the source and of its own headers. The hash only says where to look; a
// build is used if its recipe is the same, byte for byte. The recipe is written last and the
// build never changes after it, so concurrent and killed runs do no harm. A lock spares them from
// compiling twice.
#pragma once

#include <functional>
#include <string>

#include "plugins/compiler.h"

namespace sente::internal {

// The library of a source, which exists at least while this does.
class Build {
 public:
  // Calls `compiling` before any long wait.
  Build(const Source& source, const Budget& budget, const std::function<void()>& compiling);

  fs::path library() const;
  // A digest of all that the author gave: the source, its own headers and SENTE_CXXFLAGS. It
  // outlasts a change of compiler, of machine or of sente.
  std::string version() const;
  // The texts of the author's own headers.
  std::string headers_text(const Source& source) const;
  // Where the verdicts of its first checks are kept. Empty if the build itself is not.
  fs::path verdicts() const;

 private:
  // Removes a folder, unless that is emptied first.
  struct Scratch {
    Scratch() = default;
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    fs::path folder;
  };

  fs::path folder_;
  std::size_t head_size_ = 0;  // Of the recipe, up to the end of the source.
  std::string authored_;
  Scratch scratch_;
};

// Where the verdicts on a shared library with this digest are kept. Empty if there is no cache.
fs::path verdicts_of_library(const std::string& library_digest);

}  // namespace sente::internal
