#include <string>

#include "built_in.h"
#include "sente/error.h"
#include "sente/make_ruleset.h"
#include "sente/stones.h"

namespace sente::games {
namespace {

using enum Direction;

struct FoxAndGeese {
  static constexpr bool kLoopy = true;
  using Position = internal::LargeStones;

  static void options(const Position& board, Player player, auto&& emit) {
    for_each_cell(board.stones(player), [&](const auto& from) {
      const auto beside = from.step(kEast) | from.step(kWest);
      const auto ahead = beside.step(kNorth);
      const auto steps = player == Player::kLeft ? ahead : ahead | beside.step(kSouth);
      for_each_cell(steps & board.empty_cells(),
                    [&](const auto& to) { emit(board.with_empty(from).with_stones(player, to)); });
    });
  }

  // A size stands for the usual start, and not for an empty board.
  static Position read(std::string_view text) {
    Rows rows = internal::rows_of(internal::read_stones(text, "#.xo"));
    if (!read_grid_size(text)) return internal::read_stones(text, "#.xo");
    const std::size_t width = rows.front().size();
    if (rows.size() < 2 || width < 2) {
      throw InputError("the usual start needs at least two rows and two columns");
    }
    for (std::size_t column = 0; column < width; column += 2) rows.back()[column] = 'x';
    const std::size_t middle = (width - 1) / 2;
    rows.front()[middle + (middle + rows.size() - 1) % 2] = 'o';
    return internal::read_stones(join_rows(rows), "#.xo");
  }

  static std::string print(const Position& board) { return join_rows(internal::rows_of(board)); }
  static std::string draw(const Position& board) { return draw_rows(internal::rows_of(board)); }
  static Diagram diagram(const Position& board) {
    return diagram_of_rows(internal::rows_of(board));
  }
  static int size(const Position& board) { return board.cells().count(); }
  static std::string name_move(const Position& from, std::span<const Position> to, Player player) {
    return internal::name_stone_move(from, to, player);
  }
  static Position generate(Random& random, int size) {
    constexpr int kMostCells = 12;
    return internal::read_stones(
        internal::random_stones(random, std::min(size, kMostCells), "#.xo"), "#.xo");
  }
};

}  // namespace

void add_fox_and_geese(Catalogue& catalogue) {
  catalogue.add(
      {.name = "fox-and-geese",
       .summary = "Geese step up the board, and try to trap a fox that steps either way (loopy)",
       .rules = "Left moves a goose one step diagonally up the board, and Right moves a fox one "
                "step diagonally in any direction, into an empty cell. Nothing is captured. "
                "Whoever cannot move loses, so the fox wins by getting past the geese.",
       .syntax = "The rows, top first, joined by | or newlines, with . for an empty cell, # for a "
                 "blocked one, x for a goose and o for a fox. RxC is the usual start: geese on "
                 "a1, c1 and so on, and the fox in the middle of the top row. Rows times columns "
                 "may be at most 121.",
       .example = "6x6"},
      make_ruleset("fox-and-geese", FoxAndGeese()));
}

}  // namespace sente::games
