#include "built_in.h"
#include "sente/make_ruleset.h"
#include "sente/stones.h"

namespace sente::games {
namespace {
struct Clobber {
  static constexpr Symmetry kSymmetry = Symmetry::kAll;
  static constexpr bool kSwapNegates = true;
  static constexpr std::string_view kCellLetters = ".xo";

  static void options(const auto& board, Player player, auto&& emit) {
    const auto theirs = board.stones(opponent(player));
    for_each_cell(board.stones(player) & neighbours(theirs), [&](const auto& from) {
      for_each_cell(neighbours(from) & theirs,
                    [&](const auto& to) { emit(board.with_empty(from).with_stones(player, to)); });
    });
  }

  // Nothing ever enters an empty cell.
  static auto live(const auto& board) { return board.cells() - board.empty_cells(); }
  static bool has_play(const auto& board) {
    return !board.stones(Player::kLeft).empty() && !board.stones(Player::kRight).empty();
  }

  static bool has_intricate_values() { return true; }
  static int complexity(const auto& board) { return 8 * live(board).count() / 3; }
};

}  // namespace

void add_clobber(Catalogue& catalogue) {
  catalogue.add({.name = "clobber",
                 .summary = "Move a stone onto an enemy stone next to it, which is removed",
                 .rules = "A player moves one of their stones onto an enemy stone that shares a "
                          "side with it. The enemy stone is removed. Whoever cannot move loses.",
                 .syntax = std::string(kStoneSyntax) +
                           " checkered:RxC is the usual start, with x at the top left.",
                 .example = "xoxo|oxox"},
                make_ruleset("clobber", StoneRules<Clobber>()));
}

}  // namespace sente::games
