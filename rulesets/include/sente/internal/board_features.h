// What the kits show the learned move order: for each cell, a byte that tells what is around it.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "sente/direction.h"
#include "sente/internal/wide_bits.h"

namespace sente::internal {

// Gives each cell a byte, whose bit k says whether the cell is in sets[k]. This transposes blocks
// of 8x8 bits, which leaves the cells in another order, but always the same one.
template <class Bits>
auto bytes_of_cells(const std::array<Bits, 8>& sets) {
  constexpr std::size_t kWords = sizeof(Bits) / 8;
  auto words = std::bit_cast<std::array<std::uint64_t, 8 * kWords>>(sets);
  const auto exchange = [&](std::size_t distance, std::uint64_t mask)
      __attribute__((always_inline)) {
#pragma GCC unroll 16
    for (std::size_t low = 0; low < words.size(); ++low) {
      if ((low / kWords & distance) != 0) continue;
      std::uint64_t& high = words[low + distance * kWords];
      const std::uint64_t differ = (words[low] >> distance ^ high) & mask;
      high ^= differ;
      words[low] ^= differ << distance;
    }
  };
  exchange(1, 0x5555555555555555);
  exchange(2, 0x3333333333333333);
  exchange(4, 0x0f0f0f0f0f0f0f0f);
  return std::bit_cast<std::array<std::uint8_t, sizeof words>>(words);
}

template <class Cells>
typename Cells::Bits bits_of(const Cells& cells) {
  if constexpr (requires { cells.frame(); }) {
    return cells.frame().bits();
  } else {
    return std::bit_cast<typename Cells::Bits>(cells);
  }
}

// Each run of four cells in two sets that lie along a line.
template <class Bits>
auto line_features(Bits a, Bits b) {
  return bytes_of_cells<Bits>({a, a >> 1, a >> 2, a >> 3, b, b >> 1, b >> 2, b >> 3});
}

// Each square of four cells in two sets.
template <class Cells>
auto square_features(const Cells& a, const Cells& b) {
  using enum Direction;
  if ((a | b).step(kSouth).empty()) return line_features(bits_of(a), bits_of(b));
  const Cells above_a = a.step(kSouth);
  const Cells above_b = b.step(kSouth);
  return bytes_of_cells<typename Cells::Bits>(
      {bits_of(a), bits_of(a.step(kWest)), bits_of(above_a), bits_of(above_a.step(kWest)),
       bits_of(b), bits_of(b.step(kWest)), bits_of(above_b), bits_of(above_b.step(kWest))});
}

// Each cell with the one to its east, and with the one to its north, given the bits of their codes.
template <class Cells, std::size_t kPlanes>
auto piece_features(const std::array<Cells, kPlanes>& planes) {
  const auto beside = [&](Direction back) {
    std::array<typename Cells::Bits, 8> sets{};
    for (std::size_t k = 0; k < kPlanes; ++k) {
      sets[k] = bits_of(planes[k]);
      sets[k + 4] = bits_of(planes[k].step(back));
    }
    return bytes_of_cells(sets);
  };
  return std::array{beside(Direction::kWest), beside(Direction::kSouth)};
}

// The cells around each cell of a set. There is room for seven of the eight.
template <class Cells>
auto neighbour_features(const Cells& cells) {
  using enum Direction;
  const Cells above = cells.step(kSouth);
  const Cells below = cells.step(kNorth);
  const auto seen = [&](const Cells& others) { return bits_of(cells & others); };
  return bytes_of_cells<typename Cells::Bits>(
      {seen(cells), seen(above), seen(below), seen(cells.step(kEast)), seen(cells.step(kWest)),
       seen(above.step(kEast)), seen(above.step(kWest)), seen(below.step(kWest))});
}

}  // namespace sente::internal
