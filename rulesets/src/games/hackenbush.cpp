#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <functional>
#include <numeric>
#include <span>

#include "built_in.h"
#include "games/hackenbush_trees.h"
#include "sente/error.h"
#include "sente/graph_text.h"
#include "sente/labelling.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {
constexpr int kMaxEdges = 127;
constexpr int kFewEdges = 31;
constexpr GraphSyntax kSyntax{kMaxEdges + 1, kMaxEdges, "", "xoe"};
constexpr std::string_view kColours = ".xoe";  // By Edge::cutters.

struct Edge {
  std::uint16_t cutters : 2;  // A bit for each player who may cut it. None ends a list.
  std::uint16_t low : 7;
  std::uint16_t high : 7;

  static Edge between(int a, int b, int cutters) {
    return {static_cast<std::uint16_t>(cutters), static_cast<std::uint16_t>(std::min(a, b)),
            static_cast<std::uint16_t>(std::max(a, b))};
  }
  bool is_for(Player player) const { return (cutters >> static_cast<int>(player) & 1) != 0; }
  friend bool operator==(Edge, Edge) = default;
};

struct Named {
  VertexNames<512> names;
};
struct Unnamed {};

// Vertex 0 is the ground, and every edge is connected to it. No vertex's number is above N.
template <int N>
struct Picture : std::conditional_t<N == kMaxEdges, Named, Unnamed> {
  using PerVertex = std::array<std::uint8_t, N + 1>;
  static constexpr std::uint8_t kFallen = UINT8_MAX;

  std::array<Edge, N> list{};
  std::uint16_t size = 0;

  std::span<const Edge> edges() const { return {list.data(), size}; }
  void add(Edge edge) { list[size++] = edge; }
  Picture filtered(auto keep) const {
    Picture kept = *this;
    kept.list = {};
    kept.size = 0;
    for (const Edge& edge : edges()) {
      if (keep(edge)) kept.add(edge);
    }
    return kept;
  }

  // Loops aside. Being connected, it is one if it has an edge for each vertex above the ground.
  bool is_tree() const {
    std::bitset<N + 1> vertices(1);
    std::size_t joining = 0;
    for (const Edge edge : edges()) {
      vertices[edge.low] = vertices[edge.high] = true;
      joining += edge.low != edge.high ? 1 : 0;
    }
    return joining + 1 == vertices.count();
  }

  // Lowers each end of an edge to the other's number plus `step`, until nothing changes.
  PerVertex settled(PerVertex numbers, int step, auto counts) const {
    for (bool changed = true; changed;) {
      changed = false;
      for (const Edge& edge : edges()) {
        const auto [lesser, greater] = std::minmax({numbers[edge.low], numbers[edge.high]});
        if (lesser + step >= greater || !counts(edge)) continue;
        numbers[numbers[edge.low] == greater ? edge.low : edge.high] = lesser + step;
        changed = true;
      }
    }
    return numbers;
  }
  // How many edges each vertex is from the ground.
  PerVertex heights(const Edge* missing = nullptr) const {
    PerVertex start;
    start.fill(kFallen);
    start[0] = 0;
    return settled(start, 1, [&](const Edge& edge) { return &edge != missing; });
  }
  Picture without(const Edge& cut) const {
    const PerVertex height = heights(&cut);
    return filtered([&](const Edge& edge) { return &edge != &cut && height[edge.low] != kFallen; });
  }
  // With the vertices numbered from 0, in their present order.
  template <int M>
  Picture<M> compacted() const {
    PerVertex numbers{};
    for (const Edge edge : edges()) numbers[edge.low] = numbers[edge.high] = 1;
    numbers[0] = 0;
    std::partial_sum(numbers.begin(), numbers.end(), numbers.begin());
    Picture<M> result{};
    for (const Edge edge : edges()) {
      result.add(Edge::between(numbers[edge.low], numbers[edge.high], edge.cutters));
    }
    return result;
  }
};

template <int N>
struct Cutting {
  using Position = Picture<N>;

  static void options(const Position& picture, Player player, auto&& emit) {
    for (const Edge& edge : picture.edges()) {
      if (edge.is_for(player)) emit(picture.without(edge));
    }
  }

  // Parts that meet only at the ground cannot hold each other up.
  static void split(const Position& picture, auto&& emit) {
    typename Position::PerVertex parts;
    std::iota(parts.begin(), parts.end(), 0);
    parts = picture.settled(parts, 0, [](Edge edge) { return edge.low != 0; });
    std::bitset<N + 1> done;
    for (const Edge& edge : picture.edges()) {
      const int part = parts[edge.high];
      if (part == 0) {
        emit(picture.filtered([&](const Edge& other) { return &other == &edge; }));
      } else if (!done[part]) {
        emit(picture.filtered([&](Edge other) { return parts[other.high] == part; }));
      }
      done[part] = true;
    }
  }

  // Vertices go by height, so that Picture::settled needs few passes.
  static Normal<Position> normalise(const Position& given) {
    Position picture = given.template compacted<N>();
    const Bounds most = bounds(picture);
    const bool swapped = most.high < -most.low;
    int count = 1;
    for (Edge& edge : std::span(picture.list.data(), picture.size)) {
      if (swapped && edge.cutters != 3) edge.cutters ^= 3;
      count = std::max(count, edge.high + 1);
    }
    const auto height = picture.heights();
    VertexColours<N + 1> colours{};
    std::copy_n(height.begin(), count, colours.begin());
    const auto labels = label_vertices(count, colours, [&](const auto& now, auto& sums) {
      for (const Edge edge : picture.edges()) {
        sums[edge.low] += now[edge.high] * (2 * edge.cutters + 1);
        sums[edge.high] += now[edge.low] * (2 * edge.cutters + 1);
      }
    });
    typename Position::PerVertex by_label{};
    typename Position::PerVertex numbers{};
    std::array<std::uint8_t, N + 2> next{};
    for (int v = 0; v < count; ++v) {
      by_label[labels[v]] = v;
      ++next[height[v] + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const int v : std::span(by_label.data(), count)) numbers[v] = next[height[v]]++;
    const std::span edges(picture.list.data(), picture.size);
    for (Edge& edge : edges)
      edge = Edge::between(numbers[edge.low], numbers[edge.high], edge.cutters);
    std::ranges::sort(edges, {}, [](Edge edge) { return std::bit_cast<std::uint16_t>(edge); });
    return {picture, swapped};
  }

  // A tree has a formula, however large it is.
  static int complexity(const Position& picture) {
    return picture.is_tree() ? 1 : 3 * picture.size / 2;
  }

  // See hackenbush_trees.h. A loop counts as a twig: either can be cut once, and holds nothing up.
  static std::optional<internal::Value> value_by_formula(const Position& picture,
                                                         internal::Arithmetic& arithmetic) {
    if (!picture.is_tree()) return std::nullopt;
    const auto height = picture.heights();
    const auto top_of = [&](Edge edge) {
      return height[edge.low] > height[edge.high] ? edge.low : edge.high;
    };
    std::array<Edge, N> list = picture.list;
    const std::span edges(list.data(), picture.size);
    // From the top down, so that all that stands on an edge comes before it.
    std::ranges::sort(edges, std::greater(),
                      [&](Edge edge) { return height[edge.low] + height[edge.high]; });
    std::array<internal::Value, N + 1> standing_on{};
    for (const Edge edge : edges) {
      const int top = top_of(edge);
      const int foot = edge.low + edge.high - top;
      Trunk trunk(arithmetic, {edge.is_for(Player::kLeft), edge.is_for(Player::kRight)});
      const internal::Value branch =
          trunk.carrying(top == foot ? internal::kZero : standing_on[top]);
      standing_on[foot] = arithmetic.add(standing_on[foot], branch);
    }
    return standing_on[0];
  }

  static void rank(const Position& picture, Player player, const auto& /*appraise*/, auto&& emit) {
    const auto lead = [&](const Position& some) {
      const auto height = some.heights();
      int total = 0;
      for (const Edge edge : some.edges()) {
        const int worth =
            kMoveWorth / 2 >> std::min<int>({height[edge.low], height[edge.high], 16});
        total += (edge.is_for(player) ? worth : 0) - (edge.is_for(opponent(player)) ? worth : 0);
      }
      return total;
    };
    const int before = lead(picture);
    options(picture, player, [&](const Position& after) { emit(after, lead(after) - before, 0); });
  }

  // Each move uses up an edge.
  static Bounds bounds(const Position& picture) {
    Bounds most{0, 0};
    for (const Edge edge : picture.edges()) {
      most.low -= edge.is_for(Player::kRight) ? 1 : 0;
      most.high += edge.is_for(Player::kLeft) ? 1 : 0;
    }
    return most;
  }
};

struct Hackenbush : Cutting<kMaxEdges> {
  static Cutting<kFewEdges> narrower() { return {}; }
  static std::optional<Picture<kFewEdges>> narrow(const Position& picture) {
    if (picture.size > kFewEdges) return std::nullopt;
    return picture.compacted<kFewEdges>();
  }

  static Position read(std::string_view text) {
    const auto stalk = read_stalk(text, kSyntax);
    GraphDescription graph = stalk ? *stalk : read_graph(text, kSyntax);
    const int ground = ground_of(graph);
    if (ground != 0)
      std::rotate(graph.names.begin(), graph.names.begin() + ground,
                  graph.names.begin() + ground + 1);
    const auto number = [&](int v) { return v == ground ? 0 : v < ground ? v + 1 : v; };
    Position picture{};
    picture.names = VertexNames<512>(graph.names);
    for (const auto& edge : graph.edges) {
      const auto cutters = static_cast<int>(kColours.find(edge.mark == 0 ? 'e' : edge.mark));
      picture.add(Edge::between(number(edge.from), number(edge.to), cutters));
    }
    const auto height = picture.heights();
    for (const Edge edge : picture.edges()) {
      if (height[edge.low] != Position::kFallen) continue;
      throw InputError("the edge " + name(picture, edge) + " is not connected to the ground, " +
                       picture.names[0]);
    }
    return picture;
  }

  static std::string print(const Position& picture) {
    GraphDescription graph{std::string(kMaxEdges + 1, '#'), picture.names.list(), {}, ""};
    graph.marks[0] = 0;
    std::string stalk;
    for (const Edge edge : picture.edges()) {
      graph.edges.push_back({edge.low, edge.high, kColours[edge.cutters]});
      if (edge.low == stalk.size() && edge.high == edge.low + 1) stalk += kColours[edge.cutters];
    }
    const bool is_stalk = graph.names.empty() && !stalk.empty() && stalk.size() == picture.size;
    return is_stalk ? stalk : print_graph(graph, kSyntax);
  }

  static Diagram diagram(const Position& picture) {
    GraphDescription graph{std::string(kMaxEdges + 1, '#'), picture.names.list(), {}, ""};
    graph.marks[0] = 0;
    for (const Edge edge : picture.edges()) {
      graph.edges.push_back({edge.low, edge.high, kColours[edge.cutters]});
      graph.marks[edge.low] = graph.marks[edge.high] = 0;
    }
    Diagram diagram = diagram_of(graph);
    diagram.style = Diagram::Style::kGround;
    diagram.is_placed = false;
    return diagram;
  }

  static std::string name_move(const Position& from, std::span<const Position> to, Player player) {
    const Edge cut = *std::ranges::find_if(from.edges(), [&](const Edge& edge) {
      return edge.is_for(player) && std::ranges::equal(from.without(edge).edges(), to[0].edges());
    });
    // A loop at the ground is a component by itself, so its twins may not be in sight.
    const bool has_twin = cut.high == 0 || std::ranges::any_of(from.edges(), [&](Edge edge) {
                            return edge.low == cut.low && edge.high == cut.high && edge != cut;
                          });
    return name(from, cut) + (has_twin ? std::string{':', kColours[cut.cutters]} : "");
  }

  static int size(const Position& picture) { return picture.size; }
  static Position generate(Random& random, int size) {
    const std::string_view cutters = random.one_in(2) ? "\1\2" : "\1\2\3";
    Position picture{};
    for (int top = 0; picture.size < size;) {
      const int from = random.between(std::max(0, top - 3), top);
      const int to = random.one_in(4) ? random.between(0, top) : ++top;
      picture.add(Edge::between(from, to, cutters[random.next() % cutters.size()]));
    }
    return picture;
  }

 private:
  static int ground_of(const GraphDescription& graph) {
    if (graph.names.empty()) return 0;
    for (const char* name : {"ground", "0", "a1"}) {
      const auto found = std::ranges::find(graph.names, name);
      if (found != graph.names.end()) return static_cast<int>(found - graph.names.begin());
    }
    throw InputError("the graph has no ground: name one vertex 'ground', or number it 0");
  }
  static std::string name(const Position& picture, Edge edge) {
    return picture.names[edge.low] + "-" + picture.names[edge.high];
  }
};

}  // namespace

void add_hackenbush(Catalogue& catalogue) {
  catalogue.add(
      {.name = "hackenbush",
       .summary = "Cut an edge of your colour, and whatever leaves the ground falls",
       .rules = "Left cuts a blue or green edge, and Right a red or green one. Every edge that is "
                "no longer connected to the ground is removed. Whoever cannot move loses.",
       .syntax = "A stalk from the ground up, as in xoxe, with x for blue, o for red and e for "
                 "green. Or a graph's edges, as in 0-1:x,1-2-0:o,2-2:e, where an edge without a "
                 "colour is green. Or a family such as cycle:5, a grid, g6:GRAPH6, DOT or GraphML. "
                 "The ground is the vertex named ground, or else 0, or else a1. At most 127 edges.",
       .example = "0-1:x,1-2:o,1-3:e,2-3:x"},
      make_ruleset("hackenbush", Hackenbush()));
}

}  // namespace sente::games
