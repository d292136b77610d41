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
#include "sente/internal/bits.h"
#include "sente/rules.h"

namespace sente::internal {

// It is its own iterator.
template <class Word>
class VertexSet {
 public:
  constexpr VertexSet() = default;
  static constexpr VertexSet of(int vertex) { return from_bits(std::uint64_t{1} << vertex); }
  static constexpr VertexSet from_bits(std::uint64_t bits) {
    VertexSet set;
    set.bits_ = static_cast<Word>(bits);
    return set;
  }

  constexpr Word bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(int vertex) const { return (bits_ >> vertex & 1) != 0; }
  int count() const { return popcount(bits_); }
  constexpr int first() const { return __builtin_ctzll(bits_); }

  friend constexpr bool operator==(VertexSet, VertexSet) = default;
  constexpr VertexSet operator&(VertexSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr VertexSet operator|(VertexSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr VertexSet operator-(VertexSet other) const { return from_bits(bits_ & ~other.bits_); }

  constexpr VertexSet begin() const { return *this; }
  constexpr VertexSet end() const { return {}; }
  constexpr int operator*() const { return first(); }
  constexpr VertexSet& operator++() { return *this = from_bits(bits_ & (bits_ - 1)); }

 private:
  Word bits_ = 0;
};

// What only printing needs, so only the largest size of graph has it.
struct GraphLabels {
  friend bool operator==(const GraphLabels&, const GraphLabels&) = default;
  VertexNames<512> names;
  std::array<char, 128> title{};
};
struct NoLabels {
  friend bool operator==(const NoLabels&, const NoLabels&) = default;
};

// A vertex that is gone keeps its row and its bit in other rows, and is masked out on reading.
template <class Word>
class BitGraph : public std::conditional_t<sizeof(Word) == 8, GraphLabels, NoLabels> {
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

using LargeGraph = BitGraph<std::uint64_t>;

// For a graph whose vertices and edges may have these marks.
GraphSyntax kit_graph_syntax(std::string_view vertex_marks, std::string_view edge_marks);
// These two fill an empty graph. They give its blue and its red vertices, which they leave open to
// both players, as only the game knows what colours mean.
PerPlayer<LargeGraph::Vertices> fill_graph(LargeGraph& graph, const GraphDescription& given);
PerPlayer<LargeGraph::Vertices> read_into(LargeGraph& graph, std::string_view text,
                                          std::string_view vertex_marks);

// For a partizan game that does not say what colours mean.
[[noreturn]] void refuse_coloured_vertex(const std::string& name);
void warn_that_colours_are_played();
// Throws InputError if playing the coloured vertices in two orders gave two graphs.
void require_same_graph(const GraphDescription& one, const GraphDescription& other);

GraphDescription describe(const LargeGraph& graph);
// With `in_colour`, a vertex that is open to one player is shown as blue or red.
std::string print_edges(GraphDescription graph, bool in_colour);
Diagram diagram_of_graph(GraphDescription graph, bool in_colour);
// The vertices that went, or if none did, those that changed.
std::string name_difference(const LargeGraph& from, std::span<const LargeGraph> to);

}  // namespace sente::internal
