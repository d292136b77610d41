// mygame, a game on a grid. Change `options` to your rules, and then:
//   sente check --plugin mygame.cpp mygame
//   sente solve --plugin mygame.cpp mygame 4x4
#include <sente/grid.h>
#include <sente/plugin.h>

using namespace sente;

struct MyGame {
  // A board is the set of empty cells. Call emit(board) for each one that the player can leave.
  static void options(const auto& board, Player player, auto&& emit) {
    const Direction along = player == Player::kLeft ? Direction::kNorth : Direction::kEast;
    for_each_cell(board, [&](const auto& cell) {
      const auto piece = board & (cell | cell.step(along) | cell.step(along).step(along));
      if (piece.count() == 3) emit(board - piece);
    });
  }

  // static constexpr Symmetry kSymmetry = Symmetry::kReflections;  // Faster, if mirrors keep it.
};

SENTE_PLUGIN(catalogue) {
  catalogue.add(
      {.name = "mygame",
       .summary = "Place straight pieces of three cells",
       .rules = "Left covers three empty cells in a column, and Right three in a row.",
       .syntax = "RxC, or rows joined by | with . for an empty cell and # for a full one.",
       .example = "4x4"},
      make_ruleset("mygame", GridRules<MyGame>()));
}
