// Graphs as text, for games that keep a graph in a type of their own. docs/rulesets.md gives the
// formats.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sente/diagram.h"
#include "sente/random.h"

namespace sente {

// A mark is what follows a colon, as one letter: x (blue), o (red), e (green), L, R, s (start), or
// # for a vertex that is not there. It is 0 if there is none.
struct GraphDescription {
  struct Edge {
    int from;
    int to;
    char mark = 0;
  };

  std::string marks;               // One for each vertex.
  std::vector<std::string> names;  // In order. Empty if the vertices go by their numbers.
  std::vector<Edge> edges;
  std::string title;  // How a family, a grid or graph6 was written. Otherwise empty.
};

struct GraphSyntax {
  std::size_t max_vertices;
  std::size_t max_edges;
  std::string_view vertex_marks;  // Those that mean something in the game.
  std::string_view edge_marks;
  bool directed = false;  // Then only an edge list is read.
};

// Throws InputError, or LimitError if the graph is too large.
GraphDescription read_graph(std::string_view text, const GraphSyntax& syntax);
// A path from vertex 0, as the marks of its edges: "xoxe", or with b or l for x, r for o and g for
// e. Nothing if the text is anything else.
std::optional<GraphDescription> read_stalk(std::string_view text, const GraphSyntax& syntax);
// As an edge list.
std::string print_graph(const GraphDescription& graph, const GraphSyntax& syntax);

// Without the vertices that are marked as not there.
Diagram diagram_of(const GraphDescription& graph);

// An edge list with `vertices` vertices (from 1 to 64): most often connected and sparse. Some of
// the vertices, and all of the edges, have marks drawn from those given.
std::string random_graph(Random& random, int vertices, std::string_view vertex_marks,
                         std::string_view edge_marks);

namespace internal {
void pack_names(const std::vector<std::string>& names, std::span<char> bytes);
std::vector<std::string> unpack_names(std::span<const char> bytes);
}  // namespace internal

// GraphDescription::names, in a form that a position can hold.
template <std::size_t kBytes>
class VertexNames {
 public:
  VertexNames() = default;
  // Throws LimitError if they do not fit.
  explicit VertexNames(const std::vector<std::string>& names) {
    internal::pack_names(names, bytes_);
  }

  friend bool operator==(const VertexNames&, const VertexNames&) = default;
  std::vector<std::string> list() const { return internal::unpack_names(bytes_); }
  std::string operator[](int vertex) const {
    return bytes_[0] == 0 ? std::to_string(vertex) : list()[vertex];
  }

 private:
  std::array<char, kBytes> bytes_{};
};

}  // namespace sente
