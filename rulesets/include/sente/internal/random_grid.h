#pragma once

#include <string>
#include <string_view>

#include "sente/random.h"

namespace sente::internal {

// Rows joined by '|', in which `size` cells (from 1 to 64) are drawn from `letters`, and the rest
// are '#'. Most boards are compact; some are strips, and some are scattered over a wide frame.
// `max_cells` is at least 121.
std::string random_grid(Random& random, int size, std::string_view letters, int max_cells = 256);

}  // namespace sente::internal
