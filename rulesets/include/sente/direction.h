#pragma once

#include <cstdint>
#include <type_traits>

namespace sente {

// North is up the page, towards higher row numbers.
enum class Direction : std::uint8_t { kNorth, kSouth, kEast, kWest };

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

// Calls visit(direction) four times, each with a constant that the compiler can see.
template <class Visit>
void for_each_direction(Visit&& visit) {
  visit(std::integral_constant<Direction, Direction::kNorth>());
  visit(std::integral_constant<Direction, Direction::kSouth>());
  visit(std::integral_constant<Direction, Direction::kEast>());
  visit(std::integral_constant<Direction, Direction::kWest>());
}

enum class Axis : std::uint8_t { kRows, kColumns };

// Which maps of the board keep a grid game the same. Every grid game may be shifted.
enum class Symmetry : std::uint8_t {
  kReflections,       // Mirrors, left to right and top to bottom.
  kTransposeNegates,  // Those; and exchanging rows with columns swaps the players.
  kAll,               // All eight of the square.
};

}  // namespace sente
