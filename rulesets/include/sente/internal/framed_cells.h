// Sets of cells that carry the width of their frame, so that any shape of board packs tightly: bit
// width * row + column. sente/grid.h describes the operations.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "sente/direction.h"
#include "sente/internal/small_cells.h"
#include "sente/internal/wide_bits.h"
#include "sente/rules.h"

namespace sente::internal {

// Any shape of up to 64 cells but a single line of 64, whose width would be too far to shift.
class WordFrame {
 public:
  using Bits = std::uint64_t;
  static constexpr int kCapacity = 64;

  constexpr WordFrame() = default;
  constexpr WordFrame(Bits bits, int width, int /*height*/) : bits_(bits), width_(width) {}

  friend constexpr bool operator==(WordFrame, WordFrame) = default;
  constexpr Bits bits() const { return bits_; }
  constexpr int width() const { return static_cast<int>(width_); }
  constexpr WordFrame with(Bits bits) const { return {bits, width(), 0}; }
  Bits first_column() const { return kFirstColumns[width_]; }

 private:
  static const std::array<Bits, kCapacity + 1> kFirstColumns;

  Bits bits_ = 0;
  std::int64_t width_ = 0;
};

// Up to 11x11, with the width in the seven bits that are left.
class MediumFrame {
 public:
  using Bits = Bits128;
  static constexpr int kCapacity = 121;

  constexpr MediumFrame() = default;
  constexpr MediumFrame(Bits bits, int width, int /*height*/)
      : packed_(bits | Bits{static_cast<unsigned>(width)} << kCapacity) {}

  friend constexpr bool operator==(MediumFrame, MediumFrame) = default;
  constexpr Bits bits() const { return packed_ & kCells; }
  constexpr int width() const { return static_cast<int>(packed_ >> kCapacity); }
  constexpr MediumFrame with(Bits bits) const {
    MediumFrame frame;
    frame.packed_ = (packed_ & ~kCells) | (bits & kCells);
    return frame;
  }
  Bits first_column() const { return kFirstColumns[width()]; }

 private:
  static constexpr Bits kCells = (Bits{1} << kCapacity) - 1;
  static const std::array<Bits, kCapacity + 1> kFirstColumns;

  Bits packed_ = 0;
};

// Boards as people give them, which keep their height to be printed and drawn.
class LargeFrame {
 public:
  using Bits = Bits512;
  static constexpr int kCapacity = 512;

  constexpr LargeFrame() = default;
  constexpr LargeFrame(const Bits& bits, int width, int height)
      : bits_(bits), width_(width), height_(height) {}

  friend constexpr bool operator==(const LargeFrame&, const LargeFrame&) = default;
  constexpr const Bits& bits() const { return bits_; }
  constexpr int width() const { return width_; }
  constexpr int height() const { return height_; }
  constexpr LargeFrame with(const Bits& bits) const { return {bits, width_, height_}; }
  const Bits& first_column() const { return kFirstColumns[width_]; }

 private:
  static const std::array<Bits, kCapacity + 1> kFirstColumns;

  Bits bits_;
  std::int32_t width_ = 0;
  std::int32_t height_ = 0;
};

template <class Frame>
class FramedCells {
 public:
  using Bits = typename Frame::Bits;
  static constexpr int kMaxSide = Frame::kCapacity;

  constexpr FramedCells() = default;
  constexpr explicit FramedCells(const Frame& frame) : frame_(frame) {}

  const Frame& frame() const { return frame_; }

  bool empty() const { return bits() == Bits(0); }
  int count() const { return count_bits(bits()); }
  FramedCells first() const { return with(only_lowest(bits())); }
  int first_row() const { return lowest_bit(bits()) / width(); }
  int first_column() const { return lowest_bit(bits()) % width(); }
  int rows() const { return empty() ? 0 : highest_bit(bits()) / width() + 1; }
  int columns() const { return width(); }

  friend constexpr bool operator==(const FramedCells&, const FramedCells&) = default;
  FramedCells operator&(const FramedCells& other) const { return with(bits() & other.bits()); }
  FramedCells operator|(const FramedCells& other) const { return with(bits() | other.bits()); }
  FramedCells operator-(const FramedCells& other) const { return with(bits() & ~other.bits()); }

  [[gnu::always_inline]] FramedCells step(Direction direction) const {
    switch (direction) {
      case Direction::kNorth:
        return with(bits() << width());
      case Direction::kSouth:
        return with(bits() >> width());
      case Direction::kEast:
        return with(bits() << 1 & ~frame_.first_column());
      default:
        return with((bits() & ~frame_.first_column()) >> 1);
    }
  }

  // With all that they reach eastwards through `links`, the cells that have a neighbour there. A
  // carry runs along each row.
  FramedCells run_east(const FramedCells& links) const {
    return with(bits() | ((links.bits() + (bits() & links.bits())) ^ links.bits()));
  }

  FramedCells first_lines(Axis axis, int count) const {
    if (axis == Axis::kRows) return with(low_bits(std::min(count * width(), kMaxSide)));
    Bits lines(0);
    for (int i = 0; i < std::min(count, width()); ++i) lines = lines | frame_.first_column() << i;
    return with(lines);
  }
  FramedCells lowered(Axis axis, int lines) const {
    return with(bits() >> (axis == Axis::kRows ? lines * width() : lines));
  }

  FramedCells raised(Axis axis, int lines) const {
    return with(bits() << (axis == Axis::kRows ? lines * width() : lines));
  }
  FramedCells cornered() const {
    const Bits low = bits() >> first_row() * width();
    return with(low >> lowest_bit(occupied_columns(low)));
  }

  std::optional<SmallCells> as_small() const {
    const Box box = bounding_box();
    if (box.height > 8 || box.width > 8) return std::nullopt;
    return SmallCells(low_word(repacked(box, 8)));
  }
  // Two sets that keep their places beside each other.
  static std::optional<PerPlayer<SmallCells>> as_small(const FramedCells& a, const FramedCells& b) {
    const Box box = (a | b).bounding_box();
    if (box.height > 8 || box.width > 8) return std::nullopt;
    return {{SmallCells(low_word(a.repacked(box, 8))), SmallCells(low_word(b.repacked(box, 8)))}};
  }
  std::optional<FramedCells<WordFrame>> as_word() const {
    const Box box = bounding_box();
    if (box.height * box.width > WordFrame::kCapacity || box.height + box.width > 64)
      return std::nullopt;
    // What fits 8x8 is about to go there, so it takes that width now.
    const int stride = box.height <= 8 && box.width <= 8 ? 8 : box.width;
    return FramedCells<WordFrame>(WordFrame(low_word(repacked(box, stride)), stride, box.height));
  }

  std::optional<FramedCells<MediumFrame>> as_medium() const {
    const Box box = bounding_box();
    if (box.height * box.width > MediumFrame::kCapacity) return std::nullopt;
    const auto packed = static_cast<Bits128>(repacked(box, box.width));
    return FramedCells<MediumFrame>(MediumFrame(packed, box.width, box.height));
  }

  template <Symmetry kSymmetry>
  Normal<FramedCells> normal() const {
    if constexpr (!has_both_mirrors(kSymmetry)) return {least_image<kSymmetry>(*this)};
    const Box box = bounding_box();
    const Bits packed = repacked(box, box.width);
    // Transposing is slow, and a square meets its transpose only early in a game.
    const bool tries_both = box.height == box.width && count() + box.width >= box.width * box.width;
    if (kSymmetry == Symmetry::kReflections || (box.height <= box.width && !tries_both)) {
      return {least_reflection(packed, box.height, box.width)};
    }
    const FramedCells turned = least_reflection(transposed(packed, box), box.width, box.height);
    if (tries_both) {
      const FramedCells upright = least_reflection(packed, box.height, box.width);
      if (!(turned.bits() < upright.bits())) return {upright};
    }
    return {turned, kSymmetry == Symmetry::kTransposeNegates};
  }

  // As for SmallCells.
  template <Symmetry kSymmetry>
  static auto for_each_image(const FramedCells& a, const FramedCells& b, auto&& visit) {
    constexpr bool kTransposes = exchanges_axes(kSymmetry);
    constexpr bool kEvery = has_both_mirrors(kSymmetry);
    const Box box = (a | b).bounding_box();
    const Bits x = a.repacked(box, box.width);
    const Bits y = b.repacked(box, box.width);
    const int width = kTransposes ? std::max(box.height, box.width) : box.width;
    const int height = box.height + box.width - width;
    const auto reflect = [&](const Bits& p, const Bits& q, bool turned) {
      const int spare = kBits - height * width;
      if (kEvery || has_map(kSymmetry, turned, false, false)) visit(p, q, turned);
      if (kEvery || has_map(kSymmetry, turned, true, true)) {
        visit(reversed(p) >> spare, reversed(q) >> spare, turned);
      }
      if (kEvery && height == 1) return;
      const Bits flipped_p = flipped(p, height, width);
      const Bits flipped_q = flipped(q, height, width);
      if (kEvery || has_map(kSymmetry, turned, false, true)) visit(flipped_p, flipped_q, turned);
      if (kEvery || has_map(kSymmetry, turned, true, false)) {
        visit(reversed(flipped_p) >> spare, reversed(flipped_q) >> spare, turned);
      }
    };
    if (width == box.width) reflect(x, y, false);
    if (kTransposes && width == box.height) reflect(transposed(x, box), transposed(y, box), true);
    return [=](const Bits& bits) { return FramedCells(Frame(bits, width, height)); };
  }

 private:
  static constexpr int kBits = 8 * sizeof(Bits);

  struct Box {
    int row = 0;
    int column = 0;
    int height = 1;
    int width = 1;
  };

  decltype(auto) bits() const { return frame_.bits(); }
  int width() const { return frame_.width(); }
  FramedCells with(const Bits& bits) const { return FramedCells(frame_.with(bits)); }
  static Bits low_bits(int count) { return count == 0 ? Bits(0) : ~Bits(0) >> (kBits - count); }

  Bits occupied_columns(Bits cells) const {
    for (int done = width(); done < kMaxSide; done *= 2) cells = cells | cells >> done;
    return cells & low_bits(width());
  }

  Box bounding_box() const {
    if (empty()) return {};
    const int row = first_row();
    const int height = rows() - row;
    const Bits folded = occupied_columns(bits());
    const int column = lowest_bit(folded);
    return {row, column, height, highest_bit(folded) + 1 - column};
  }

  // The box, moved to the corner, with rows `stride` bits apart.
  Bits repacked(const Box& box, int stride) const {
    Bits rest = bits() >> (box.row * width() + box.column);
    if (stride == width()) return rest;
    const Bits row_mask = low_bits(box.width);
    Bits packed(0);
    for (int row = 0; row < box.height; ++row, rest = rest >> width()) {
      packed = packed | (rest & row_mask) << row * stride;
    }
    return packed;
  }

  static Bits transposed(Bits rest, const Box& box) {
    Bits turned(0);
    for (; rest != Bits(0); rest = rest & ~only_lowest(rest)) {
      const int bit = lowest_bit(rest);
      turned = turned | Bits(1) << (bit % box.width * box.height + bit / box.width);
    }
    return turned;
  }

  static Bits flipped(Bits rest, int height, int width) {
    const Bits row_mask = low_bits(width);
    Bits rows(0);
    for (int row = 0; row < height; ++row, rest = rest >> width) {
      rows = rows << width | (rest & row_mask);
    }
    return rows;
  }

  static FramedCells least_reflection(const Bits& packed, int height, int width) {
    const Bits upturned = flipped(packed, height, width);
    const int spare = kBits - height * width;
    const Bits least =
        std::min({packed, upturned, reversed(packed) >> spare, reversed(upturned) >> spare});
    return FramedCells(Frame(least, width, height));
  }

  Frame frame_;
};

using WordCells = FramedCells<WordFrame>;
using MediumCells = FramedCells<MediumFrame>;
using LargeCells = FramedCells<LargeFrame>;

}  // namespace sente::internal
