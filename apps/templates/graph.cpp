// mygame, a game on a graph. Change `options` to your rules, and then:
//   sente check --plugin mygame.cpp mygame
//   sente solve --plugin mygame.cpp mygame petersen
#include <sente/graph.h>
#include <sente/plugin.h>

using namespace sente;

struct MyGame {
  static constexpr auto kColoursMean = VertexColour::kOwner;  // A blue vertex is open only to Left.

  // Call emit(graph) for each graph that the player can leave. A move may change only its own
  // component, and must not depend on the vertices' numbers.
  static void options(const auto& graph, Player player, auto&& emit) {
    const int parity = player == Player::kLeft ? 0 : 1;
    for (const int v : graph.open_to(player)) {
      if (graph.neighbours(v).count() % 2 == parity) emit(graph.without(graph.vertex(v)));
    }
  }
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({.name = "mygame",
                 .summary = "Delete vertices by the parity of their degree",
                 .rules = "Left deletes a vertex of even degree, and Right one of odd degree.",
                 .syntax = std::string(kColouredGraphSyntax),
                 .example = "petersen"},
                make_ruleset("mygame", WideGraphRules<MyGame>()));
}
