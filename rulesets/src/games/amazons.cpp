#include <array>

#include "built_in.h"
#include "sente/make_ruleset.h"
#include "sente/stones.h"

#include "tune.h"
namespace sente::games {
namespace {
TUNE(AC,12); TUNE(A1,128); TUNE(A2,0); TUNE(A3,256); TUNE(AI,0);

using enum Direction;

// The cells that a queen on any of `from` reaches over `open` ones.
template <class Cells>
Cells queen_reach(const Cells& from, const Cells& open) {
  Cells reached = open - open;
  // All eight rays advance together, as eight loops would each end on a mispredicted branch.
  std::array<Cells, 8> rays{from, from, from, from, from, from, from, from};
  for (Cells tips = from; !tips.empty(); reached = reached | tips) {
    rays = {rays[0].step(kNorth) & open,
            rays[1].step(kSouth) & open,
            rays[2].step(kEast) & open,
            rays[3].step(kWest) & open,
            rays[4].step(kEast).step(kNorth) & open,
            rays[5].step(kEast).step(kSouth) & open,
            rays[6].step(kWest).step(kNorth) & open,
            rays[7].step(kWest).step(kSouth) & open};
    tips = rays[0] | rays[1] | rays[2] | rays[3] | rays[4] | rays[5] | rays[6] | rays[7];
  }
  return reached;
}

struct Amazons {
  static constexpr Symmetry kSymmetry = Symmetry::kAll;
  static constexpr bool kSwapNegates = true;

  static void options(const auto& board, Player player, auto&& emit) {
    for_each_cell(board.stones(player), [&](const auto& from) {
      const auto lifted = board.with_empty(from);
      for_each_cell(queen_reach(from, board.empty_cells()), [&](const auto& to) {
        const auto moved = lifted.with_stones(player, to);
        for_each_cell(queen_reach(to, moved.empty_cells()),
                      [&](const auto& arrow) { emit(moved.without(arrow)); });
      });
    });
  }

  static auto touching(const auto& /*board*/, const auto& cells) {
    const auto wide = cells | cells.step(kEast) | cells.step(kWest);
    return wide | wide.step(kNorth) | wide.step(kSouth);
  }
  static bool has_play(const auto& board) {
    return !board.empty_cells().empty() && board.empty_cells() != board.cells();
  }

  static bool has_intricate_values() { return AI; }
  static int complexity(const auto& board) { return AC * board.empty_cells().count() / 4; }

  static int lead(const auto& board, Player player) {
    const auto empty = board.empty_cells();
    const auto mine = board.stones(player);
    const auto theirs = board.stones(opponent(player));
    const auto near = [&](const auto& cells) { return (touching(board, cells) & empty); };
    int t = 0;
    if (A3) { auto a = mine, b = theirs; auto rest = empty;
      for (;;) { a = touching(board,a) & rest; b = touching(board,b) & rest; if ((a|b).empty()) break; t += a.count()-b.count(); rest = rest - (a|b); } }
    return A3 * t + (A1 ? A1 * (queen_reach(mine, empty).count() - queen_reach(theirs, empty).count()) : 0) +
           A2 * (near(mine).count() - near(theirs).count());
  }

  // Each move blocks a cell.
  static Bounds bounds(const auto& board) {
    const auto most_moves = [&](Player player) {
      return board.stones(player).empty() ? 0 : board.empty_cells().count();
    };
    return {-most_moves(Player::kRight), most_moves(Player::kLeft)};
  }
};

}  // namespace

void add_amazons(Catalogue& catalogue) {
  catalogue.add({.name = "amazons",
                 .summary = "Move an amazon like a queen, then shoot an arrow that blocks a cell",
                 .rules = "A player moves one of their amazons like a chess queen, over empty "
                          "cells. From there it shoots an arrow in the same way, which may cross "
                          "or land on the cell just left. The arrow's cell is blocked for good. "
                          "Whoever cannot move loses. The move a1-b2/c3 shoots at c3.",
                 .syntax = std::string(kStoneSyntax),
                 .example = "x.#|...|#.o"},
                make_ruleset("amazons", StoneRules<Amazons>()));
}

}  // namespace sente::games
