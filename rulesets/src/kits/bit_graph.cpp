#include "sente/internal/bit_graph.h"

#include <algorithm>
#include <cstring>
#include <functional>
#include <optional>

#include "sente/error.h"
#include "sente/internal/text.h"
#include "sente/labelling.h"
#include "sente/warning.h"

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

namespace {

// If the graph is one path, numbers along it, from the end at which its owners read least.
// Refinement would take a pass for each vertex to get from one end to the other.
template <class Word>
auto numbers_along_path(const BitGraph<Word>& graph, bool swapped) {
  using Numbers = std::array<std::uint8_t, BitGraph<Word>::kCapacity>;
  constexpr std::optional<Numbers> kNoPath;
  VertexSet<Word> rest = graph.vertices();
  VertexSet<Word> next;
  for (const int v : rest) {
    const int degree = graph.neighbours(v).count();
    if (degree > 2) return kNoPath;
    if (degree == 1) next = graph.vertex(v);
  }
  const Player left = swapped ? Player::kRight : Player::kLeft;
  Numbers numbers{};
  std::string owners;
  while (!next.empty()) {
    const int v = next.first();
    numbers[v] = static_cast<std::uint8_t>(owners.size());
    owners += !graph.open_to(left).contains(v) ? 'R' : graph.only_for(left).contains(v) ? 'L' : '.';
    rest = rest - next;
    next = graph.neighbours(v) & rest;
  }
  if (!rest.empty()) return kNoPath;
  if (std::string(owners.rbegin(), owners.rend()) < owners) {
    for (const int v : graph.vertices())
      numbers[v] = static_cast<std::uint8_t>(owners.size() - 1 - numbers[v]);
  }
  return std::optional(numbers);
}

}  // namespace

template <class Word>
BitGraph<Word> BitGraph<Word>::labelled(bool swapped) const {
  if constexpr (kCapacity > 64) {
    if (const auto along = numbers_along_path(*this, swapped))
      return renumbered<Word>(*along, swapped);
  }
  struct Edge {
    std::uint8_t from;
    std::uint8_t to;
  };
  std::array<Edge, kCapacity*(kCapacity - 1) / 2> edges;
  std::array<std::uint8_t, kCapacity> numbers{};
  VertexColours<kCapacity> colours{};
  int count = 0;
  int edge_count = 0;
  Vertices earlier;
  for (const int v : vertices()) {
    for (const int u : rows_[v] & earlier)
      edges[edge_count++] = {numbers[u], static_cast<std::uint8_t>(count)};
    earlier = earlier | vertex(v);
    colours[count] = 4 * neighbours(v).count() + 2 * open_[swapped ? 1 : 0].contains(v) +
                     open_[swapped ? 0 : 1].contains(v);
    numbers[v] = static_cast<std::uint8_t>(count++);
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
      const bool open = open_[swapped ? 1 - side : side].contains(v);
      graph.open_[side] = graph.open_[side] | Vertices::of(labels[numbers[v]], open);
    }
  }
  for (int i = 0; i < edge_count; ++i) graph.add_edge(labels[edges[i].from], labels[edges[i].to]);
  return graph;
}

namespace {

// One lane for each of 16 vertices, in two halves, as every processor has vectors of that size.
using Half = std::int16_t __attribute__((vector_size(16)));
using UnsignedHalf = std::uint16_t __attribute__((vector_size(16)));

struct Lanes {
  std::array<Half, 2> halves;

  static Lanes all(int value) {
    const Half half = Half{} + static_cast<std::int16_t>(value);
    return {{half, half}};
  }
  // All ones in the lanes of the set.
  static Lanes of(std::uint16_t set) {
    return all(set).holds({{Half{1, 2, 4, 8, 16, 32, 64, 128},
                            Half{256, 512, 1024, 2048, 4096, 8192, 16384, INT16_MIN}}});
  }

  Lanes each(const Lanes& other, auto operation) const {
    return {{operation(halves[0], other.halves[0]), operation(halves[1], other.halves[1])}};
  }
  Lanes holds(const Lanes& bits) const {
    return each(bits, [](Half a, Half b) { return (a & b) == b; });
  }
  Lanes operator&(const Lanes& other) const { return each(other, std::bit_and()); }
  Lanes operator<(const Lanes& other) const {
    return each(other, [](Half a, Half b) { return a < b; });
  }
  Lanes operator+(const Lanes& other) const {
    return each(other, [](Half a, Half b) { return Half(UnsignedHalf(a) + UnsignedHalf(b)); });
  }
  Lanes mixed_with(const Lanes& other) const {
    return each(other, [](Half a, Half b) {
      const UnsignedHalf x = (UnsignedHalf(a) * 0x6b35 + UnsignedHalf(b)) * 0x9e37;
      return Half((x ^ x >> 7) * 0x2c1b);
    });
  }
  std::array<std::int16_t, 16> list() const {
    return std::bit_cast<std::array<std::int16_t, 16>>(halves);
  }
};

}  // namespace

// The method of sente/labelling.h, on all the vertices at once. Most of a search is spent here.
template <>
BitGraph<std::uint16_t> BitGraph<std::uint16_t>::labelled(bool swapped) const {
  const Vertices present = vertices();
  const Vertices left = open_[swapped ? 1 : 0];
  const Vertices right = open_[swapped ? 0 : 1];
  std::array<Lanes, kCapacity> adjacent;
  Lanes colours = (Lanes::of(left.bits()) & Lanes::all(0x1234)) +
                  (Lanes::of(right.bits()) & Lanes::all(0x4d2b));
  for (const int v : present) {
    adjacent[v] = Lanes::of(rows_[v].bits());
    colours = colours + adjacent[v];
  }
  const auto sum_over_neighbours = [&](const std::array<std::int16_t, 16>& values) {
    Lanes sums{};
    for (const int v : present) sums = sums + (adjacent[v] & Lanes::all(values[v]));
    return sums;
  };

  colours = colours.mixed_with({});
  std::array<std::int16_t, kCapacity> ranks{};
  for (int round = 0, before = 0;; ++round) {
    if (round == 2 * kCapacity) {  // Hashes kept colliding.
      BitGraph graph = *this;
      graph.open_ = {left, right};
      return graph.compacted<std::uint16_t>();
    }
    colours = colours.mixed_with(sum_over_neighbours(colours.list()));
    const auto listed = colours.list();
    Lanes above = Lanes::all(present.count() - 1);
    for (const int v : present) above = above + (colours < Lanes::all(listed[v]));
    ranks = above.list();
    unsigned taken = 0;
    unsigned tied = 0;
    for (const int v : present) {
      tied |= taken & 1U << ranks[v];
      taken |= 1U << ranks[v];
    }
    if (tied == 0) break;
    int classes = popcount(taken);
    if (classes <= before) {
      Vertices rest = present;
      while (ranks[*rest] != __builtin_ctz(tied)) ++rest;
      colours = colours + Lanes::of(vertex(*rest).bits());
      ++classes;
    }
    before = classes;
  }

  std::array<std::int16_t, kCapacity> bits{};
  BitGraph graph;
  for (const int v : present) {
    const Vertices image = vertex(ranks[v]);
    bits[v] = static_cast<std::int16_t>(image.bits());
    graph.open_[0] = graph.open_[0] | (left.contains(v) ? image : Vertices());
    graph.open_[1] = graph.open_[1] | (right.contains(v) ? image : Vertices());
  }
  const auto rows = sum_over_neighbours(bits).list();
  for (const int v : present) graph.rows_[ranks[v]] = Vertices::from_bits(rows[v]);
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
template BitGraph<std::uint64_t> BitGraph<std::uint16_t>::compacted() const;
template BitGraph<std::uint64_t> BitGraph<std::uint32_t>::compacted() const;
template class BitGraph<Bits256>;
template BitGraph<Bits256> BitGraph<Bits256>::compacted() const;
template BitGraph<std::uint64_t> BitGraph<std::uint64_t>::compacted() const;
template BitGraph<std::uint64_t> BitGraph<Bits256>::compacted() const;

GraphSyntax kit_graph_syntax(std::size_t vertices, std::string_view vertex_marks,
                             std::string_view edge_marks) {
  // Some programs list each edge in both directions.
  return {vertices, vertices * vertices, vertex_marks, edge_marks};
}

template <class Word>
PerPlayer<VertexSet<Word>> fill_graph(BitGraph<Word>& graph, const GraphDescription& given) {
  PerPlayer<VertexSet<Word>> coloured;
  graph.names = decltype(graph.names)(given.names);
  if (given.title.size() < graph.title.size()) std::ranges::copy(given.title, graph.title.begin());
  for (int v = 0; v < std::ssize(given.marks); ++v) {
    const char mark = given.marks[v];
    const auto vertex = BitGraph<Word>::vertex(v);
    if (mark != '#' && mark != 'R') graph.add_vertex(v, Player::kLeft);
    if (mark != '#' && mark != 'L') graph.add_vertex(v, Player::kRight);
    if (mark == 'x') coloured.left = coloured.left | vertex;
    if (mark == 'o') coloured.right = coloured.right | vertex;
  }
  for (const auto& edge : given.edges) {
    if (edge.from == edge.to) {
      throw InputError("vertex " + internal::quoted(graph.names[edge.from]) +
                       " is joined to itself, and this game has no loops");
    }
    graph.add_edge(edge.from, edge.to);
  }
  return coloured;
}

template <class Word>
PerPlayer<VertexSet<Word>> read_into(BitGraph<Word>& graph, std::string_view text,
                                     std::string_view vertex_marks) {
  return fill_graph(
      graph, read_graph(text, kit_graph_syntax(BitGraph<Word>::kCapacity, vertex_marks, "")));
}

void refuse_coloured_vertex(const std::string& name) {
  throw InputError("vertex " + internal::quoted(name) +
                   " has a colour, and this game does not say what colours mean: write :L or :R "
                   "for a vertex that only one player may use, or give the rules 'static constexpr "
                   "auto kColoursMean = VertexColour::kOwner;' (or kPlayed)");
}

void warn_that_colours_are_played() {
  warn(
      "coloured vertices are taken to have been played; for a vertex that only one player may use, "
      "write :L or :R, or set the rules' kColoursMean to VertexColour::kOwner (or to kPlayed)");
}

void require_same_graph(const GraphDescription& one, const GraphDescription& other) {
  if (print_edges(one, false) == print_edges(other, false)) return;
  throw InputError(
      "in this game the order in which the coloured vertices were played matters: give the graph "
      "that they leave");
}

template <class Word>
GraphDescription describe(const BitGraph<Word>& graph) {
  GraphDescription description{
      std::string(BitGraph<Word>::kCapacity, '#'), graph.names.list(), {}, ""};
  for (const int v : graph.vertices()) {
    description.marks[v] = graph.only_for(Player::kLeft).contains(v)    ? 'L'
                           : graph.only_for(Player::kRight).contains(v) ? 'R'
                                                                        : '\0';
    for (const int u : graph.neighbours(v)) {
      if (v < u) description.edges.push_back({v, u});
    }
  }
  return description;
}

namespace {

void colour_by_owner(GraphDescription& graph) {
  std::ranges::replace(graph.marks, 'L', 'x');
  std::ranges::replace(graph.marks, 'R', 'o');
}

}  // namespace

std::string print_edges(GraphDescription graph, bool in_colour) {
  if (in_colour) colour_by_owner(graph);
  return print_graph(graph, kit_graph_syntax(graph.marks.size(), "xoLR#", "xo"));
}

Diagram diagram_of_graph(GraphDescription graph, bool in_colour) {
  if (in_colour) colour_by_owner(graph);
  return diagram_of(graph);
}

template <class Word>
std::string name_difference(const BitGraph<Word>& from, std::span<const BitGraph<Word>> to) {
  VertexSet<Word> gone = from.vertices();
  VertexSet<Word> changed;
  for (const BitGraph<Word>& part : to) {
    gone = gone - part.vertices();
    for (const int v : part.vertices()) {
      const auto differs = [&](Player player) {
        return part.open_to(player).contains(v) != from.open_to(player).contains(v);
      };
      if (part.neighbours(v) != from.neighbours(v) || std::ranges::any_of(kPlayers, differs)) {
        changed = changed | BitGraph<Word>::vertex(v);
      }
    }
  }
  std::string name;
  for (const int v : gone.empty() ? changed : gone) {
    name += (name.empty() ? "" : "-") + from.names[v];
  }
  return name;
}

template PerPlayer<VertexSet<std::uint64_t>> fill_graph(BitGraph<std::uint64_t>&,
                                                        const GraphDescription&);
template PerPlayer<VertexSet<Bits256>> fill_graph(BitGraph<Bits256>&, const GraphDescription&);
template PerPlayer<VertexSet<std::uint64_t>> read_into(BitGraph<std::uint64_t>&, std::string_view,
                                                       std::string_view);
template PerPlayer<VertexSet<Bits256>> read_into(BitGraph<Bits256>&, std::string_view,
                                                 std::string_view);
template GraphDescription describe(const BitGraph<std::uint64_t>&);
template GraphDescription describe(const BitGraph<Bits256>&);
template std::string name_difference(const BitGraph<std::uint64_t>&,
                                     std::span<const BitGraph<std::uint64_t>>);
template std::string name_difference(const BitGraph<Bits256>&, std::span<const BitGraph<Bits256>>);

}  // namespace sente::internal
