#include "sente/internal/bit_graph.h"

#include <algorithm>
#include <cstring>

#include "sente/error.h"
#include "sente/internal/text.h"
#include "sente/labelling.h"

namespace sente::internal {

template <class Word>
template <class To, class Numbers>
BitGraph<To> BitGraph<Word>::renumbered(const Numbers& numbers, bool swapped) const {
  const auto image = [&](Vertices set) {
    VertexSet<To> result;
    for (const int v : set) result = result | VertexSet<To>::of(numbers[v]);
    return result;
  };
  BitGraph<To> graph;
  graph.open_ = {image(open_[swapped ? 1 : 0]), image(open_[swapped ? 0 : 1])};
  for (const int v : vertices()) graph.rows_[numbers[v]] = image(neighbours(v));
  return graph;
}

template <class Word>
template <class To>
BitGraph<To> BitGraph<Word>::compacted() const {
  std::array<std::uint8_t, kCapacity> numbers{};
  std::uint8_t next = 0;
  for (const int v : vertices()) numbers[v] = next++;
  return renumbered<To>(numbers, false);
}

template <class Word>
BitGraph<Word> BitGraph<Word>::labelled(bool swapped) const {
  struct Edge {
    std::uint8_t from;
    std::uint8_t to;
  };
  std::array<Edge, kCapacity*(kCapacity - 1) / 2> edges;
  std::array<std::uint8_t, kCapacity> numbers{};
  VertexColours<kCapacity> colours{};
  std::uint8_t count = 0;
  int edge_count = 0;
  Vertices earlier;
  for (const int v : vertices()) {
    for (const int u : rows_[v] & earlier) edges[edge_count++] = {numbers[u], count};
    earlier = earlier | vertex(v);
    colours[count] = 4 * neighbours(v).count() + 2 * open_[swapped ? 1 : 0].contains(v) +
                     open_[swapped ? 0 : 1].contains(v);
    numbers[v] = count++;
  }
  const auto labels = label_vertices(count, colours, [&](const auto& now, auto& sums) {
    for (int i = 0; i < edge_count; ++i) {
      sums[edges[i].from] += now[edges[i].to];
      sums[edges[i].to] += now[edges[i].from];
    }
  });
  BitGraph graph;
  for (const int v : vertices()) {
    for (int side = 0; side < 2; ++side) {
      const std::uint64_t open = open_[swapped ? 1 - side : side].contains(v);
      graph.open_[side] = graph.open_[side] | Vertices::from_bits(open << labels[numbers[v]]);
    }
  }
  for (int i = 0; i < edge_count; ++i) graph.add_edge(labels[edges[i].from], labels[edges[i].to]);
  return graph;
}

// A graph and its negative choose the same one of the two, by a count that swapping reverses.
template <class Word>
Normal<BitGraph<Word>> BitGraph<Word>::normal(bool swap_negates) const {
  if (!swap_negates || open_[0] == open_[1]) return {labelled(false)};
  int lead = 0;
  for (const int v : only_for(Player::kLeft)) lead += kCapacity + neighbours(v).count();
  for (const int v : only_for(Player::kRight)) lead -= kCapacity + neighbours(v).count();
  if (lead != 0) return {labelled(lead < 0), lead < 0};
  const BitGraph same = labelled(false);
  const BitGraph swapped = labelled(true);
  if (std::memcmp(&swapped, &same, sizeof(BitGraph)) < 0) return {swapped, true};
  return {same};
}

template class BitGraph<std::uint16_t>;
template class BitGraph<std::uint32_t>;
template class BitGraph<std::uint64_t>;
template BitGraph<std::uint16_t> BitGraph<std::uint32_t>::compacted() const;
template BitGraph<std::uint32_t> BitGraph<std::uint64_t>::compacted() const;

namespace {

GraphSyntax syntax_with(std::string_view vertex_marks) {
  constexpr std::size_t kVertices = LargeGraph::kCapacity;
  // Some programs list each edge in both directions.
  return {kVertices, kVertices * kVertices, vertex_marks, ""};
}

}  // namespace

ColouredGraph read_bit_graph(std::string_view text, std::string_view vertex_marks) {
  const GraphDescription given = read_graph(text, syntax_with(vertex_marks));
  ColouredGraph result;
  LargeGraph& graph = result.graph;
  graph.names = decltype(graph.names)(given.names);
  if (given.title.size() < graph.title.size()) std::ranges::copy(given.title, graph.title.begin());
  for (int v = 0; v < std::ssize(given.marks); ++v) {
    const char mark = given.marks[v];
    const auto vertex = LargeGraph::vertex(v);
    if (mark != '#' && mark != 'R') graph = graph.opened_to(Player::kLeft, vertex);
    if (mark != '#' && mark != 'L') graph = graph.opened_to(Player::kRight, vertex);
    if (mark == 'x') result.coloured.left = result.coloured.left | vertex;
    if (mark == 'o') result.coloured.right = result.coloured.right | vertex;
  }
  for (const auto& edge : given.edges) {
    if (edge.from == edge.to) {
      throw InputError("vertex " + internal::quoted(graph.names[edge.from]) +
                       " is joined to itself, and this game has no loops");
    }
    graph.add_edge(edge.from, edge.to);
  }
  return result;
}

std::string print_edges(const LargeGraph& graph) {
  GraphDescription description{std::string(LargeGraph::kCapacity, '#'), graph.names.list(), {}, ""};
  for (const int v : graph.vertices()) {
    description.marks[v] = graph.only_for(Player::kLeft).contains(v)    ? 'L'
                           : graph.only_for(Player::kRight).contains(v) ? 'R'
                                                                        : '\0';
    for (const int u : graph.neighbours(v)) {
      if (v < u) description.edges.push_back({v, u});
    }
  }
  return print_graph(description, syntax_with("LR#"));
}

std::string name_difference(const LargeGraph& from, std::span<const LargeGraph> to) {
  LargeGraph::Vertices gone = from.vertices();
  LargeGraph::Vertices changed;
  for (const LargeGraph& part : to) {
    gone = gone - part.vertices();
    for (const int v : part.vertices()) {
      const auto differs = [&](Player player) {
        return part.open_to(player).contains(v) != from.open_to(player).contains(v);
      };
      if (part.neighbours(v) != from.neighbours(v) || std::ranges::any_of(kPlayers, differs)) {
        changed = changed | LargeGraph::vertex(v);
      }
    }
  }
  std::string name;
  for (const int v : gone.empty() ? changed : gone) {
    name += (name.empty() ? "" : "-") + from.names[v];
  }
  return name;
}

}  // namespace sente::internal
