// Cram: either player places a domino, either way round.
#include <array>
#include <cstdlib>
#include <optional>

#include "built_in.h"
#include "sente/grid.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {

using enum Direction;

struct Cram {
  static constexpr bool kImpartial = true;
  static constexpr Symmetry kSymmetry = Symmetry::kAll;

  static void options(const auto& board, Player /*player*/, auto&& emit) {
    for_each_cell(board & board.step(kSouth),
                  [&](const auto& cell) { emit(board - cell - cell.step(kNorth)); });
    for_each_cell(board & board.step(kWest),
                  [&](const auto& cell) { emit(board - cell - cell.step(kEast)); });
  }

  // A single line has few followers, however long it is.
  static int complexity(const auto& board) {
    const int upright = (board & board.step(kSouth)).count();
    const int level = (board & board.step(kWest)).count();
    return upright == 0 || level == 0 ? 1 : 2 * (upright + level);
  }

  // Of several dead ends at one cell, only one can ever be covered, and it does not matter which.
  static auto live(const auto& board) {
    const auto above = board & board.step(kNorth);
    const auto below = board & board.step(kSouth);
    const auto right = board & board.step(kEast);
    const auto left = board & board.step(kWest);
    const auto upright = above | below;
    const auto level = right | left;
    // The cells that have a dead end on each side.
    const auto north = (above - below - level).step(kSouth);
    const auto south = (below - above - level).step(kNorth);
    const auto east = (right - left - upright).step(kWest);
    const auto west = (left - right - upright).step(kEast);
    return (upright | level) - (south & north).step(kSouth) - (east & (north | south)).step(kEast) -
           (west & (north | south | east)).step(kWest);
  }

  // If a half turn maps the board to itself and no domino touches its image, the second player
  // wins by copying.
  template <class Board>
  static std::optional<bool> is_zero(const Board& board) {
    if (board.count() % 2 != 0) return std::nullopt;
    std::array<int, 8 * sizeof(Board)> rows;
    std::array<int, 8 * sizeof(Board)> columns;
    int last = -1;
    for_each_cell(board, [&](const Board& cell) {
      rows[++last] = cell.first_row();
      columns[last] = cell.first_column();
    });
    for (int cell = 0, image = last; cell < image; ++cell, --image) {
      if (rows[cell] + rows[image] != rows[0] + rows[last] ||
          columns[cell] + columns[image] != columns[0] + columns[last] ||
          rows[image] - rows[cell] + std::abs(columns[image] - columns[cell]) == 1) {
        return std::nullopt;
      }
    }
    return true;
  }
};

}  // namespace

void add_cram(Catalogue& catalogue) {
  catalogue.add(
      {.name = "cram",
       .summary = "Either player places dominoes on a grid, either way round",
       .rules =
           "Either player covers two empty cells that share a side. Whoever cannot move loses.",
       .syntax = "RxC for R rows by C columns; or the rows, top first, joined by | or newlines, "
                 "with . for an empty cell and # for a blocked one. Rows times columns may be at "
                 "most 512.",
       .example = "3x4"},
      make_ruleset("cram", GridRules<Cram>()));
}

}  // namespace sente::games
