// on-stones, a game with stones on a grid. Change `options` to your rules, and then:
//   sente check --plugin on-stones.cpp on-stones
//   sente solve --plugin on-stones.cpp on-stones 'x..|...|..o'
#include <sente/plugin.h>
#include <sente/stones.h>

using namespace sente;

struct MyGame {
  // Call emit(board) for each board that the player can leave. Play must end.
  static void options(const auto& board, Player player, auto&& emit) {
    for_each_cell(board.stones(player), [&](const auto& from) {
      for_each_cell(neighbours(from) & board.empty_cells(),
                    [&](const auto& to) { emit(board.without(from).with_stones(player, to)); });
    });
  }

  static constexpr Symmetry kSymmetry = Symmetry::kAll;
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({.name = "on-stones",
                 .summary = "Step to an empty cell, and block the one that you leave",
                 .rules = "A player moves a stone across a side. Its old cell is then blocked.",
                 .syntax = std::string(kStoneSyntax),
                 .example = "x..|...|..o"},
                make_ruleset("on-stones", StoneRules<MyGame>()));
}
