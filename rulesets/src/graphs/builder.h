// What the readers of graphs share.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sente/graph_text.h"

namespace sente::internal {

// Collects named vertices and their edges. Throws LimitError as soon as there are too many.
class GraphBuilder {
 public:
  // Gives the value of a vertex's or an edge's attribute, which is empty if it has none.
  using Attributes = std::function<std::string(const std::string& name)>;
  using Names = std::vector<std::string>;

  explicit GraphBuilder(const GraphSyntax& syntax) : syntax_(syntax) {}

  GraphDescription& graph() { return graph_; }
  bool has(const std::string& name) const { return numbers_.contains(name); }

  // Its index in graph(). It is added if it is new.
  int vertex(const std::string& name);
  void add_vertex(const std::string& name, const Attributes& attributes);
  void add_edge(int from, int to, const Attributes& attributes = nullptr);
  void add_edge(const std::string& from, const std::string& to,
                const Attributes& attributes = nullptr);
  // Each list is a vertex and its neighbours. An edge may be given at one end or at both.
  void add_neighbours(const std::vector<Names>& lists);
  // Entry j of row i says whether there is an edge from names[i] to names[j].
  void add_matrix(const Names& names, const std::vector<Names>& rows);

  // The graph of just these vertices. If their names are small numbers, they go by them.
  GraphDescription finish();

 private:
  char colour_mark(const Attributes& attributes, std::string_view allowed);

  const GraphSyntax& syntax_;
  GraphDescription graph_;
  std::map<std::string, int> numbers_;
  bool has_warned_of_colour_ = false;
};

// Whether the rows are a square of zeros and ones.
bool is_adjacency_matrix(const std::vector<GraphBuilder::Names>& rows);
// "0" to the number before `count`.
GraphBuilder::Names first_numbers(std::size_t count);
// Whether these head the two columns of a table of edges, as "source" and "target" do.
bool name_edge_columns(std::string_view first, std::string_view second);

// Whether a line starts with such a cell as #N/A, and so only looks like a comment.
bool is_spreadsheet_error(std::string_view line);

// Throws LimitError.
void check_graph_size(std::size_t vertices, std::size_t edges, const GraphSyntax& syntax);
// Throws InputError unless the game's edges are as `directed` says.
void check_direction(bool directed, std::string_view format, const GraphSyntax& syntax);
// The number that a name spells, without leading zeros.
std::optional<std::size_t> vertex_number(const std::string& name);
// Puts named vertices in order of name.
void sort_vertices(GraphDescription& graph);
// Gives each vertex the number that its name spells, and the numbers between them the mark `gap`.
void number_vertices(GraphDescription& graph, char gap, const GraphSyntax& syntax);

}  // namespace sente::internal
