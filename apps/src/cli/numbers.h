// Flags that take a number. These throw InputError.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.h"

namespace sente::app {

// Also takes 1e6, 1_000_000 and 1,000,000.
std::optional<std::uint64_t> read_count(const Arguments& arguments, const std::string& flag,
                                        std::uint64_t least = 0, std::uint64_t most = UINT64_MAX);
std::optional<double> read_seconds(const Arguments& arguments, const std::string& flag);

}  // namespace sente::app
