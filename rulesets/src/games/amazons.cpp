#include <array>

#include "built_in.h"
#include "sente/make_ruleset.h"
#include "sente/stones.h"

namespace sente::games {
namespace {
using enum Direction;

// The cells that a queen on any of `from` reaches over `open` ones.
template <class Cells>
[[gnu::always_inline]] inline Cells queen_reach(const Cells& from, const Cells& open) {
  Cells reached = no_cells_of(open);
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

  static int complexity(const auto& board) { return 4 * board.empty_cells().count(); }

  // Mobility, and territory: the cells that one player's kings would reach first.
  static int lead(const auto& board, Player player) {
    auto unclaimed = board.empty_cells();
    auto mine = board.stones(player);
    auto theirs = board.stones(opponent(player));
    int total = queen_reach(mine, unclaimed).count() - queen_reach(theirs, unclaimed).count();
    while (!(mine | theirs).empty()) {
      mine = touching(board, mine) & unclaimed;
      theirs = touching(board, theirs) & unclaimed;
      total += 2 * (mine.count() - theirs.count());
      unclaimed = unclaimed - (mine | theirs);
    }
    return total * kMoveWorth / 8;
  }

  // A player may leave the opponent alone, and only step about in cells that the opponent cannot
  // reach, each time shooting at the cell just left. That opens nothing up, so those moves are
  // sure. Each of the opponent's moves blocks one of the cells that the opponent can reach.
  static Bounds bounds(const auto& board) {
    return {least_for(board, Player::kLeft), -least_for(board, Player::kRight)};
  }

  static int least_for(const auto& board, Player player) {
    const auto empty = board.empty_cells();
    auto zone = board.stones(opponent(player));
    for (auto before = no_cells_of(zone); zone != before;) {
      before = zone | (touching(board, zone) & empty);
      zone = before | (touching(board, before) & empty);
    }
    auto own = empty - zone;
    int moves = -(empty & zone).count();
    if (own.empty()) return moves;
    for_each_cell(board.stones(player) & touching(board, own), [&](auto amazon) {
      for (; !(amazon = (touching(board, amazon) & own).first()).empty(); ++moves)
        own = own - amazon;
    });
    return moves;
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
