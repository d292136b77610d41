#include "built_in.h"
#include "sente/graph.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {

struct NodeKayles {
  static constexpr bool kImpartial = true;

  static auto play(const auto& graph, Player /*player*/, int v) {
    return graph.without(graph.vertex(v) | graph.neighbours(v));
  }
};

}  // namespace

void add_node_kayles(Catalogue& catalogue) {
  catalogue.add({.name = "node-kayles",
                 .summary = "Remove a vertex of a graph, and its neighbours",
                 .rules = "Either player picks a vertex, and removes it and all its neighbours. "
                          "Whoever cannot move loses.",
                 .syntax = std::string(kGraphSyntax) + " At most 256 vertices.",
                 .example = "petersen"},
                make_ruleset("node-kayles", WideGraphRules<NodeKayles>()));
}

}  // namespace sente::games
