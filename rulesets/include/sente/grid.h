// The grid kit, for games whose position is the set of a board's empty cells.
//
// A grid game writes its hooks once, with `auto` boards. The kit compiles them for four sizes of
// bitboard and moves each component to the smallest that holds it. It adds reading, printing, move
// names, splitting and symmetry. A board has:
//
//   a & b, a | b, a - b, a == b    set operations, on boards in the same frame
//   empty(), count()
//   first()                        the set of just its first cell: lowest row, then leftmost
//   first_row(), first_column()    that cell's place, from 0
//   rows(), columns()              enough to hold every cell
//   step(direction)                every cell moved by one; intersect the result with a board
//
// The game says `kSymmetry`, and gives `options`. Cells must interact only with those that share a
// side. It may give `live(board)`, the cells that can still matter, and the hooks complexity,
// bounds, relax and rank of sente/rules.h.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "sente/direction.h"
#include "sente/internal/framed_cells.h"
#include "sente/internal/grid_text.h"
#include "sente/internal/random_grid.h"
#include "sente/rules.h"

namespace sente {

// The empty set, in the frame of these cells.
template <class Board>
Board no_cells_of(const Board& cells) {
  return cells - Board(cells);
}

// Calls visit(cell) with the set of each single cell.
template <class Board, class Visit>
void for_each_cell(Board cells, Visit&& visit) {
  while (!cells.empty()) {
    const Board cell = cells.first();
    cells = cells - cell;
    visit(cell);
  }
}

// The cells that share a side with one of these.
template <class Board>
[[gnu::always_inline]] inline Board neighbours(const Board& cells) {
  return cells.step(Direction::kNorth) | cells.step(Direction::kSouth) |
         cells.step(Direction::kEast) | cells.step(Direction::kWest);
}

// Calls visit(region) with each set of cells that is connected by their sides.
template <class Board, class Visit>
void for_each_region(Board rest, Visit&& visit) {
  const Board links = rest & rest.step(Direction::kWest);
  const auto spread = [&](const Board& cells) { return (cells | neighbours(cells)) & rest; };
  while (!rest.empty()) {
    Board region = rest.first();
    for (Board before; region != before && region != rest;) {
      before = spread(spread(region.run_east(links)).run_east(links));
      region = spread(before);
    }
    rest = rest - region;
    visit(region);
  }
}

// The rules of Game on one type of board. It inherits the game's own hooks.
template <class Game, class Board = internal::LargeCells>
class GridRules : public Game {
  static constexpr bool kLarge = std::is_same_v<Board, internal::LargeCells>;
  static constexpr bool kSmall = std::is_same_v<Board, internal::SmallCells>;

 public:
  using Position = Board;

  explicit GridRules(const Game& game = {}) : Game(game) {}

  void split(Board rest, auto&& emit) const {
    if constexpr (requires(const Game& game) { game.live(rest); }) rest = this->live(rest);
    for_each_region(rest, emit);
  }
  static Board join(const Board& a, const Board& b) { return a | b; }
  static Normal<Board> normalise(const Board& board) {
    return board.template normal<Game::kSymmetry>();
  }

  static auto narrow(const Board& board) requires(!kSmall) {
    if constexpr (kLarge) {
      return board.as_medium();
    } else if constexpr (std::is_same_v<Board, internal::MediumCells>) {
      return board.as_word();
    } else {
      return board.as_small();
    }
  }
  auto narrower() const requires(!kSmall) {
    return GridRules<Game, typename decltype(narrow(Board()))::value_type>(
        static_cast<const Game&>(*this));
  }

  static Board read(std::string_view text) requires kLarge { return internal::read_grid(text); }
  static std::string print(const Board& board) requires kLarge {
    return internal::print_grid(board);
  }
  static std::string draw(const Board& board) requires kLarge { return internal::draw_grid(board); }
  static Diagram diagram(const Board& board) requires kLarge {
    return internal::diagram_of_grid(board);
  }
  static int size(const Board& board) requires kLarge { return board.count(); }
  static CellRules cell_rules() requires kLarge {
    return {"#.", false, true, true, Game::kSymmetry == Symmetry::kAll};
  }
  void cell_options(int rows, int columns, std::uint64_t cells, Player player,
                    auto&& emit) const requires kLarge {
    const internal::MediumCells board(internal::MediumFrame(cells, columns, rows));
    this->options(board, player, [&](const auto& option, const auto&... more) {
      emit(sizeof...(more) == 0 ? internal::low_word(option.frame().bits()) : UINT64_MAX);
    });
  }
  static Board generate(Random& random, int size) requires kLarge {
    return internal::read_grid(internal::random_grid(random, size, "."));
  }
  static std::string name_move(Board from, std::span<const Board> to) requires kLarge {
    for (const Board& left : to) from = from - left;
    return internal::name_cells(from);
  }
};

}  // namespace sente
