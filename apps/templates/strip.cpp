// mygame, a game on one row of cells. Change `options` to your rules, and then:
//   sente check --plugin mygame.cpp mygame
//   sente solve --plugin mygame.cpp mygame .xo.x
#include <sente/plugin.h>
#include <sente/strip.h>

using namespace sente;

struct MyGame {
  static constexpr std::string_view kLetters = "#xo.";  // Blocked, Left's, Right's and empty.

  // A set of cells is the bits of a word, and >> 1 moves it to the left. Play must end.
  static void options(const auto& strip, Player player, auto&& emit) {
    const auto x = strip.pieces(Player::kLeft), o = strip.pieces(Player::kRight);
    strip.for_each_cell(strip.pieces(player), [&](auto pushed) {
      while ((pushed >> 1 & (x | o) & ~pushed) != 0) pushed |= pushed >> 1;
      const auto rest = strip.with_empty(pushed).with_pieces(Player::kLeft, (x & pushed) >> 1);
      emit(rest.with_pieces(Player::kRight, (o & pushed) >> 1).only(strip.cells()));
    });
  }
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({.name = "mygame",
                 .summary = "Push a piece one cell to the left, with those in its way",
                 .rules = "A player pushes their own piece. What leaves the strip is gone.",
                 .syntax = "A row of at most 64 cells: x, o, . for an empty cell and # for a gap.",
                 .example = ".xo.x"},
                make_ruleset("mygame", StripRules<MyGame>()));
}
