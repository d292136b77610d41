// The graph kit, for games on a simple graph.
//
// A graph game writes its hooks once, with `auto` graphs. GraphRules compiles them for 64, 32 and
// 16 vertices, and WideGraphRules for 256 too. The kit moves each component to the smallest that
// holds it. It adds reading, printing, move names, splitting and isomorphism.
//
// The kit assumes two things, which the check tests: the vertices' numbers do not matter, and a
// move changes only its own component. Give `normalise` or `split` where that is not so.
//
// Vertices are ints. Each is open to one player or both, and goes when it is closed to both. A
// graph has:
//
//   vertices(), open_to(player), only_for(player)     sets of vertices
//   vertex(v), neighbours(v), neighbours(set)         likewise
//   without(set), only(set), closed_to(player, set)   new graphs
//   without_edges(set, other_set)                     the graph without the edges between them
//
// A set has a & b, a | b, a - b, empty(), count(), first() and contains(v), and a `for` loop gives
// its vertices.
//
// The game gives `options`. If a move picks any vertex that is open to the player, it may instead
// give play(graph, player, v), the graph afterwards. It may also give any hook of sente/rules.h,
// and these:
//
//   kColoursMean          what a blue or red vertex is: see VertexColour
//   kColouredEdges        edges may be blue, red or green. A graph then also has:
//                           neighbours(v, player)      along the edges that the player may use
//                           recoloured(u, v, player)   the graph in which that edge is the player's
//   kSwapNegates          a claim: exchanging what is open to each player negates the game
//   live(graph)           a claim: the graph without the vertices and edges that no longer matter
//   lead(graph, player)   a hint, to order moves: how far ahead the player is, in kMoveWorth
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "sente/error.h"
#include "sente/internal/bit_graph.h"
#include "sente/internal/edge_coloured_graph.h"
#include "sente/internal/kit.h"
#include "sente/rules.h"

namespace sente {

// For RulesetInfo::syntax.
inline constexpr std::string_view kGraphSyntax =
    "Edges and lone vertices, as in 0-1,1-2,3, where the vertices are 0 to the highest number; or "
    "with names, as in a-b-c. Or a family: path:7, cycle:5, star:4, complete:5, grid:3x4, "
    "queens:6, petersen:7,2, tree:2,3. Or the rows of a grid, g6:GRAPH6, DOT or GraphML. In a "
    "list, "
    "2:x and 2:o say that Left or Right has played vertex 2, and 2:# that it is not there.";

// The same, for a game whose colours are owners.
inline constexpr std::string_view kColouredGraphSyntax =
    "Edges and vertices, as in 0-1,1-2,3, or a family such as path:7, g6:GRAPH6, DOT or GraphML. "
    "In a list, :blue or :x marks what is Left's, and :red or :o what is "
    "Right's. What is green or has no colour is either player's.";

// What it means that a vertex is written as blue (2:x) or red (2:o).
enum class VertexColour : std::uint8_t {
  kPlayed,  // Left or Right has played it. Without `play`, it is simply gone.
  kOwner,   // It is open to that player alone, as with 2:L and 2:R.
};

template <class Game, class Word = std::uint64_t>
class GraphRules;

namespace internal {

template <class Game, VertexColour kMeaning>
concept ColoursMean = (Game::kColoursMean == kMeaning);

template <class Game>
concept ColouredEdges = static_cast<bool>(Game::kColouredEdges);

// The game, with the kit's hooks in front of its own.
template <class Game, class Word>
class GraphKit : public Game {
  template <class Size>
  using GraphOf = std::conditional_t<ColouredEdges<Game>, EdgeColouredGraph<Size>, BitGraph<Size>>;
  using Graph = GraphOf<Word>;
  using Narrow =
      std::conditional_t<(sizeof(Word) > 8), std::uint64_t,
                         std::conditional_t<sizeof(Word) == 8, std::uint32_t, std::uint16_t>>;
  static constexpr bool kLarge = sizeof(Word) >= 8;
  static constexpr bool kSplits = !has_member::split<Game> && !has_member::touching<Game>;
  static constexpr bool kRenumbers = !has_member::normalise<Game>;
  static constexpr bool kNarrows = kRenumbers && sizeof(Word) > 2;
  static constexpr bool kLists = requires(const Game& game, Graph graph, AnyEmit emit) {
    game.options(graph, Player::kLeft, emit);
  };
  static constexpr bool kOwned = ColoursMean<Game, VertexColour::kOwner>;
  // Nobody owns a vertex in an impartial game, so there a colour has only one meaning.
  static constexpr bool kPlayed =
      ColoursMean<Game, VertexColour::kPlayed> || hooks::Impartial<Game>;
  static_assert(!has_member::kColoursMean<Game> || kOwned != kPlayed,
                "sente: 'kColoursMean' must be static constexpr, and VertexColour::kPlayed or, in "
                "a partizan game, VertexColour::kOwner");

 public:
  using Position = Graph;
  using GameInKit = Game;
  static constexpr bool kPlays = requires(const Game& game, Graph graph) {
    { game.play(graph, Player::kLeft, 0) } -> std::convertible_to<Graph>;
  };
  static constexpr Kit kKit{
      "graph", "play kColoursMean kColouredEdges kSwapNegates live lead", "narrow narrower",
      "the kit splits a graph into its components; if a move can affect another component, give a "
      "split that emits the whole graph",
      "the kit renumbers vertices; if the rules depend on their numbers, give a normalise that "
      "returns the graph as it is"};

  explicit GraphKit(const Game& game) : Game(game) {}

  void options(const Graph& graph, Player player, auto&& emit) const
      requires(kLists || (kPlays && !has_member::options<Game>)) {
    if constexpr (kLists) {
      Game::options(graph, player, emit);
    } else {
      for (const int v : graph.open_to(player)) emit(this->play(graph, player, v));
    }
  }

  void split(Graph graph, auto&& emit) const requires kSplits {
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
  // For each vertex: who may play it, and how many of its neighbours each player may play.
  static auto kit_features(const Graph& graph) {
    std::array<std::uint8_t, 8 * sizeof(Word)> bytes{};
    for (const Player player : kPlayers) {
      const auto open = graph.open_to(player);
      for (const int v : graph.vertices()) {
        bytes[v] = 16 * bytes[v] + (open.contains(v) ? 8 : 0) +
                   std::min(7, (graph.neighbours(v) & open).count());
      }
    }
    return bytes;
  }
  static constexpr bool kKitFeaturesHaveNoPlaces = true;
  static Graph join(const Graph& a, const Graph& b) requires kSplits {
    return a.opened_to(Player::kLeft, b.open_to(Player::kLeft))
        .opened_to(Player::kRight, b.open_to(Player::kRight));
  }
  static Normal<Graph> normalise(const Graph& graph) requires kRenumbers {
    return graph.normal(requires { requires Game::kSwapNegates; });
  }

  auto narrower() const requires kNarrows {
    return GraphRules<Game, Narrow>(static_cast<const Game&>(*this));
  }
  static std::optional<GraphOf<Narrow>> narrow(const Graph& graph) requires kNarrows {
    if (graph.vertices().count() > GraphOf<Narrow>::kCapacity) return std::nullopt;
    return graph.template compacted<Narrow>();
  }
  static std::string print_narrow(const Graph& graph) {
    using Printable = std::conditional_t<kLarge, Word, std::uint64_t>;
    return print_edges(describe(graph.template compacted<Printable>()), kOwned);
  }

  Graph read(std::string_view text) const requires kLarge {
    Graph graph;
    const std::string_view marks = hooks::Impartial<Game> ? "xo#" : kOwned ? "xoeLR#" : "xoLR#";
    const auto coloured = read_into(graph, text, marks);
    const auto all = coloured.left | coloured.right;
    if (all.empty()) return graph;
    if constexpr (kOwned) {
      return graph.closed_to(Player::kRight, coloured.left)
          .closed_to(Player::kLeft, coloured.right);
    } else if constexpr (kPlays) {
      if (!kPlayed) warn_that_colours_are_played();
      return after_playing(graph, coloured);
    } else {
      if (!kPlayed) refuse_coloured_vertex(graph.names[all.first()]);
      return graph.without(all);
    }
  }
  std::string print(const Graph& graph) const requires kLarge {
    const std::string title = graph.title.data();
    return !title.empty() && read(title) == graph ? title : print_edges(describe(graph), kOwned);
  }
  static Diagram diagram(const Graph& graph) requires kLarge {
    return diagram_of_graph(describe(graph), kOwned);
  }
  static int size(const Graph& graph) requires kLarge { return graph.vertices().count(); }
  Graph generate(Random& random, int size) const requires kLarge {
    std::string marks = hooks::Impartial<Game> ? "" : "LR";
    if (random.one_in(4)) marks += kOwned || kPlayed || kPlays ? "xo#" : "#";
    const std::string_view edge_marks = !ColouredEdges<Game> ? "" : random.one_in(2) ? "xo" : "xoe";
    Graph graph;
    try {
      graph = read(random_graph(random, size, marks, edge_marks));
    } catch (const InputError&) {  // The order of the coloured vertices mattered.
      graph = read(random_graph(random, size, "", edge_marks));
    }
    if (!kOwned || random.one_in(2)) return graph;
    for (const int v : graph.open_to(Player::kLeft) & graph.open_to(Player::kRight)) {
      graph = graph.closed_to(kPlayers[random.between(0, 1)], graph.vertex(v));
    }
    return graph;
  }
  std::string name_move(const Graph& from, std::span<const Graph> to,
                        Player player) const requires kLarge {
    const std::optional<int> played = played_vertex(from, to, player);
    return played ? from.names[*played] : name_difference(from, to);
  }
  MoveGeometry move_geometry(const Graph& from, std::span<const Graph> to, Player player) const
      requires(kLarge && !has_member::diagram<Game>) {
    const std::optional<int> played = played_vertex(from, to, player);
    if (!played) return {};
    std::size_t site = 0;
    for (const int v : from.vertices()) site += v < *played ? 1 : 0;
    return {{{site, MoveGeometry::Role::kPicked}}};
  }

 private:
  std::optional<int> played_vertex([[maybe_unused]] const Graph& from,
                                   [[maybe_unused]] std::span<const Graph> to,
                                   [[maybe_unused]] Player player) const {
    if constexpr (kPlays) {
      for (const int v : from.open_to(player)) {
        if (to.size() == 1 && this->play(from, player, v) == to.front()) return v;
      }
    }
    return std::nullopt;
  }

  // A position does not say in which order its vertices were played, so two orders must agree.
  Graph after_playing(const Graph& graph, const PerPlayer<typename Graph::Vertices>& played) const {
    const auto in_order = [&](bool backwards) {
      Graph after = graph;
      for (int i = 0; i < Graph::kCapacity; ++i) {
        const int v = backwards ? Graph::kCapacity - 1 - i : i;
        for (const Player player : kPlayers) {
          if (played[player].contains(v)) after = this->play(after, player, v);
        }
      }
      return after;
    };
    const Graph after = in_order(false);
    require_same_graph(describe(after), describe(in_order(true)));
    return after;
  }
};

}  // namespace internal

// The rules of Game on one size of graph.
template <class Game, class Word>
class GraphRules
    : public internal::WithOwnHooks<internal::GraphKit<Game, Word>, (sizeof(Word) >= 8)> {
 public:
  explicit GraphRules(const Game& game = {}) : GraphRules::WithOwnHooks(game) {}
};

// For up to 256 vertices. It is a choice, as a game may rely on its vertices being below 64.
template <class Game>
using WideGraphRules = GraphRules<Game, internal::Bits256>;

}  // namespace sente
