// The stone kit, for grid games in which a cell is blocked, empty, or holds a player's stone.
//
// A stone game writes its hooks once, with `auto` boards. The kit compiles them for boards of 121
// cells and for 8x8, and moves each component to the smaller if it fits. It adds reading, printing,
// move names, splitting and symmetry. Sets of cells are those of sente/grid.h. A board has:
//
//   empty_cells(), stones(player), cells()      sets; the last is all that are not blocked
//   with_stones(player, set), with_empty(set)   new boards
//   only(set), without(set)                     new boards, with the rest or the set blocked
//
// The game says `kSymmetry`, and gives `options`. It may also give:
//
//   kSwapNegates             exchanging the colours of the stones negates the game
//   kCellLetters             what a cell may hold, the emptiest first, if not "#.xo"
//   validate(board)          throws InputError if a board that was read is not a position
//   live(board)              the cells that can still matter
//   touching(board, set)     the cells that interact with these, if not those that share a side
//   has_play(component)      false if neither player can ever move in it
//   lead(board, player)      a hint, to order moves: how far ahead the player is, in kMoveWorth
//
// and the hooks complexity, bounds, relax, rank and name_move of sente/rules.h.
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

// The rules of Game on one type of board. It inherits the game's own hooks.
template <class Game, class Cells = internal::MediumCells>
class StoneRules : public Game {
  using Board = internal::StoneBoard<Cells>;
  static constexpr bool kLarge = std::is_same_v<Cells, internal::MediumCells>;
  static constexpr bool kRanks = requires(const Game& game, Board board,
                                          internal::AnyAppraiser appraise, internal::AnyEmit emit) {
    game.rank(board, Player::kLeft, appraise, emit);
  };
  static constexpr bool kLeads = requires(const Game& game, Board board) {
    game.lead(board, Player::kLeft);
  };

 public:
  using Position = Board;
  static constexpr std::string_view kCellLetters = [] {
    if constexpr (requires { Game::kCellLetters; }) {
      return Game::kCellLetters;
    } else {
      return "#.xo";
    }
  }();

  explicit StoneRules(const Game& game = {}) : Game(game) {}

  void split(const Board& board, auto&& emit) const {
    Cells rest = board.cells();
    if constexpr (requires(const Game& game) { game.live(board); }) rest = this->live(board);
    while (!rest.empty()) {
      Cells region = rest.first();
      for (Cells before; region != before && region != rest;) {
        before = region | (touched(board, region) & rest);
        region = before | (touched(board, before) & rest);
      }
      rest = rest - region;
      const Board component = board.only(region);
      if constexpr (requires(const Game& game) { game.has_play(board); }) {
        if (!this->has_play(component)) continue;
      }
      emit(component);
    }
  }
  void rank(const Board& board, Player player, const auto& appraise,
            auto&& emit) const requires kRanks || kLeads {
    if constexpr (kRanks) {
      Game::rank(board, player, appraise, emit);
    } else {
      const int before = this->lead(board, player);
      this->options(board, player, [&](const Board& after) {
        emit(after, this->lead(after, player) - before, 0);
      });
    }
  }
  static Board join(const Board& a, const Board& b) { return a | b; }
  static Normal<Board> normalise(const Board& board) {
    return board.template normal < Game::kSymmetry, requires { requires Game::kSwapNegates; }
    > ();
  }

  auto narrower() const requires kLarge {
    return StoneRules<Game, internal::SmallCells>(static_cast<const Game&>(*this));
  }
  static auto narrow(const Board& board) requires kLarge { return board.as_small(); }

  Board read(std::string_view text) const requires kLarge {
    const Board board = internal::read_stones(text, kCellLetters);
    if constexpr (requires(const Game& game) { game.validate(board); }) this->validate(board);
    return board;
  }
  static std::string print(const Board& board) requires kLarge {
    return print_rows(internal::rows_of(board));
  }
  static std::string draw(const Board& board) requires kLarge {
    return draw_rows(internal::rows_of(board));
  }
  static Diagram diagram(const Board& board) requires kLarge {
    return diagram_of_rows(internal::rows_of(board));
  }
  static int size(const Board& board) requires kLarge { return board.cells().count(); }
  static CellRules cell_rules() requires kLarge {
    return {kCellLetters, false, true, true, Game::kSymmetry == Symmetry::kAll};
  }
  Board generate(Random& random, int size) const requires kLarge {
    for (int tries = 1;; ++tries) {
      try {
        return read(internal::random_stones(random, size, kCellLetters));
      } catch (const InputError&) {  // The game refused it.
        if (tries == 1000) throw;
      }
    }
  }
  std::string name_move(const Board& from, std::span<const Board> to,
                        Player player) const requires kLarge {
    if constexpr (requires(const Game& game) { game.name_move(from, to, player); }) {
      return Game::name_move(from, to, player);
    } else {
      return internal::name_stone_move(from, to, player);
    }
  }

 private:
  Cells touched(const Board& board, const Cells& cells) const {
    if constexpr (requires(const Game& game) { game.touching(board, cells); }) {
      return this->touching(board, cells);
    } else {
      return neighbours(cells);
    }
  }
};

}  // namespace sente
