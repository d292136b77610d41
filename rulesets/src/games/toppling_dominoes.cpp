#include "built_in.h"
#include "sente/make_ruleset.h"
#include "sente/strip.h"

namespace sente::games {
namespace {

using RowBits = __uint128_t;
using Row = Strip<RowBits>;

struct TopplingDominoes {
  // A player's set is the dominoes that the player may topple.
  static constexpr std::string_view kLetters = ".xoe";
  static constexpr std::string_view kAliases = "lxro#e";
  static constexpr bool kMirrorKeeps = true;
  static constexpr bool kSwapNegates = true;

  static void options(Row row, Player player, auto&& emit) {
    for_each_push(row, player, [&](RowBits /*domino*/, char /*way*/, Row after) { emit(after); });
  }

  // There are so few positions that it is quickest to evaluate them all.
  static int complexity(Row /*row*/) { return 0; }

  static std::string name_move(Row from, std::span<const Row> to, Player player) {
    const Push push = push_between(from, to.front(), player);
    return Row::name(push.domino) + (push.way == '<' ? "-left" : "-right");
  }
  static MoveGeometry move_geometry(Row from, std::span<const Row> to, Player player) {
    const int site = Row::count(push_between(from, to.front(), player).domino - 1);
    return {{{static_cast<std::size_t>(site), MoveGeometry::Role::kPicked}}};
  }

 private:
  struct Push {
    RowBits domino = 0;
    char way = 0;
  };

  static Push push_between(Row from, Row to, Player player) {
    Push first;
    for_each_push(from, player, [&](RowBits domino, char way, Row after) {
      if (first.way == 0 && after.cells() == to.cells()) first = {domino, way};
    });
    return first;
  }

  static void for_each_push(Row row, Player player, auto&& visit) {
    RowBits behind = 0;  // The dominoes since the last gap.
    for (RowBits rest = row.cells(); rest != 0; rest &= rest - 1) {
      const RowBits domino = Row::first(rest);
      behind = (behind << 1 & domino) != 0 ? behind | domino : domino;
      if ((row.of(player) & domino) == 0) continue;
      const RowBits ahead = rest & ~(rest + domino);
      visit(domino, '<', row.only(~behind));
      if (ahead != behind) visit(domino, '>', row.only(~ahead));
    }
  }
};

}  // namespace

void add_toppling_dominoes(Catalogue& catalogue) {
  catalogue.add({.name = "toppling-dominoes",
                 .summary = "Topple a domino of your colour, and all those on one side of it",
                 .rules = "A player topples one of their dominoes to the left or the right. It is "
                          "removed, with every domino on that side as far as a gap. Whoever cannot "
                          "move loses.",
                 .syntax = "A row of at most 128 cells: x or L for Left's domino, o or R for "
                           "Right's, e or # for either player's and . for a gap.",
                 .example = "xxoxo"},
                make_ruleset("toppling-dominoes", StripRules<TopplingDominoes, RowBits>()));
}

}  // namespace sente::games
