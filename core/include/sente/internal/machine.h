// What this process may use of the machine.
#pragma once

#include <cstddef>
#include <optional>

namespace sente::internal {

// The least of the physical memory, the control group's limit and the ulimits.
std::size_t usable_memory();

// The control group's CPU quota in cores, rounded up, if it has one.
std::optional<int> cpu_quota();

}  // namespace sente::internal
