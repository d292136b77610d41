// Cutthroat, from Lessons in Play. A player removes a vertex of their own colour. A component that
// has only one colour is out of the game.
#include <sente/graph.h>
#include <sente/plugin.h>

using namespace sente;

struct Cutthroat {
  static constexpr auto kColoursMean = VertexColour::kOwner;
  static constexpr bool kSwapNegates = true;

  // The components in which both players have a vertex.
  static auto live(const auto& graph) {
    const auto reach = [&](auto set) {
      while (!(graph.neighbours(set) - set).empty()) set = set | graph.neighbours(set);
      return set;
    };
    return graph.only(reach(graph.open_to(Player::kLeft)) & reach(graph.open_to(Player::kRight)));
  }

  static void options(const auto& graph, Player player, auto&& emit) {
    for (const int v : live(graph).open_to(player)) emit(graph.without(graph.vertex(v)));
  }
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({"cutthroat", "Cutthroat", "Remove a vertex of your colour.",
                 std::string(kColouredGraphSyntax), "0-1-2,0:blue,1:red,2:red"},
                make_ruleset("cutthroat", GraphRules<Cutthroat>()));
}
