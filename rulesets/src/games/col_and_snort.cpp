// Col and Snort, which differ only in whom a coloured vertex keeps away.
#include "built_in.h"
#include "sente/graph.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {
struct Colouring {
  static constexpr bool kSwapNegates = true;
  static constexpr auto kColoursMean = VertexColour::kPlayed;

  bool keeps_own_away = false;

  Player kept_away(Player player) const { return keeps_own_away ? player : opponent(player); }

  auto play(const auto& graph, Player player, int v) const {
    return graph.closed_to(kept_away(player), graph.neighbours(v)).without(graph.vertex(v));
  }

  // An edge does nothing if a move at either end would close the other to someone who is barred.
  auto live(const auto& graph) const {
    const auto left = graph.only_for(Player::kLeft);
    const auto right = graph.only_for(Player::kRight);
    if (keeps_own_away) return graph.without_edges(left, right);
    return graph.without_edges(left, left).without_edges(right, right);
  }

  bool has_intricate_values() const { return !keeps_own_away; }
  int complexity(const auto& graph) const {
    // In Col a path or a cycle has few followers, and they are simple.
    bool is_thin = keeps_own_away;
    for (auto rest = graph.vertices(); is_thin && !rest.empty(); ++rest) {
      is_thin = graph.neighbours(rest.first()).count() <= 2;
    }
    if (is_thin) return 1;
    return 4 * (graph.open_to(Player::kLeft).count() + graph.open_to(Player::kRight).count()) / 3;
  }

  // Each move uses up a vertex.
  static Bounds bounds(const auto& graph) {
    return {-graph.open_to(Player::kRight).count(), graph.open_to(Player::kLeft).count()};
  }

  void rank(const auto& graph, Player player, const auto& /*appraise*/, auto&& emit) const {
    const auto lead = [&](const auto& some) {
      return (some.open_to(player).count() - some.open_to(opponent(player)).count()) * kMoveWorth /
             2;
    };
    const int before = lead(graph);
    for (const int v : graph.open_to(player)) {
      const auto after = play(graph, player, v);
      emit(after, lead(after) - before, 0);
    }
  }
};

}  // namespace

void add_col_and_snort(Catalogue& catalogue) {
  const std::string syntax =
      std::string(kGraphSyntax) +
      " With 2:L or 2:R, only Left or only Right may play it. At most 256 vertices.";
  catalogue.add({.name = "col",
                 .summary = "Colour a vertex that is not next to your own colour",
                 .rules = "Left colours a vertex blue, and Right red. A player may colour any "
                          "uncoloured vertex that is not adjacent to that player's own colour. "
                          "Whoever cannot move loses.",
                 .syntax = syntax,
                 .example = "0-1,1-2,2-3,0:x"},
                make_ruleset("col", WideGraphRules<Colouring>({.keeps_own_away = true})));
  catalogue.add({.name = "snort",
                 .summary = "Colour a vertex that is not next to your opponent's colour",
                 .rules = "Left colours a vertex blue, and Right red. A player may colour any "
                          "uncoloured vertex that is not adjacent to the opponent's colour. "
                          "Whoever cannot move loses.",
                 .syntax = syntax,
                 .example = "path:6"},
                make_ruleset("snort", WideGraphRules<Colouring>({.keeps_own_away = false})));
}

}  // namespace sente::games
