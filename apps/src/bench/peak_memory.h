// The most memory that this process has held at once, as the system counts it.
#pragma once

#include <cstdint>

namespace sente::app {

// Where the system does not allow this, the peak is that since the process began.
void restart_peak_memory();
std::uint64_t peak_memory_bytes();

}  // namespace sente::app
