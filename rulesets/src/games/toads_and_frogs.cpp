#include "built_in.h"
#include "sente/make_ruleset.h"
#include "sente/strip.h"

namespace sente::games {
namespace {
using Word = std::uint64_t;
using Lane = Strip<Word>;

struct ToadsAndFrogs {
  // A player's set is that player's pieces and the empty cells.
  static constexpr std::string_view kLetters = "#xo.";
  static constexpr std::string_view kAliases = "txfo";
  static constexpr bool kMirrorSwapNegates = true;

  static Word empty(Lane lane) { return lane.left & lane.right; }
  static Word pieces(Lane lane, Player player) { return lane.of(player) & ~empty(lane); }
  static Word ahead(Word cells, Player player) {
    return player == Player::kLeft ? cells << 1 : cells >> 1;
  }

  static void options(Lane lane, Player player, auto&& emit) {
    const Player other = opponent(player);
    const Word next = ahead(pieces(lane, player), player);
    const Word steps = next & empty(lane);
    const Word jumps = ahead(next & pieces(lane, other), player) & empty(lane);
    for (Word rest = steps | jumps; rest != 0; rest &= rest - 1) {
      const Word to = Lane::first(rest);
      const Word from = (to & steps) != 0 ? ahead(to, other) : ahead(ahead(to, other), other);
      emit(player == Player::kLeft ? Lane{lane.left, lane.right ^ from ^ to}
                                   : Lane{lane.left ^ from ^ to, lane.right});
    }
  }

  // A cell matters if it is empty or its piece may yet move. A piece that never moves is never
  // jumped either, as the jumper would have to leave the cell just ahead of it.
  static Word live(Lane lane) {
    const Word toads = pieces(lane, Player::kLeft);
    const Word frogs = pieces(lane, Player::kRight);
    Word open = empty(lane);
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

  static std::string name_move(Lane from, std::span<const Lane> to, Player player) {
    const Word before = pieces(from, player);
    const Word after = pieces(to.front(), player);
    return Lane::name(before & ~after) + "-" + Lane::name(after & ~before);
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
