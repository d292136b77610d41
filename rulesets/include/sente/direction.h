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

// Which maps of the board keep a grid game the same, beside shifts. A game that does not say has
// kNone.
enum class Symmetry : std::uint8_t {
  kReflections,       // Mirrors, left to right and top to bottom.
  kTransposeNegates,  // Those; and exchanging rows with columns swaps the players.
  kAll,               // All eight of the square.
  kNone,
  kRotations,  // Quarter turns, but no mirror.
  kHalfTurn,
  kMirrorLeftRight,  // That one mirror.
  kMirrorTopBottom,
};

namespace internal {

constexpr bool has_both_mirrors(Symmetry symmetry) {
  return symmetry == Symmetry::kReflections || symmetry == Symmetry::kTransposeNegates ||
         symmetry == Symmetry::kAll;
}

// Whether the symmetry has a map that exchanges rows with columns.
constexpr bool exchanges_axes(Symmetry symmetry) {
  return symmetry == Symmetry::kTransposeNegates || symmetry == Symmetry::kAll ||
         symmetry == Symmetry::kRotations;
}

// Whether it has the map that transposes a board, then mirrors it left to right, then flips it top
// to bottom, each as asked. The maps of each symmetry form a group.
constexpr bool has_map(Symmetry symmetry, bool transposed, bool mirrored, bool flipped) {
  if (transposed && !exchanges_axes(symmetry)) return false;
  switch (symmetry) {
    case Symmetry::kNone:
      return !mirrored && !flipped;
    case Symmetry::kRotations:
    case Symmetry::kHalfTurn:
      return (mirrored != flipped) == transposed;
    case Symmetry::kMirrorLeftRight:
      return !flipped;
    case Symmetry::kMirrorTopBottom:
      return !mirrored;
    default:
      return true;
  }
}

// The least image of a set of cells, for a symmetry that has no quicker way to find it.
template <Symmetry kSymmetry, class Cells>
Cells least_image(const Cells& cells) {
  using Bits = typename Cells::Bits;
  Bits least = ~Bits(0);
  const auto frame = Cells::template for_each_image<kSymmetry>(
      cells, cells, [&](const Bits& image, const Bits& /*same*/, bool /*transposed*/) {
        if (image < least) least = image;
      });
  return frame(least);
}

}  // namespace internal

}  // namespace sente
