#include "built_in.h"
#include "games/toad_lanes.h"
#include "sente/make_ruleset.h"
#include "sente/strip.h"

namespace sente::games {
namespace {

struct ToadsAndFrogs : ToadLanes {
  static void options(Lane lane, Player player, auto&& emit) {
    const Player other = opponent(player);
    const Word next = ahead(lane.pieces(player), player);
    const Word steps = next & lane.empty_cells();
    const Word jumps = ahead(next & lane.pieces(other), player) & lane.empty_cells();
    for (Word rest = steps | jumps; rest != 0; rest &= rest - 1) {
      const Word to = Lane::first(rest);
      const Word from = (to & steps) != 0 ? ahead(to, other) : ahead(ahead(to, other), other);
      emit(moved(lane, player, from, to));
    }
  }

  // A cell matters if it is empty or its piece may yet move. A piece that never moves is never
  // jumped either, as the jumper would have to leave the cell just ahead of it.
  static Word live(Lane lane) {
    const Word toads = lane.pieces(Player::kLeft);
    const Word frogs = lane.pieces(Player::kRight);
    Word open = lane.empty_cells();
    const auto spread = [&](Word cells) {
      return cells | (toads & (cells | (frogs & cells >> 1)) >> 1) |
             (frogs & (cells | (toads & cells << 1)) << 1);
    };
    for (Word before = 0; open != before; open = spread(before)) {
      before = spread(spread(spread(open)));
    }
    return open;
  }

  static bool has_intricate_values() { return true; }
  static int complexity(Lane lane) { return 3 * Lane::count(lane.cells()); }

  // By mobility, and steps before jumps.
  static void rank(Lane lane, Player player, const auto& /*appraise*/, auto&& emit) {
    options(lane, player, [&](Lane after) {
      int promise = 0;
      options(after, player, [&](Lane /*next*/) { promise += 100; });
      options(after, opponent(player), [&](Lane /*next*/) { promise -= 100; });
      const Word changed = (lane.left ^ after.left) | (lane.right ^ after.right);
      emit(after, 0, promise + ((changed & changed >> 1) != 0 ? 200 : 0));
    });
  }
};

}  // namespace

void add_toads_and_frogs(Catalogue& catalogue) {
  catalogue.add({.name = "toads-and-frogs",
                 .summary = "Toads step or jump to the right, and frogs to the left",
                 .rules = "Left moves a toad one cell to the right, or over one frog, into an "
                          "empty cell. Right moves a frog to the left in the same way. Whoever "
                          "cannot move loses.",
                 .syntax = "A row of at most 64 cells: x or T for a toad, o or F for a frog, . for "
                           "an empty cell and # for a blocked one. Rows joined by | are a sum.",
                 .example = "xx..oo"},
                make_ruleset("toads-and-frogs", StripRules<ToadsAndFrogs>()));
}

}  // namespace sente::games
