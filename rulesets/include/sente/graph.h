// The graph kit, for games on a simple graph of at most 64 vertices.
//
// A graph game writes its hooks once, with `auto` graphs. The kit compiles them for 64, 32 and 16
// vertices, and moves each component to the smallest that holds it. It adds reading, printing, move
// names, splitting and isomorphism. Vertices are ints. Each is open to one player or both, and goes
// when it is closed to both. A graph has:
//
//   vertices(), open_to(player), only_for(player)     sets of vertices
//   vertex(v), neighbours(v), neighbours(set)         likewise
//   without(set), only(set), closed_to(player, set)   new graphs
//   without_edges(set, other_set)                     the graph without the edges between them
//
// A set has a & b, a | b, a - b, empty(), count(), first() and contains(v), and a `for` loop gives
// its vertices.
//
// If a move picks any vertex that is open to the player, the game gives play(graph, player, v), the
// graph afterwards. Otherwise it gives `options`. A move must change only its own component, and
// must not depend on the vertices' numbers. The game may also give:
//
//   kImpartial       both players have the same moves
//   kSwapNegates     exchanging the vertices that are open to each player negates the game
//   live(graph)      the graph without the vertices and edges that can no longer matter
//
// and the hooks complexity, bounds, relax and rank of sente/rules.h.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "sente/internal/bit_graph.h"
#include "sente/rules.h"

namespace sente {

// For RulesetInfo::syntax.
inline constexpr std::string_view kGraphSyntax =
    "Edges and lone vertices, as in 0-1,1-2,3, where the vertices are 0 to the highest number; or "
    "with names, as in a-b-c. Or a family: path:7, cycle:5, star:4, complete:5, grid:3x4, "
    "petersen. Or the rows of a grid, g6:GRAPH6, DOT or GraphML. At most 64 vertices. In a list, "
    "2:x and 2:o say that Left or Right has played vertex 2, and 2:# that it is not there.";

// The rules of Game on one size of graph. It inherits the game's own hooks.
template <class Game, class Word = std::uint64_t>
class GraphRules : public Game {
  using Graph = internal::BitGraph<Word>;
  using Half = std::conditional_t<sizeof(Word) == 8, std::uint32_t, std::uint16_t>;
  static constexpr bool kLarge = sizeof(Word) == 8;
  static constexpr bool kSmall = sizeof(Word) == 2;
  static constexpr bool kPicksVertices = requires(const Game& game, Graph graph) {
    game.play(graph, Player::kLeft, 0);
  };

 public:
  using Position = Graph;

  explicit GraphRules(const Game& game = {}) : Game(game) {}

  void options(const Graph& graph, Player player, auto&& emit) const {
    if constexpr (kPicksVertices) {
      for (const int v : graph.open_to(player)) emit(this->play(graph, player, v));
    } else {
      Game::options(graph, player, emit);
    }
  }

  void split(Graph graph, auto&& emit) const {
    if constexpr (requires(const Game& game) { game.live(graph); }) graph = this->live(graph);
    for (auto rest = graph.vertices(); !rest.empty();) {
      auto region = graph.vertex(rest.first());
      for (auto edge = region; !edge.empty() && region != rest; region = region | edge) {
        edge = graph.neighbours(edge) - region;
      }
      rest = rest - region;
      emit(graph.only(region));
    }
  }
  static Graph join(const Graph& a, const Graph& b) {
    return a.opened_to(Player::kLeft, b.open_to(Player::kLeft))
        .opened_to(Player::kRight, b.open_to(Player::kRight));
  }
  static Normal<Graph> normalise(const Graph& graph) {
    return graph.normal(requires { requires Game::kSwapNegates; });
  }

  auto narrower() const requires(!kSmall) {
    return GraphRules<Game, Half>(static_cast<const Game&>(*this));
  }
  static std::optional<internal::BitGraph<Half>> narrow(const Graph& graph) requires(!kSmall) {
    if (graph.vertices().count() > Graph::kCapacity / 2) return std::nullopt;
    return graph.template compacted<Half>();
  }

  // A coloured vertex has been played. Without `play`, it is simply gone.
  Graph read(std::string_view text) const requires kLarge {
    const auto [given, coloured] =
        internal::read_bit_graph(text, hooks::Impartial<Game> ? "xo#" : "xoLR#");
    Graph graph = given.without(coloured.left | coloured.right);
    if constexpr (kPicksVertices) {
      for (const Player player : kPlayers) {
        for (const int v : coloured[player]) {
          const Graph after = this->play(given, player, v);
          for (const Player other : kPlayers) {
            graph = graph.closed_to(other, given.vertices() - after.open_to(other));
          }
        }
      }
    }
    return graph;
  }
  std::string print(const Graph& graph) const requires kLarge {
    const std::string title = graph.title.data();
    return !title.empty() && read(title) == graph ? title : internal::print_edges(graph);
  }
  static Diagram diagram(const Graph& graph) requires kLarge {
    return internal::diagram_of_graph(graph);
  }
  static int size(const Graph& graph) requires kLarge { return graph.vertices().count(); }
  Graph generate(Random& random, int size) const requires kLarge {
    return read(random_graph(random, size, hooks::Impartial<Game> ? "" : "LR", ""));
  }
  std::string name_move(const Graph& from, std::span<const Graph> to,
                        Player player) const requires kLarge {
    if constexpr (kPicksVertices) {
      for (const int v : from.open_to(player)) {
        if (this->play(from, player, v) == to.front()) return from.names[v];
      }
    }
    return internal::name_difference(from, to);
  }
};

}  // namespace sente
