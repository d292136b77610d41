#include "built_in.h"
#include "sente/graph.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {

struct ArcKayles {
  static constexpr bool kImpartial = true;

  static void options(const auto& graph, Player /*player*/, auto&& emit) {
    for (const int v : graph.vertices()) {
      for (const int u : graph.neighbours(v)) {
        if (v < u) emit(graph.without(graph.vertex(v) | graph.vertex(u)));
      }
    }
  }

  static auto live(const auto& graph) { return graph.only(graph.neighbours(graph.vertices())); }
};

}  // namespace

void add_arc_kayles(Catalogue& catalogue) {
  catalogue.add({.name = "arc-kayles",
                 .summary = "Remove the two ends of an edge of a graph",
                 .rules = "Either player picks an edge, and removes both of its vertices. Whoever "
                          "cannot move loses.",
                 .syntax = std::string(kGraphSyntax) + " At most 256 vertices.",
                 .example = "cycle:7"},
                make_ruleset("arc-kayles", WideGraphRules<ArcKayles>()));
}

}  // namespace sente::games
