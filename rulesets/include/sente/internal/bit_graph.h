// Graphs as one word of neighbours for each vertex. sente/graph.h describes the operations.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "sente/graph_text.h"
#include "sente/internal/vertex_set.h"
#include "sente/rules.h"

namespace sente::internal {

// What only printing needs, so only the sizes of graph that can be read have it.
template <int kVertices>
struct GraphLabels {
  friend bool operator==(const GraphLabels&, const GraphLabels&) = default;
  VertexNames<8 * kVertices> names;
  std::array<char, 128> title{};
};
struct NoLabels {
  friend bool operator==(const NoLabels&, const NoLabels&) = default;
};

// A vertex that is gone keeps its row and its bit in other rows, and is masked out on reading.
template <class Word>
class BitGraph
    : public std::conditional_t<sizeof(Word) >= 8, GraphLabels<8 * sizeof(Word)>, NoLabels> {
 public:
  using Vertices = VertexSet<Word>;
  static constexpr int kCapacity = 8 * sizeof(Word);

  friend bool operator==(const BitGraph&, const BitGraph&) = default;

  Vertices vertices() const { return open_[0] | open_[1]; }
  Vertices open_to(Player player) const { return open_[static_cast<int>(player)]; }
  Vertices only_for(Player player) const { return open_to(player) - open_to(opponent(player)); }
  static Vertices vertex(int number) { return Vertices::of(number); }
  Vertices neighbours(int number) const { return rows_[number] & vertices(); }
  Vertices neighbours(Vertices set) const {
    Vertices all;
    for (const int number : set) all = all | rows_[number];
    return all & vertices();
  }

  BitGraph only(Vertices set) const {
    BitGraph graph = *this;
    graph.open_ = {open_[0] & set, open_[1] & set};
    return graph;
  }
  BitGraph without(Vertices set) const { return only(vertices() - set); }
  BitGraph closed_to(Player player, Vertices set) const {
    BitGraph graph = *this;
    graph.open_[static_cast<int>(player)] = open_to(player) - set;
    return graph;
  }
  BitGraph opened_to(Player player, Vertices set) const {
    BitGraph graph = *this;
    graph.open_[static_cast<int>(player)] = open_to(player) | set;
    return graph;
  }
  BitGraph without_edges(Vertices some, Vertices others) const {
    BitGraph graph = *this;
    for (const int number : some) graph.rows_[number] = graph.rows_[number] - others;
    for (const int number : others) graph.rows_[number] = graph.rows_[number] - some;
    return graph;
  }

  void add_vertex(int number, Player player) {
    open_[static_cast<int>(player)] = open_to(player) | vertex(number);
  }
  void add_edge(int from, int to) {
    rows_[from] = rows_[from] | vertex(to);
    rows_[to] = rows_[to] | vertex(from);
  }
  // With the vertices numbered from 0 in their present order. They must fit.
  template <class To>
  BitGraph<To> compacted() const;
  Normal<BitGraph> normal(bool swap_negates) const;

 private:
  template <class Other>
  friend class BitGraph;
  template <class To, class Numbers>
  BitGraph<To> renumbered(const Numbers& numbers, bool swapped) const;
  BitGraph labelled(bool swapped) const;

  std::array<Vertices, 2> open_{};
  std::array<Vertices, kCapacity> rows_{};
};

// The functions below are compiled for std::uint64_t and Bits256.

// These two fill an empty graph. They give its blue and its red vertices, which they leave open to
// both players, as only the game knows what colours mean.
template <class Word>
PerPlayer<VertexSet<Word>> fill_graph(BitGraph<Word>& graph, const GraphDescription& given);
template <class Word>
PerPlayer<VertexSet<Word>> read_into(BitGraph<Word>& graph, std::string_view text,
                                     std::string_view vertex_marks);
// For a graph whose vertices and edges may have these marks.
GraphSyntax kit_graph_syntax(std::size_t vertices, std::string_view vertex_marks,
                             std::string_view edge_marks);

// For a partizan game that does not say what colours mean.
[[noreturn]] void refuse_coloured_vertex(const std::string& name);
void warn_that_colours_are_played();
// Throws InputError if playing the coloured vertices in two orders gave two graphs.
void require_same_graph(const GraphDescription& one, const GraphDescription& other);

template <class Word>
GraphDescription describe(const BitGraph<Word>& graph);
// With `in_colour`, a vertex that is open to one player is shown as blue or red.
std::string print_edges(GraphDescription graph, bool in_colour);
Diagram diagram_of_graph(GraphDescription graph, bool in_colour);
// The vertices that went, or if none did, those that changed.
template <class Word>
std::string name_difference(const BitGraph<Word>& from, std::span<const BitGraph<Word>> to);

}  // namespace sente::internal
