#pragma once

#include <string>

namespace sente::app {

// The linker's digest of this program, in hex. Checkpoints and messages hold positions as the bytes
// of one build, which another could take for other positions.
std::string build_id();

}  // namespace sente::app
