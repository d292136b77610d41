// The piece kit, for grid games with up to 14 kinds of piece, each of which is written as a letter.
//
// The game says `kPieces`: Left's letters, a '/', and Right's, as in "Ll/Rr". After a second '/'
// come pieces that belong to neither. It writes its hooks once, with `auto` boards, and the kit
// compiles them for boards of 121 cells and for 8x8. It adds reading, printing and move names.
//
// The kit assumes one thing, which the check tests: a shifted board is the same game. Give
// `normalise` where that is not so. It splits a board only if the game gives `touching`.
//
// Sets of cells are those of sente/grid.h. A board has:
//
//   pieces(letter), pieces(player)        sets
//   empty_cells(), cells()                likewise; the last is all that are not blocked
//   letter_at(cell)                       a piece's letter, or '.' or '#'
//   with(letter, set), with_empty(set)    new boards
//   only(set), without(set)               new boards, with the rest or the set blocked
//
// The game gives `options`. It may also give any hook of sente/rules.h, and validate, kSymmetry,
// touching, live, has_play and lead as in sente/stones.h.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "sente/internal/piece_board.h"
#include "sente/stones.h"

namespace sente {

template <class Game, class Cells = internal::MediumCells>
class PieceRules;

namespace internal {

template <class Game>
inline constexpr PieceLetters kPieceLettersOf{[]() -> std::string_view {
  if constexpr (requires { Game::kPieces; }) return Game::kPieces;
  return "";
}()};

// The game, with the kit's hooks in front of its own.
template <class Game, class Cells>
class PieceKit : public Game {
  static_assert(kPieceLettersOf<Game>.is_valid(),
                "sente: a game with pieces needs 'static constexpr std::string_view kPieces', with "
                "Left's letters, a '/' and Right's, as in Ll/Rr: at most 14, and all different");
  using Board = PieceBoard<Cells, kPieceLettersOf<Game>>;
  static constexpr bool kLarge = std::is_same_v<Cells, MediumCells>;
  static constexpr bool kSplits = !has_member::split<Game>;
  static constexpr bool kShifts = !has_member::normalise<Game>;

 public:
  using Position = Board;
  using GameInKit = Game;
  static constexpr bool kTouches = Touching<Game, Board, Cells>;
  static constexpr Kit kKit{"piece", "kPieces validate kSymmetry touching live has_play lead",
                            "narrow narrower", kCellSplitRemedy, kCellSymmetryRemedy};

  explicit PieceKit(const Game& game) : Game(game) {}

  void split(const Board& board, auto&& emit) const requires kSplits {
    split_board<false, Game>(*this, board, emit);
  }
  static auto kit_features(const Board& board) { return piece_features(board.planes()); }
  static Board join(const Board& a, const Board& b) requires kSplits { return a | b; }
  static Normal<Board> normalise(const Board& board) requires kShifts {
    return board.template normal<symmetry_of<Game>()>();
  }

  auto narrower() const requires(kLarge&& kShifts) {
    return PieceRules<Game, SmallCells>(static_cast<const Game&>(*this));
  }
  static auto narrow(const Board& board) requires(kLarge&& kShifts) { return board.as_small(); }
  static std::string print_narrow(const Board& board) { return print_rows(board.to_rows()); }

  Board read(std::string_view text) const requires kLarge {
    const Board board(read_piece_rows(text, kPieceLettersOf<Game>.all()));
    if constexpr (requires(const Game& game) { game.validate(board); }) this->validate(board);
    return board;
  }
  static std::string print(const Board& board) requires kLarge { return print_narrow(board); }
  static std::string draw(const Board& board) requires kLarge { return draw_rows(board.to_rows()); }
  static Diagram diagram(const Board& board) requires kLarge {
    return diagram_of_rows(board.to_rows(true));
  }
  static int size(const Board& board) requires kLarge { return board.cells().count(); }
  static CellRules cell_rules() requires(kLarge && !OwnRead<Game, Board>) {
    return cell_rules_of(kPieceLettersOf<Game>.all(), symmetry_of<Game>());
  }
  Board generate(Random& random, int size) const requires kLarge {
    return first_accepted([&](const std::string& text) { return read(text); },
                          [&] { return random_pieces(random, size, kPieceLettersOf<Game>.all()); });
  }
  // Where the player's piece came from and went, or else the cells that changed.
  static std::string name_move(const Board& from, std::span<const Board> to,
                               Player player) requires kLarge {
    Board after = from.without(from.cells());
    for (const Board& part : to) after = after | part;
    const std::string left = sente::name_cells(from.pieces(player) - after.pieces(player));
    const std::string entered = sente::name_cells(after.pieces(player) - from.pieces(player));
    if (left.empty() && entered.empty()) return sente::name_cells(from.changed_in(after));
    return left + (left.empty() || entered.empty() ? "" : "-") + entered;
  }
};

}  // namespace internal

// The rules of Game on one type of board.
template <class Game, class Cells>
class PieceRules : public internal::WithOwnHooks<internal::PieceKit<Game, Cells>,
                                                 std::is_same_v<Cells, internal::MediumCells>> {
 public:
  explicit PieceRules(const Game& game = {}) : PieceRules::WithOwnHooks(game) {}
};

}  // namespace sente
