// The stone kit, for grid games in which a cell is blocked, empty, or holds a player's stone.
//
// A stone game writes its hooks once, with `auto` boards. The kit compiles them for boards of 121
// cells and for 8x8, and moves each component to the smaller if it fits. It adds reading, printing,
// move names and splitting. For more than two kinds of piece, see sente/pieces.h.
//
// The kit assumes two things, which the check tests: a shifted board is the same game, and cells
// interact only through their sides. Give `normalise` or `touching` where that is not so.
//
// Sets of cells are those of sente/grid.h. A board has:
//
//   empty_cells(), stones(player), cells()      sets; the last is all that are not blocked
//   with_stones(player, set), with_empty(set)   new boards
//   only(set), without(set)                     new boards, with the rest or the set blocked
//
// The game gives `options`. It may also give any hook of sente/rules.h, and these:
//
//   kCellLetters           what a cell may hold, the emptiest first, if not "#.xo"
//   validate(board)        throws InputError if a board that was read is not a position
//   kSymmetry              a claim: the turns and mirrors that keep the game (sente/direction.h)
//   kSwapNegates           a claim: exchanging the colours of the stones negates the game
//   touching(board, set)   a claim: the cells that interact with these
//   live(board)            a claim: the cells that can still matter
//   has_play(component)    a claim: false if neither player can ever move in it
//   lead(board, player)    a hint, to order moves: how far ahead the player is, in kMoveWorth
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "sente/error.h"
#include "sente/grid.h"
#include "sente/internal/stone_board.h"
#include "sente/rules.h"

namespace sente {

// For RulesetInfo::syntax.
inline constexpr std::string_view kStoneSyntax =
    "The rows, top first, joined by | or newlines, with . for an empty cell, # for a blocked one, "
    "x for Left's piece and o for Right's. RxC is an empty board. Rows times columns may be at "
    "most 121.";

// As in chess, joined by '-'. Only the boards that `read` gives have names for their cells.
std::string name_cells(const internal::MediumCells& cells);

template <class Game, class Cells = internal::MediumCells>
class StoneRules;

namespace internal {

template <class Cells>
Rows stone_rows(const StoneBoard<Cells>& board) {
  Rows rows = blocked_rows(board.cells());
  write_cells(rows, board.empty_cells(), '.');
  write_cells(rows, board.stones(Player::kLeft), 'x');
  write_cells(rows, board.stones(Player::kRight), 'o');
  return rows;
}

// Emits the components of a board of stones or pieces. Unless the game says which cells touch,
// those that share a side do, or without kBySides all of them.
template <bool kBySides, class Game, class Board>
[[gnu::always_inline]] inline void split_board(const Game& game, const Board& board, auto&& emit) {
  using Cells = decltype(board.cells());
  Cells rest = board.cells();
  if constexpr (requires { game.live(board); }) rest = game.live(board);
  const auto emit_group = [&](const Cells& group) {
    const Board component = board.only(group);
    if constexpr (requires { game.has_play(board); }) {
      if (!game.has_play(component)) return;
    }
    emit(component);
  };
  if constexpr (Touching<Game, Board, Cells>) {
    for_each_group(
        rest, [&](const Cells& cells) -> Cells { return game.touching(board, cells); }, emit_group);
  } else if constexpr (kBySides) {
    for_each_region(rest, emit_group);
  } else if (!rest.empty()) {
    emit_group(rest);
  }
}

// The first position that read(random_text()) does not refuse.
auto first_accepted(const auto& read, const auto& random_text) {
  for (int tries = 1;; ++tries) {
    try {
      return read(random_text());
    } catch (const InputError&) {
      if (tries == 1000) throw;
    }
  }
}

// The game, with the kit's hooks in front of its own.
template <class Game, class Cells>
class StoneKit : public Game {
  using Board = StoneBoard<Cells>;
  static constexpr bool kLarge = std::is_same_v<Cells, MediumCells>;
  static constexpr bool kSplits = !has_member::split<Game>;
  static constexpr bool kShifts = !has_member::normalise<Game>;
  static constexpr bool kSwaps = requires { requires Game::kSwapNegates; };
  static_assert(!has_member::touching<Game> || Touching<Game, Board, Cells>,
                "sente: 'touching' must be public, static or const, and take (const auto& board, "
                "const auto& cells) and return cells; else the board would be split wrongly");

 public:
  using Position = Board;
  using GameInKit = Game;
  static constexpr bool kTouches = Touching<Game, Board, Cells>;
  static constexpr Kit kKit{
      "stone", "kCellLetters validate kSymmetry kSwapNegates touching live has_play lead",
      "narrow narrower", kCellSplitRemedy, kCellSymmetryRemedy};
  static constexpr std::string_view kCellLetters = [] {
    if constexpr (requires { Game::kCellLetters; }) {
      return Game::kCellLetters;
    } else {
      return "#.xo";
    }
  }();

  explicit StoneKit(const Game& game) : Game(game) {}

  void split(const Board& board, auto&& emit) const requires kSplits {
    split_board<true, Game>(*this, board, emit);
  }
  static auto kit_features(const Board& board) {
    return square_features(board.cells() - board.stones(Player::kRight),
                           board.cells() - board.stones(Player::kLeft));
  }
  static Board join(const Board& a, const Board& b) requires kSplits { return a | b; }
  static Normal<Board> normalise(const Board& board) requires kShifts {
    // A built-in game may know a smaller board with the same game tree.
    if constexpr (requires { Game::kit_shrink(board); }) {
      return Game::kit_shrink(board).template normal<symmetry_of<Game>(), kSwaps>();
    } else {
      return board.template normal<symmetry_of<Game>(), kSwaps>();
    }
  }

  auto narrower() const requires(kLarge&& kShifts) {
    return StoneRules<Game, SmallCells>(static_cast<const Game&>(*this));
  }
  static auto narrow(const Board& board) requires(kLarge&& kShifts) { return board.as_small(); }
  static std::string print_narrow(const Board& board) { return print_rows(stone_rows(board)); }

  Board read(std::string_view text) const requires kLarge {
    const Board board = read_stones(text, kCellLetters);
    if constexpr (requires(const Game& game) { game.validate(board); }) this->validate(board);
    return board;
  }
  static std::string print(const Board& board) requires kLarge {
    return print_rows(rows_of(board));
  }
  static std::string draw(const Board& board) requires kLarge { return draw_rows(rows_of(board)); }
  static Diagram diagram(const Board& board) requires kLarge {
    return diagram_of_rows(rows_of(board));
  }
  static int size(const Board& board) requires kLarge { return board.cells().count(); }
  static CellRules cell_rules() requires(kLarge && !OwnRead<Game, Board>) {
    return cell_rules_of(kCellLetters, symmetry_of<Game>());
  }
  Board generate(Random& random, int size) const requires kLarge {
    return first_accepted([&](const std::string& text) { return read(text); },
                          [&] { return random_stones(random, size, kCellLetters); });
  }
  static std::string name_move(const Board& from, std::span<const Board> to,
                               Player player) requires kLarge {
    return name_stone_move(from, to, player);
  }
};

}  // namespace internal

// The rules of Game on one type of board.
template <class Game, class Cells>
class StoneRules : public internal::WithOwnHooks<internal::StoneKit<Game, Cells>,
                                                 std::is_same_v<Cells, internal::MediumCells>> {
 public:
  explicit StoneRules(const Game& game = {}) : StoneRules::WithOwnHooks(game) {}
};

}  // namespace sente
