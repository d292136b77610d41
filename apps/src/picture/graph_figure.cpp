// Each side of a value as a graph. Short games are leaves, and the start has a heavy rim.
#include "picture/board.h"
#include "picture/figures.h"
#include "sente/error.h"
#include "sente/internal/graph_values.h"

namespace sente::app {
namespace {

constexpr std::size_t kMostGraphNodes = 200;

Picture draw_side(const LoopyGame& game, Player favoured) {
  const internal::SideGraph graph = internal::graph_of_side(game, favoured);
  if (graph.vertices.size() > kMostGraphNodes) {
    throw LimitError(LimitError::Kind::kSize,
                     "the graph has more than " + std::to_string(kMostGraphNodes) + " nodes");
  }
  Diagram diagram{.style = Diagram::Style::kGraph, .is_placed = false, .is_directed = true};
  for (std::size_t i = 0; i < graph.vertices.size(); ++i) {
    diagram.sites.push_back({graph.vertices[i].name, i == 0 ? 'e' : '.'});
    for (const Player player : kPlayers) {
      for (const std::size_t to : graph.vertices[i].options[player]) {
        diagram.edges.push_back({i, to, player == Player::kLeft ? 'x' : 'o'});
      }
    }
  }
  return Board(std::move(diagram)).draw();
}

}  // namespace

Picture draw_graph(const LoopyGame& game) {
  Picture picture("A value as a graph, with an arrow for each move");
  if (game.is_stopper()) {
    picture.paste(draw_side(game, Player::kLeft), {});
    return picture;
  }
  for (const Player favoured : kPlayers) {
    const Picture side = draw_side(game, favoured);
    const auto [low, high] = side.box();
    const double left = picture.box().high.x + 40;
    picture.paste(side, {left - low.x, 24 - low.y});
    picture.add(Text{{left + (high.x - low.x) / 2, 0},
                     words(favoured == Player::kLeft ? "onside" : "offside")});
  }
  return picture;
}

}  // namespace sente::app
