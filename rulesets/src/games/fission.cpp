#include "built_in.h"
#include "sente/make_ruleset.h"
#include "sente/stones.h"

namespace sente::games {
namespace {
// The stones belong to nobody, and are kept as Left's.
constexpr Player kOwner = Player::kLeft;

constexpr Direction direction_of(Player player) {
  return player == Player::kLeft ? Direction::kNorth : Direction::kEast;
}

auto between(const auto& cells, Player player) {
  return cells.step(direction_of(player)) & cells.step(opposite(direction_of(player)));
}
auto beside(const auto& cells, Player player) {
  return cells.step(direction_of(player)) | cells.step(opposite(direction_of(player)));
}

auto movable(const auto& board, Player player) {
  return board.stones(kOwner) & between(board.empty_cells(), player);
}

struct Fission {
  static constexpr Symmetry kSymmetry = Symmetry::kTransposeNegates;
  static constexpr std::string_view kCellLetters = "#.x";

  static void options(const auto& board, Player player, auto&& emit) {
    for_each_cell(movable(board, player), [&](const auto& stone) {
      emit(board.with_empty(stone).with_stones(kOwner, beside(stone, player)));
    });
  }

  // The cells of every move that might ever be made, if no new stone were ever in the way.
  static auto live(const auto& board) {
    auto used = no_cells_of(board.cells());
    for (auto before = used;; before = used) {
      for (const Player player : kPlayers) {
        const auto splitting =
            (board.stones(kOwner) | used) & between(board.empty_cells() | used, player);
        used = used | splitting | beside(splitting, player);
      }
      if (used == before) return used;
    }
  }

  static int complexity(const auto& board) { return 3 * board.empty_cells().count() / 2; }

  static int lead(const auto& board, Player player) {
    return kMoveWorth / 2 *
           (movable(board, player).count() - movable(board, opponent(player)).count());
  }

  static std::string name_move(const auto& from, const auto& to, Player /*player*/) {
    return name_cells(from.stones(kOwner) - to.front().stones(kOwner));
  }
};

}  // namespace

void add_fission(Catalogue& catalogue) {
  catalogue.add({.name = "fission",
                 .summary = "Split a stone in two: Left vertically, and Right horizontally",
                 .rules = "Left removes a stone that has empty cells above and below it, and puts "
                          "a stone in each of them. Right does so to the left and right. Whoever "
                          "cannot move loses. A move is named by the stone that splits.",
                 .syntax = "The rows, top first, joined by | or newlines, with . for an empty "
                           "cell, # for a blocked one and x for a stone. Rows times columns may "
                           "be at most 121.",
                 .example = "....|.x..|..x.|...."},
                make_ruleset("fission", StoneRules<Fission>()));
}

}  // namespace sente::games
