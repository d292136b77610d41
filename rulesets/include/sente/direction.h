#pragma once

#include <cstdint>

namespace sente {

// North is up the page, towards higher row numbers.
enum class Direction : std::uint8_t { kNorth, kSouth, kEast, kWest };

enum class Axis : std::uint8_t { kRows, kColumns };

// Which maps of the board keep a grid game the same. Every grid game may be shifted.
enum class Symmetry : std::uint8_t {
  kReflections,       // Mirrors, left to right and top to bottom.
  kTransposeNegates,  // Those; and exchanging rows with columns swaps the players.
  kAll,               // All eight of the square.
};

}  // namespace sente
