// A set of cells within 8x8, in one word. sente/grid.h describes the operations.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "sente/direction.h"
#include "sente/internal/bits.h"
#include "sente/rules.h"

namespace sente::internal {

class SmallCells {
 public:
  using Bits = std::uint64_t;
  static constexpr int kMaxSide = 8;

  constexpr SmallCells() = default;
  // Bit 8 * row + column.
  constexpr explicit SmallCells(std::uint64_t bits) : bits_(bits) {}

  constexpr bool empty() const { return bits_ == 0; }
  int count() const { return popcount(bits_); }
  constexpr SmallCells first() const { return SmallCells(bits_ & -bits_); }
  int first_row() const { return __builtin_ctzll(bits_) / 8; }
  int first_column() const { return __builtin_ctzll(bits_) % 8; }
  int rows() const { return (64 - std::countl_zero(bits_) + 7) / 8; }
  int columns() const { return 32 - std::countl_zero(occupied_columns(bits_)); }

  friend constexpr bool operator==(SmallCells, SmallCells) = default;
  constexpr SmallCells operator&(SmallCells other) const { return SmallCells(bits_ & other.bits_); }
  constexpr SmallCells operator|(SmallCells other) const { return SmallCells(bits_ | other.bits_); }
  constexpr SmallCells operator-(SmallCells other) const {
    return SmallCells(bits_ & ~other.bits_);
  }

  constexpr SmallCells step(Direction direction) const {
    switch (direction) {
      case Direction::kNorth:
        return SmallCells(bits_ << 8);
      case Direction::kSouth:
        return SmallCells(bits_ >> 8);
      case Direction::kEast:
        return SmallCells(bits_ << 1 & ~kFirstColumn);
      default:
        return SmallCells((bits_ & ~kFirstColumn) >> 1);
    }
  }

  // As for FramedCells.
  constexpr SmallCells run_east(SmallCells links) const {
    return SmallCells(bits_ | ((links.bits_ + (bits_ & links.bits_)) ^ links.bits_));
  }

  constexpr SmallCells first_lines(Axis axis, int count) const {
    if (count >= 8) return SmallCells(~std::uint64_t{0});
    return SmallCells(axis == Axis::kRows ? (std::uint64_t{1} << 8 * count) - 1
                                          : kFirstColumn * ((1U << count) - 1));
  }
  constexpr SmallCells lowered(Axis axis, int lines) const {
    return SmallCells(bits_ >> (axis == Axis::kRows ? 8 * lines : lines));
  }

  constexpr SmallCells raised(Axis axis, int lines) const {
    return SmallCells(bits_ << (axis == Axis::kRows ? 8 * lines : lines));
  }
  SmallCells cornered() const {
    return SmallCells(bits_ >> (8 * first_row() + __builtin_ctz(occupied_columns(bits_))));
  }

  template <Symmetry kSymmetry>
  Normal<SmallCells> normal() const {
    if (empty()) return {*this};
    if constexpr (!has_both_mirrors(kSymmetry)) return {least_image<kSymmetry>(*this)};
    const std::uint32_t occupied = occupied_columns(bits_);
    const int left = __builtin_ctz(occupied);
    const std::uint64_t corner = bits_ >> (8 * first_row() + left);
    const int height = SmallCells(corner).rows();
    const int width = 32 - __builtin_clz(occupied) - left;
    // Only a square box has to try both ways round.
    constexpr bool kTransposes = kSymmetry != Symmetry::kReflections;
    constexpr std::uint64_t kNone = ~std::uint64_t{0};
    const std::uint64_t upright =
        !kTransposes || height <= width ? least_reflection(corner, height, width) : kNone;
    const std::uint64_t turned = kTransposes && height >= width
                                     ? least_reflection(transposed(corner), width, height)
                                     : kNone;
    return {SmallCells(std::min(upright, turned)),
            kSymmetry == Symmetry::kTransposeNegates && turned < upright};
  }

  // Calls visit(a's bits, b's bits, transposed) with the pair's images under the symmetry, moved to
  // the corner. If it exchanges the axes, images that are taller than wide are left out. Returns
  // what makes cells of such bits. One of the sets must have a cell.
  template <Symmetry kSymmetry>
  [[gnu::always_inline]] static auto for_each_image(SmallCells a, SmallCells b, auto&& visit) {
    constexpr bool kTransposes = exchanges_axes(kSymmetry);
    constexpr bool kEvery = has_both_mirrors(kSymmetry);
    const std::uint32_t occupied = occupied_columns((a | b).bits_);
    const int left = __builtin_ctz(occupied);
    const int corner = 8 * (a | b).first_row() + left;
    const Bits x = a.bits_ >> corner;
    const Bits y = b.bits_ >> corner;
    const int height = SmallCells(x | y).rows();
    const int width = 32 - __builtin_clz(occupied) - left;
    const auto reflect = [&](Bits p, Bits q, int rows, int columns, bool turned)
        __attribute__((always_inline)) {
      const Bits mirrored_p = reverse_each_byte(p) >> (8 - columns);
      const Bits mirrored_q = reverse_each_byte(q) >> (8 - columns);
      const auto flipped = [&](Bits bits) { return __builtin_bswap64(bits) >> 8 * (8 - rows); };
      if (kEvery || has_map(kSymmetry, turned, false, false)) visit(p, q, turned);
      if (kEvery || has_map(kSymmetry, turned, true, false)) visit(mirrored_p, mirrored_q, turned);
      if (kEvery || has_map(kSymmetry, turned, false, true)) visit(flipped(p), flipped(q), turned);
      if (kEvery || has_map(kSymmetry, turned, true, true)) {
        visit(flipped(mirrored_p), flipped(mirrored_q), turned);
      }
    };
    if (!kTransposes || height <= width) reflect(x, y, height, width, false);
    if (kTransposes && height >= width) reflect(transposed(x), transposed(y), width, height, true);
    return [](Bits bits) { return SmallCells(bits); };
  }

 private:
  static constexpr std::uint64_t kFirstColumn = 0x0101010101010101;

  static constexpr std::uint32_t occupied_columns(std::uint64_t bits) {
    bits |= bits >> 32;
    bits |= bits >> 16;
    return (bits | bits >> 8) & 0xff;
  }
  static constexpr std::uint64_t transposed(std::uint64_t bits) {
    bits = swap_bits(bits, 0x00aa00aa00aa00aa, 7);
    bits = swap_bits(bits, 0x0000cccc0000cccc, 14);
    return swap_bits(bits, 0x00000000f0f0f0f0, 28);
  }
  static constexpr std::uint64_t least_reflection(std::uint64_t bits, int height, int width) {
    const std::uint64_t mirrored = reverse_each_byte(bits) >> (8 - width);
    const int drop = 8 * (8 - height);
    return std::min(std::min(bits, mirrored),
                    std::min(__builtin_bswap64(bits), __builtin_bswap64(mirrored)) >> drop);
  }

  std::uint64_t bits_ = 0;
};

}  // namespace sente::internal
