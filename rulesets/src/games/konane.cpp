#include "built_in.h"
#include "sente/make_ruleset.h"
#include "sente/stones.h"

namespace sente::games {
namespace {
// The player's stones that have a move.
auto jumpers(const auto& board, Player player) {
  auto starts = no_cells_of(board.cells());
  for_each_direction([&](auto back) {
    starts = starts | (board.empty_cells().step(back) & board.stones(opponent(player))).step(back);
  });
  return starts & board.stones(player);
}

struct Konane {
  static constexpr Symmetry kSymmetry = Symmetry::kAll;
  static constexpr bool kSwapNegates = true;

  static void options(const auto& board, Player player, auto&& emit) {
    const auto theirs = board.stones(opponent(player));
    const auto empty = board.empty_cells();
    for_each_direction([&](auto ahead) {
      const auto back = opposite(ahead);
      const auto starts = (empty.step(back) & theirs).step(back);
      for_each_cell(board.stones(player) & starts, [&](auto stone) {
        auto emptied = stone;
        do {
          emptied = emptied | stone.step(ahead);
          stone = stone.step(ahead).step(ahead);
          emit(board.with_empty(emptied).with_stones(player, stone));
        } while (!(stone & starts).empty());
      });
    });
  }

  // The cells of every jump that might ever be made, if no stone were ever removed or in the way.
  static auto live(const auto& board) {
    // On a crowded board that is nearly all of them.
    if (board.empty_cells().count() * 4 < 3 * board.cells().count()) return board.cells();
    auto left = board.stones(Player::kLeft);
    auto right = board.stones(Player::kRight);
    auto open = board.empty_cells();
    auto used = no_cells_of(open);
    for (auto before = used;; before = used) {
      const auto left_before = left;
      const auto right_before = right;
      for_each_direction([&](auto ahead) {
        const auto back = opposite(ahead);
        const auto by_left = (left.step(ahead) & right).step(ahead) & open;
        const auto by_right = (right.step(ahead) & left).step(ahead) & open;
        const auto jumped = (by_left | by_right).step(back);
        left = left | by_left;
        right = right | by_right;
        used = used | by_left | by_right | jumped | jumped.step(back);
        open = open | used;
      });
      if (used == board.cells()) return used;
      if (left == left_before && right == right_before && before == used) return used;
    }
  }

  static bool has_play(const auto& board) {
    return !jumpers(board, Player::kLeft).empty() || !jumpers(board, Player::kRight).empty();
  }

  static int complexity(const auto& board) {
    return 4 * (board.cells() - board.empty_cells()).count() / 3;
  }

  static int lead(const auto& board, Player player) {
    const auto mine = board.stones(player);
    const auto theirs = board.stones(opponent(player));
    int jumps = 0;
    for_each_direction([&](auto ahead) {
      const auto before_gap = board.empty_cells().step(ahead);
      jumps += ((before_gap & theirs).step(ahead) & mine).count() -
               ((before_gap & mine).step(ahead) & theirs).count();
    });
    return jumps * kMoveWorth / 4;
  }

  // Each move removes an enemy stone.
  static Bounds bounds(const auto& board) {
    return {-board.stones(Player::kLeft).count(), board.stones(Player::kRight).count()};
  }
};

}  // namespace

void add_konane(Catalogue& catalogue) {
  catalogue.add({.name = "konane",
                 .summary = "Jump a stone over enemy stones in a straight line, removing them",
                 .rules = "A player jumps one of their stones along a row or column, over an "
                          "adjacent enemy stone and into the empty cell beyond. The enemy stone is "
                          "removed. The stone may go on jumping in the same direction, and may "
                          "stop after any jump. Whoever cannot move loses.",
                 .syntax = std::string(kStoneSyntax),
                 .example = "xo.o.|ox.xo"},
                make_ruleset("konane", StoneRules<Konane>()));
}

}  // namespace sente::games
