#include "sente/internal/edge_coloured_graph.h"

#include <cstring>
#include <map>
#include <utility>
#include <vector>

#include "sente/error.h"
#include "sente/labelling.h"

namespace sente::internal {

template <class Word>
template <class To>
EdgeColouredGraph<To> EdgeColouredGraph<Word>::renumbered(const Numbers& numbers,
                                                          bool swapped) const {
  const auto image = [&](Vertices set) {
    VertexSet<To> result;
    for (const int v : set) result = result | VertexSet<To>::of(numbers[v]);
    return result;
  };
  EdgeColouredGraph<To> graph;
  for (const Player player : kPlayers) {
    const Player was = swapped ? opponent(player) : player;
    for (const int v : this->open_to(was)) graph.add_vertex(numbers[v], player);
    for (const int v : this->vertices()) {
      graph.barred_[player][numbers[v]] = image(neighbours(v) & barred_[was][v]);
    }
  }
  for (const int v : this->vertices()) {
    for (const int u : neighbours(v)) graph.add_edge(numbers[u], numbers[v]);
  }
  return graph;
}

template <class Word>
template <class To>
EdgeColouredGraph<To> EdgeColouredGraph<Word>::compacted() const {
  Numbers numbers{};
  std::uint8_t next = 0;
  for (const int v : this->vertices()) numbers[v] = next++;
  return renumbered<To>(numbers, false);
}

// The result is a renumbering whatever the labels are, so it is always the same game.
template <class Word>
EdgeColouredGraph<Word> EdgeColouredGraph<Word>::labelled(bool swapped) const {
  const Player left = swapped ? Player::kRight : Player::kLeft;
  const Player right = opponent(left);
  Numbers numbers{};
  VertexColours<kCapacity> colours{};
  int count = 0;
  for (const int v : this->vertices()) {
    colours[count] = 2 * this->open_to(left).contains(v) + this->open_to(right).contains(v);
    numbers[v] = static_cast<std::uint8_t>(count++);
  }
  const auto labels = label_vertices(count, colours, [&](const auto& now, auto& sums) {
    for (const int v : this->vertices()) {
      for (const int u : neighbours(v)) {
        const unsigned weight =
            1 + 2 * barred_[left][v].contains(u) + 4 * barred_[right][v].contains(u);
        sums[numbers[v]] += now[numbers[u]] * weight * 0x9e3779b1 >> weight;
      }
    }
  });
  for (const int v : this->vertices()) numbers[v] = labels[numbers[v]];
  return renumbered<Word>(numbers, swapped);
}

template <class Word>
Normal<EdgeColouredGraph<Word>> EdgeColouredGraph<Word>::normal(bool swap_negates) const {
  const EdgeColouredGraph same = labelled(false);
  if (!swap_negates) return {same};
  const EdgeColouredGraph swapped = labelled(true);
  if (std::memcmp(&swapped, &same, sizeof same) < 0) return {swapped, true};
  return {same};
}

template class EdgeColouredGraph<std::uint16_t>;
template class EdgeColouredGraph<std::uint32_t>;
template class EdgeColouredGraph<std::uint64_t>;
template EdgeColouredGraph<std::uint16_t> EdgeColouredGraph<std::uint32_t>::compacted() const;
template EdgeColouredGraph<std::uint32_t> EdgeColouredGraph<std::uint64_t>::compacted() const;
template EdgeColouredGraph<std::uint64_t> EdgeColouredGraph<std::uint16_t>::compacted() const;
template EdgeColouredGraph<std::uint64_t> EdgeColouredGraph<std::uint32_t>::compacted() const;
template class EdgeColouredGraph<Bits256>;
template EdgeColouredGraph<Bits256> EdgeColouredGraph<Bits256>::compacted() const;
template EdgeColouredGraph<std::uint64_t> EdgeColouredGraph<std::uint64_t>::compacted() const;
template EdgeColouredGraph<std::uint64_t> EdgeColouredGraph<Bits256>::compacted() const;

template <class Word>
PerPlayer<VertexSet<Word>> read_into(EdgeColouredGraph<Word>& graph, std::string_view text,
                                     std::string_view vertex_marks) {
  const GraphDescription given =
      read_graph(text, kit_graph_syntax(BitGraph<Word>::kCapacity, vertex_marks, "xoe"));
  const auto coloured = fill_graph(graph, given);
  std::map<std::pair<int, int>, char> marks;
  for (const auto& edge : given.edges) {
    const char mark = edge.mark == 0 ? 'e' : edge.mark;
    // An edge may be listed once from each end, in one colour.
    const auto back = marks.find({edge.to, edge.from});
    if (!marks.try_emplace({edge.from, edge.to}, mark).second ||
        (back != marks.end() && back->second != mark)) {
      throw InputError("the edge " + graph.names[edge.from] + "-" + graph.names[edge.to] +
                       " is given twice, and this game has no parallel edges");
    }
    if (mark == 'e') continue;
    graph = graph.recoloured(edge.from, edge.to, mark == 'x' ? Player::kLeft : Player::kRight);
  }
  return coloured;
}

template <class Word>
GraphDescription describe(const EdgeColouredGraph<Word>& graph) {
  GraphDescription description = describe(static_cast<const BitGraph<Word>&>(graph));
  for (GraphDescription::Edge& edge : description.edges) {
    if (!graph.neighbours(edge.from, Player::kRight).contains(edge.to)) edge.mark = 'x';
    if (!graph.neighbours(edge.from, Player::kLeft).contains(edge.to)) edge.mark = 'o';
  }
  return description;
}

template <class Word>
std::string name_difference(const EdgeColouredGraph<Word>& from,
                            std::span<const EdgeColouredGraph<Word>> to) {
  // An edge that changed colour is treated as gone, so that its ends are named.
  std::vector<BitGraph<Word>> parts(to.begin(), to.end());
  for (std::size_t i = 0; i < to.size(); ++i) {
    for (const int v : to[i].vertices()) {
      for (const Player player : kPlayers) {
        const auto gained = to[i].neighbours(v, player) - from.neighbours(v, player);
        const auto lost = from.neighbours(v, player) - to[i].neighbours(v, player);
        parts[i] = parts[i].without_edges(BitGraph<Word>::vertex(v), gained | lost);
      }
    }
  }
  return name_difference(static_cast<const BitGraph<Word>&>(from), std::span(std::as_const(parts)));
}

template PerPlayer<VertexSet<std::uint64_t>> read_into(EdgeColouredGraph<std::uint64_t>&,
                                                       std::string_view, std::string_view);
template PerPlayer<VertexSet<Bits256>> read_into(EdgeColouredGraph<Bits256>&, std::string_view,
                                                 std::string_view);
template GraphDescription describe(const EdgeColouredGraph<std::uint64_t>&);
template GraphDescription describe(const EdgeColouredGraph<Bits256>&);
template std::string name_difference(const EdgeColouredGraph<std::uint64_t>&,
                                     std::span<const EdgeColouredGraph<std::uint64_t>>);
template std::string name_difference(const EdgeColouredGraph<Bits256>&,
                                     std::span<const EdgeColouredGraph<Bits256>>);

}  // namespace sente::internal
