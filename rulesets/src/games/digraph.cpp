#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "built_in.h"
#include "sente/error.h"
#include "sente/graph_text.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {

struct Digraph {
  static constexpr bool kLoopy = true;
  static constexpr GraphSyntax kSyntax{256, 1024, "s", "LRxoe", true};

  struct Edge {
    std::uint8_t from;
    std::uint8_t to;
    char mark;  // 'L', 'R' or 'e'.
  };
  struct Position {
    std::uint16_t token;
    std::uint16_t vertices;
    std::uint16_t edge_count;
    std::array<Edge, kSyntax.max_edges> list;
    VertexNames<2048> names;

    std::span<const Edge> edges() const { return {list.data(), edge_count}; }
    bool may_follow(Edge edge, Player player) const {
      return edge.from == token && edge.mark != (player == Player::kLeft ? 'R' : 'L');
    }
  };

  static void options(const Position& game, Player player, auto&& emit) {
    for (const Edge edge : game.edges()) {
      if (!game.may_follow(edge, player)) continue;
      Position after = game;
      after.token = edge.to;
      emit(after);
    }
  }

  static Position read(std::string_view text) {
    const GraphDescription graph = read_graph(text, kSyntax);
    Position game{};
    game.vertices = static_cast<std::uint16_t>(graph.marks.size());
    game.names = VertexNames<2048>(graph.names);
    for (const auto [from, to, mark] : graph.edges) {
      const char owner = mark == 'L' || mark == 'x' ? 'L' : mark == 'R' || mark == 'o' ? 'R' : 'e';
      game.list[game.edge_count++] = {static_cast<std::uint8_t>(from),
                                      static_cast<std::uint8_t>(to), owner};
    }
    const auto starts = std::ranges::count(graph.marks, 's');
    if (starts > 1) throw InputError("only one vertex can be marked :start");
    if (starts == 0 && graph.edges.empty()) throw InputError("give an edge, as in a>b:L");
    game.token =
        static_cast<std::uint16_t>(starts == 1 ? graph.marks.find('s') : game.list[0].from);
    return game;
  }

  static std::string print(const Position& game) {
    GraphDescription graph{std::string(game.vertices, '\0'), game.names.list(), {}, ""};
    if (game.edge_count == 0 || game.list[0].from != game.token) graph.marks[game.token] = 's';
    for (const auto [from, to, mark] : game.edges()) {
      graph.edges.push_back({from, to, mark == 'e' ? '\0' : mark});
    }
    return print_graph(graph, kSyntax);
  }

  static Diagram diagram(const Position& game) {
    Diagram picture{.style = Diagram::Style::kGraph, .is_placed = false, .is_directed = true};
    for (int v = 0; v < game.vertices; ++v) {
      picture.sites.push_back({game.names[v], v == game.token ? 'e' : '.'});
    }
    for (const auto [from, to, mark] : game.edges()) {
      picture.edges.push_back({from, to, mark == 'L' ? 'x' : mark == 'R' ? 'o' : 'e'});
    }
    return picture;
  }

  static std::string name_move(const Position& from, std::span<const Position> to) {
    return from.names[from.token] + ">" + from.names[to.front().token];
  }
  // A move along a loop changes nothing, so the diagrams cannot tell it.
  static MoveGeometry move_geometry(const Position& from, std::span<const Position> to,
                                    Player player) {
    using enum MoveGeometry::Role;
    const auto followed = std::ranges::find_if(from.edges(), [&](Edge edge) {
      return from.may_follow(edge, player) && edge.to == to.front().token;
    });
    return {{{from.token, kFrom}, {to.front().token, kTo}},
            {{static_cast<std::size_t>(followed - from.edges().begin()), kPicked}}};
  }
  static int size(const Position& game) { return game.vertices; }

  static Position generate(Random& random, int size) {
    Position game{};
    game.vertices = static_cast<std::uint16_t>(size);
    const auto vertex = [&] { return static_cast<std::uint8_t>(random.between(0, size - 1)); };
    for (int count = random.between(size, 3 * size); count > 0; --count) {
      game.list[game.edge_count++] = {vertex(), vertex(), "LRe"[random.between(0, 2)]};
    }
    game.token = vertex();
    return game;
  }
};

}  // namespace

void add_digraph(Catalogue& catalogue) {
  catalogue.add(
      {.name = "digraph",
       .summary = "Move a token along your own edges of a directed graph (loopy)",
       .rules = "Left moves the token along an edge marked L, and Right along one marked R. Either "
                "may use an edge without a mark. Whoever cannot move loses, and play that never "
                "ends is a draw.",
       .syntax = "The edges, joined by commas or newlines, as in a>b:L,b>a:R,b>c. The token is on "
                 "the first vertex named, or on one marked as in b:start. At most 256 vertices "
                 "and 1024 edges.",
       .example = "a>b:L,b>a:R,a>c:R"},
      make_ruleset("digraph", Digraph()));
}

}  // namespace sente::games
