#include "built_in.h"
#include "sente/make_ruleset.h"
#include "sente/stones.h"

namespace sente::games {
namespace {
using enum Direction;

// The cells that share a side with at least two of these.
template <class Cells>
Cells beside_two(const Cells& cells) {
  const Cells north = cells.step(kNorth);
  const Cells south = cells.step(kSouth);
  const Cells east = cells.step(kEast);
  const Cells west = cells.step(kWest);
  return (north & south) | (east & west) | ((north | south) & (east | west));
}

// Where each player may place a stone.
template <class Board>
auto legal_cells(const Board& board) {
  using Cells = decltype(board.cells());
  const Cells empty = board.empty_cells();
  const Cells roomy = beside_two(empty);
  PerPlayer<Cells> breathing;
  PerPlayer<Cells> last_liberties;
  for (const Player player : kPlayers) {
    // Most groups are single stones, or have a stone with two liberties. Those go all at once.
    const Cells stones = board.stones(player);
    const Cells joined = stones & neighbours(stones);
    Cells free = stones & roomy;
    for (Cells before = no_cells_of(free); free != before;) {
      before = free | (neighbours(free) & joined);
      free = before | (neighbours(before) & joined);
    }
    breathing[player] = empty & neighbours(empty | free);
    last_liberties[player] = empty & neighbours(stones - joined - free);
    for_each_region(joined - free, [&](const Cells& group) {
      const Cells liberties = neighbours(group) & empty;
      Cells& kind = liberties == liberties.first() ? last_liberties[player] : breathing[player];
      kind = kind | liberties;
    });
  }
  return PerPlayer<Cells>{breathing.left - last_liberties.right,
                          breathing.right - last_liberties.left};
}

struct NoGo {
  static constexpr Symmetry kSymmetry = Symmetry::kAll;
  static constexpr bool kSwapNegates = true;

  static void options(const auto& board, Player player, auto&& emit) {
    for_each_cell(legal_cells(board)[player],
                  [&](const auto& cell) { emit(board.with_stones(player, cell)); });
  }

  static void validate(const auto& board) {
    for (const Player player : kPlayers) {
      for_each_region(board.stones(player), [&](const auto& group) {
        if (!(neighbours(group) & board.empty_cells()).empty()) return;
        throw InputError("the group at " + name_cells(group.first()) + " has no liberty");
      });
    }
  }

  // A stone matters only if it has a liberty, or may link two stones of its group.
  static auto live(const auto& board) {
    const auto empty = board.empty_cells();
    const auto breathing = neighbours(empty);
    auto left = board.stones(Player::kLeft);
    auto right = board.stones(Player::kRight);
    for (auto before = no_cells_of(empty); (left | right) != before;) {
      before = left | right;
      left = left & (breathing | beside_two(left));
      right = right & (breathing | beside_two(right));
    }
    return empty | left | right;
  }

  // Stones of opposite colours are only walls to each other.
  static auto touching(const auto& board, const auto& cells) {
    const auto left = board.cells() - board.stones(Player::kRight);
    const auto right = board.cells() - board.stones(Player::kLeft);
    // Running along the rows first saves a long board many steps.
    const auto run = cells.run_east((left & left.step(kWest)) | (right & right.step(kWest)));
    return run | (neighbours(run & left) & left) | (neighbours(run & right) & right);
  }

  // A group counts only by its liberties, so on a line a run of stones is as good as one stone.
  static auto kit_shrink(auto board) {
    if (!(board.cells() & board.cells().step(kNorth)).empty()) return board;
    for (;;) {
      const auto left = board.stones(Player::kLeft);
      const auto right = board.stones(Player::kRight);
      const auto spare = ((left & left.step(kWest)) | (right & right.step(kWest))).first();
      if (spare.empty()) return board;
      const auto tail = spare.step(kEast).run_east(board.cells() & board.cells().step(kWest));
      board = board.without(spare | tail) |
              decltype(board)((tail - right).step(kWest), (tail - left).step(kWest));
    }
  }

  // The last empty cell is a liberty that must stay.
  static bool has_play(const auto& board) { return board.empty_cells().count() > 1; }

  static bool has_intricate_values() { return true; }
  static int complexity(const auto& board) { return 3 * board.empty_cells().count(); }

  // Liberties are never regained, so a cell that is barred to a player stays barred.
  static Bounds bounds(const auto& board) {
    const auto legal = legal_cells(board);
    const int most = std::max(0, board.empty_cells().count() - 1);
    return {-std::min(legal.right.count(), most), std::min(legal.left.count(), most)};
  }
};

}  // namespace

void add_nogo(Catalogue& catalogue) {
  catalogue.add({.name = "nogo",
                 .summary = "Place stones as in Go, but never capture or be captured",
                 .rules = "A player places a stone of their colour on an empty cell, so that every "
                          "group of either colour still has a liberty. Whoever cannot move loses.",
                 .syntax = std::string(kStoneSyntax),
                 .example = "x..|..o"},
                make_ruleset("nogo", StoneRules<NoGo>()));
}

}  // namespace sente::games
