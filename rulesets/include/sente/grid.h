// The grid kit, for games whose position is the set of a board's empty cells.
//
// A grid game writes its hooks once, with `auto` boards. The kit compiles them for four sizes of
// bitboard and moves each component to the smallest that holds it. It adds reading, printing, move
// names and splitting.
//
// The kit assumes two things, which the check tests: a shifted board is the same game, and cells
// interact only through their sides. Give `normalise` or `touching` where that is not so.
//
// A board has:
//
//   a & b, a | b, a - b, a == b    set operations, on boards in the same frame
//   empty(), count()
//   first()                        the set of just its first cell: lowest row, then leftmost
//   first_row(), first_column()    that cell's place, from 0
//   rows(), columns()              enough to hold every cell
//   step(direction)                every cell moved by one; intersect the result with a board
//
// The game gives `options`. It may also give any hook of sente/rules.h, and these:
//
//   kSymmetry              a claim: the turns and mirrors that keep the game (sente/direction.h)
//   touching(board, set)   a claim: the cells that interact with these
//   live(board)            a claim: the cells that can still matter
//   lead(board, player)    a hint, to order moves: how far ahead the player is, in kMoveWorth
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "sente/direction.h"
#include "sente/internal/board_features.h"
#include "sente/internal/framed_cells.h"
#include "sente/internal/grid_text.h"
#include "sente/internal/kit.h"
#include "sente/internal/random_grid.h"
#include "sente/rows.h"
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

template <class Game, class Board = internal::LargeCells>
class GridRules;

namespace internal {

// Calls visit(group) with each set of cells that is closed under touched(cells).
template <class Cells>
[[gnu::always_inline]] inline void for_each_group(Cells rest, const auto& touched, auto&& visit) {
  while (!rest.empty()) {
    Cells group = rest.first();
    for (Cells before; group != before && group != rest;) {
      before = group | (touched(group) & rest);
      group = before | (touched(before) & rest);
    }
    rest = rest - group;
    visit(group);
  }
}

// Rows of '#' that are just enough for these cells.
Rows blocked_rows(const auto& cells) {
  return Rows(std::max(1, cells.rows()), std::string(std::max(1, cells.columns()), '#'));
}

void write_cells(Rows& rows, const auto& cells, char letter) {
  for_each_cell(cells, [&](const auto& cell) {
    rows[rows.size() - 1 - cell.first_row()][cell.first_column()] = letter;
  });
}

template <class Game>
constexpr Symmetry symmetry_of() {
  if constexpr (!has_member::normalise<Game> && HasSymmetry<Game>) {
    return Game::kSymmetry;
  } else {
    return Symmetry::kNone;
  }
}

constexpr CellRules cell_rules_of(std::string_view letters, Symmetry symmetry) {
  return {.letters = letters,
          .mirrors = has_map(symmetry, false, true, false),
          .flips = has_map(symmetry, false, false, true),
          .transposes = symmetry == Symmetry::kAll,
          .half_turns = symmetry == Symmetry::kHalfTurn,
          .quarter_turns = symmetry == Symmetry::kRotations};
}

template <class Game, class Board, class Cells>
concept Touching = requires(const Game& game, Board board, Cells cells) {
  { game.touching(board, cells) } -> std::convertible_to<Cells>;
};

inline constexpr std::string_view kCellSplitRemedy =
    "the kit splits a board between cells that do not touch; give touching(board, cells), which "
    "returns every cell that can interact with these (the whole board is always right)";
inline constexpr std::string_view kCellSymmetryRemedy =
    "remove kSymmetry, or give a smaller one, such as Symmetry::kRotations or "
    "Symmetry::kMirrorLeftRight; if even a shift changes the game, give a normalise that returns "
    "the board as it is";

// The game, with the kit's hooks in front of its own.
template <class Game, class Board>
class GridKit : public Game {
  static constexpr bool kLarge = std::is_same_v<Board, LargeCells>;
  static constexpr bool kSplits =
      !has_member::split<Game> && (Touching<Game, Board, Board> || !has_member::touching<Game>);
  static constexpr bool kShifts = !has_member::normalise<Game>;
  static constexpr bool kNarrows = kShifts && !std::is_same_v<Board, SmallCells>;

 public:
  using Position = Board;
  using GameInKit = Game;
  static constexpr bool kTouches = Touching<Game, Board, Board>;
  static constexpr Kit kKit{"grid", "kSymmetry touching live lead", "narrow narrower cell_options",
                            kCellSplitRemedy, kCellSymmetryRemedy};

  explicit GridKit(const Game& game) : Game(game) {}

  void split(Board rest, auto&& emit) const requires kSplits {
    if constexpr (requires(const Game& game) { game.live(rest); }) rest = this->live(rest);
    if constexpr (kTouches) {
      for_each_group(
          rest, [&](const Board& cells) -> Board { return this->touching(rest, cells); }, emit);
    } else {
      for_each_region(rest, emit);
    }
  }
  static auto kit_features(const Board& board) { return neighbour_features(board); }
  static Board join(const Board& a, const Board& b) requires kSplits { return a | b; }
  static Normal<Board> normalise(const Board& board) requires kShifts {
    return board.template normal<symmetry_of<Game>()>();
  }

  static auto narrow(const Board& board) requires kNarrows {
    if constexpr (kLarge) {
      return board.as_medium();
    } else if constexpr (std::is_same_v<Board, MediumCells>) {
      return board.as_word();
    } else {
      return board.as_small();
    }
  }
  auto narrower() const requires kNarrows {
    return GridRules<Game, typename decltype(narrow(Board()))::value_type>(
        static_cast<const Game&>(*this));
  }
  static std::string print_narrow(const Board& board) {
    Rows rows = blocked_rows(board);
    write_cells(rows, board, '.');
    return print_rows(rows);
  }

  static Board read(std::string_view text) requires kLarge { return read_grid(text); }
  static std::string print(const Board& board) requires kLarge { return print_grid(board); }
  static std::string draw(const Board& board) requires kLarge { return draw_grid(board); }
  static Diagram diagram(const Board& board) requires kLarge { return diagram_of_grid(board); }
  static int size(const Board& board) requires kLarge { return board.count(); }
  static CellRules cell_rules() requires(kLarge && !OwnRead<Game, Board>) {
    return cell_rules_of("#.", symmetry_of<Game>());
  }
  // The quick census splits at the sides of cells by itself.
  void cell_options(int rows, int columns, std::uint64_t cells, Player player, auto&& emit) const
      requires(kLarge&& kSplits&& kShifts && !kTouches) {
    const MediumCells board(MediumFrame(cells, columns, rows));
    this->options(board, player, [&]<class... Parts>(const Parts&... parts) {
      if constexpr (kIsOnePosition<MediumCells, Parts...>) {
        emit(low_word(parts.frame().bits())...);
      } else {
        emit(UINT64_MAX);
      }
    });
  }
  static Board generate(Random& random, int size) requires kLarge {
    return read_grid(random_grid(random, size, "."));
  }
  static std::string name_move(Board from, std::span<const Board> to) requires kLarge {
    for (const Board& left : to) from = from - left;
    return internal::name_cells(from);
  }
};

}  // namespace internal

// The rules of Game on one type of board.
template <class Game, class Board>
class GridRules : public internal::WithOwnHooks<internal::GridKit<Game, Board>,
                                                std::is_same_v<Board, internal::LargeCells>> {
 public:
  explicit GridRules(const Game& game = {}) : GridRules::WithOwnHooks(game) {}
};

}  // namespace sente
