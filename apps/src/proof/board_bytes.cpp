#include "proof/board_bytes.h"

#include <array>
#include <bit>

#include "sente/internal/stone_board.h"
#include "sente/strip.h"

namespace sente::app {
namespace {

using internal::Bits128;
using Words512 = std::array<std::uint64_t, 8>;

// The cells that are empty or hold the player's piece. Every kit counts from the bottom left.
using CellSets = PerPlayer<Words512>;

struct Frame {
  explicit Frame(const std::string& rows)
      : width(static_cast<int>(std::min(rows.find('|'), rows.size()))),
        height((static_cast<int>(rows.size()) + 1) / (width + 1)) {}

  void for_each_cell(auto visit) const {
    unsigned bit = 0;
    for (int row = height - 1; row >= 0; --row) {
      for (int column = 0; column < width; ++column) visit(row * (width + 1) + column, bit++);
    }
  }

  int width;
  int height;
};

Bits128 low_half(const Words512& words) { return Bits128{words[1]} << 64 | words[0]; }
Words512 words_of(const internal::MediumCells& cells) {
  const Bits128 bits = cells.frame().bits();
  return {static_cast<std::uint64_t>(bits), static_cast<std::uint64_t>(bits >> 64)};
}

CellSets sets_of(BoardKit kit, const internal::Bytes& bytes) {
  if (kit == BoardKit::kStrip) {
    const auto strip = internal::from_bytes<Strip<std::uint64_t>>(bytes);
    return {{strip.left}, {strip.right}};
  }
  if (kit == BoardKit::kStones) {
    const auto board = internal::from_bytes<internal::LargeStones>(bytes);
    return {words_of(board.cells() - board.stones(Player::kRight)),
            words_of(board.cells() - board.stones(Player::kLeft))};
  }
  const auto empty =
      std::bit_cast<Words512>(internal::from_bytes<internal::LargeCells>(bytes).frame().bits());
  return {empty, empty};
}

}  // namespace

internal::Bytes board_bytes(BoardKit kit, const std::string& rows) {
  const Frame frame(rows);
  const char* letters = rows.data();
  Words512 left{};
  Words512 right{};
  frame.for_each_cell([&](int cell, unsigned bit) {
    left[bit / 64] |= std::uint64_t{letters[cell] == '.' || letters[cell] == 'x'} << bit % 64;
    right[bit / 64] |= std::uint64_t{letters[cell] == '.' || letters[cell] == 'o'} << bit % 64;
  });
  if (kit == BoardKit::kStrip) return internal::to_bytes(Strip<std::uint64_t>{left[0], right[0]});
  if (kit == BoardKit::kGrid) {
    return internal::to_bytes(internal::LargeCells(
        internal::LargeFrame(std::bit_cast<internal::Bits512>(left), frame.width, frame.height)));
  }
  const auto cells = [&](const auto& words) {
    return internal::MediumCells(internal::MediumFrame(low_half(words), frame.width, frame.height));
  };
  return internal::to_bytes(internal::LargeStones(cells(left), cells(right)));
}

std::string board_rows(BoardKit kit, const internal::Bytes& bytes, std::string like) {
  const CellSets sets = sets_of(kit, bytes);
  Frame(like).for_each_cell([&](int cell, unsigned bit) {
    const auto has = [&](const Words512& set) { return set[bit / 64] >> bit % 64 & 1; };
    like[cell] = "#xo."[has(sets.left) + 2 * has(sets.right)];
  });
  return like;
}

}  // namespace sente::app
