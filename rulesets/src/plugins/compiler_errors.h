// What GCC or Clang said of a plugin, cut down to what its author needs.
#pragma once

#include <string>

#include "plugins/files.h"

namespace sente::internal {

// Each error, at the nearest place in the author's own files, without the chain of templates that
// led to it. Every line starts with a newline. `headers` is the folder of sente's.
std::string summary_of_errors(const std::string& output, const fs::path& headers);

}  // namespace sente::internal
