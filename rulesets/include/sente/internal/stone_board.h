// A board of stones as two sets of cells. sente/stones.h describes the operations.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sente/internal/framed_cells.h"
#include "sente/rows.h"
#include "sente/rules.h"

namespace sente::internal {

// Each player's set holds that player's stones and the empty cells.
template <class Cells>
class StoneBoard {
 public:
  constexpr StoneBoard() = default;
  constexpr StoneBoard(const Cells& left, const Cells& right) : left_(left), right_(right) {}

  friend constexpr bool operator==(const StoneBoard&, const StoneBoard&) = default;
  StoneBoard operator|(const StoneBoard& other) const {
    return {left_ | other.left_, right_ | other.right_};
  }

  Cells cells() const { return left_ | right_; }
  Cells empty_cells() const { return left_ & right_; }
  Cells stones(Player player) const {
    return player == Player::kLeft ? left_ - right_ : right_ - left_;
  }

  StoneBoard with_stones(Player player, const Cells& set) const {
    return player == Player::kLeft ? StoneBoard(left_ | set, right_ - set)
                                   : StoneBoard(left_ - set, right_ | set);
  }
  StoneBoard with_empty(const Cells& set) const { return {left_ | set, right_ | set}; }
  StoneBoard only(const Cells& set) const { return {left_ & set, right_ & set}; }
  StoneBoard without(const Cells& set) const { return {left_ - set, right_ - set}; }

  std::optional<StoneBoard<SmallCells>> as_small() const {
    const auto both = Cells::as_small(left_, right_);
    return both ? std::optional(StoneBoard<SmallCells>(both->left, both->right)) : std::nullopt;
  }

  template <Symmetry kSymmetry, bool kSwapNegates>
  Normal<StoneBoard> normal() const {
    if (cells().empty()) return {};
    using Bits = typename Cells::Bits;
    Bits least_left = ~Bits{0};
    Bits least_right = ~Bits{0};
    bool negated = false;
    const auto frame = Cells::template for_each_image<kSymmetry>(
        left_, right_, [&](Bits left, Bits right, bool transposed) {
          const bool swapped = kSwapNegates && right < left;
          const Bits first = swapped ? right : left;
          const Bits second = swapped ? left : right;
          const bool less =
              (first < least_left) | ((first == least_left) & (second <= least_right));
          // A mask, since the compiler would make a branch of it that cannot be predicted.
          const Bits mask = Bits{0} - less;
          least_left ^= (least_left ^ first) & mask;
          least_right ^= (least_right ^ second) & mask;
          const bool negates = swapped != (transposed && kSymmetry == Symmetry::kTransposeNegates);
          negated ^= (negated ^ negates) & less;
        });
    return {{frame(least_left), frame(least_right)}, negated};
  }

 private:
  Cells left_;
  Cells right_;
};

using LargeStones = StoneBoard<MediumCells>;

// The cells that hold one of these letters. There must be at most 121 cells in all.
MediumCells cells_holding(const Rows& rows, std::string_view letters);
LargeStones read_stones(std::string_view text, std::string_view letters);
// Without any rows at the top that are wholly blocked.
Rows rows_of(const LargeStones& board);
std::string random_stones(Random& random, int size, std::string_view letters);
// Where the player's stone came from and went, and after a '/' what was blocked.
std::string name_stone_move(const LargeStones& from, std::span<const LargeStones> to,
                            Player player);

}  // namespace sente::internal
