// Partizan Arc Kayles. A player picks an edge of their colour, or a green one, and removes its
// ends.
#include <sente/graph.h>
#include <sente/plugin.h>

using namespace sente;

struct PartizanArcKayles {
  static constexpr bool kColouredEdges = true;
  static constexpr bool kSwapNegates = true;

  static void options(const auto& graph, Player player, auto&& emit) {
    for (const int v : graph.vertices()) {
      for (const int u : graph.neighbours(v, player)) {
        if (v < u) emit(graph.without(graph.vertex(v) | graph.vertex(u)));
      }
    }
  }
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({.name = "partizan-arc-kayles",
                 .summary = "Remove the two ends of an edge of your colour",
                 .rules = "Left picks a blue or green edge, and Right a red or green one.",
                 .syntax = std::string(kColouredGraphSyntax),
                 .example = "0-1:blue,1-2:red,2-3:blue"},
                make_ruleset("partizan-arc-kayles", GraphRules<PartizanArcKayles>()));
}
