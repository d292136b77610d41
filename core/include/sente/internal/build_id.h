#pragma once

#include <string>

namespace sente::internal {

// The linker's digest of the program or module that holds this library, in hex. Checkpoints and
// messages hold positions as the bytes of one build, which another could take for other positions.
// Throws Error if it was linked without --build-id.
std::string build_id();

}  // namespace sente::internal
