#include <algorithm>

#include "built_in.h"
#include "games/toad_lanes.h"
#include "sente/make_ruleset.h"
#include "sente/strip.h"

namespace sente::games {
namespace {

struct BackslidingToadsAndFrogs : ToadLanes {
  static constexpr bool kLoopy = true;

  static void options(Lane lane, Player player, auto&& emit) {
    const Player other = opponent(player);
    for (Word rest = lane.pieces(player); rest != 0; rest &= rest - 1) {
      const Word from = Lane::first(rest);
      const Word next = ahead(from, player);
      for (const Word to : {next, ahead(next & lane.pieces(other), player), ahead(from, other)}) {
        if ((to & lane.empty_cells()) == 0) continue;
        emit(moved(lane, player, from, to));
      }
    }
  }

  // A check visits every position that can be reached, and a long strip has too many.
  static Lane generate(Random& random, int size) {
    constexpr int kMostCells = 9;
    Lane lane{};
    for (int cell = 0; cell < std::clamp(size, 1, kMostCells); ++cell) {
      const auto letter = static_cast<Word>(random.between(1, 3));
      lane.left |= (letter & 1) << cell;
      lane.right |= (letter >> 1) << cell;
    }
    return lane;
  }
};

}  // namespace

void add_backsliding_toads_and_frogs(Catalogue& catalogue) {
  catalogue.add(
      {.name = "backsliding-toads-and-frogs",
       .summary = "Toads and Frogs in which a piece may also step back (loopy)",
       .rules = "Left moves a toad one cell either way, or rightwards over one frog, into an "
                "empty cell. Right moves a frog one cell either way, or leftwards over one toad. "
                "Whoever "
                "cannot move loses, and play that never ends is a draw.",
       .syntax = "A row of at most 64 cells: x or T for a toad, o or F for a frog, . for "
                 "an empty cell and # for a blocked one. Rows joined by | are a sum.",
       .example = "xxx..ooo"},
      make_ruleset("backsliding-toads-and-frogs", StripRules<BackslidingToadsAndFrogs>()));
}

}  // namespace sente::games
