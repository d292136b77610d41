// The formats behind read_graph.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kits/scanner.h"
#include "sente/graph_text.h"

namespace sente::internal {

// It adds to `start`.
GraphDescription read_edge_list(Scanner& scanner, const GraphSyntax& syntax,
                                GraphDescription start = {});

// These have only the vertices that they name.
GraphDescription read_dot(std::string_view text, const GraphSyntax& syntax);
GraphDescription read_graphml(std::string_view text, const GraphSyntax& syntax);

// The families that take one number, as in "path:7".
std::vector<std::string> family_names();
GraphDescription make_family(const std::string& name, std::size_t size, const GraphSyntax& syntax);
GraphDescription make_petersen();

// Throws LimitError.
void check_size(std::size_t vertices, std::size_t edges, const GraphSyntax& syntax);
// The letter of a mark that is written as `word`, or 0.
char mark_letter(std::string_view word);
// The number that a name spells, without leading zeros.
std::optional<std::size_t> vertex_number(const std::string& name);
// Puts named vertices in order of name.
void sort_vertices(GraphDescription& graph);
// Gives each vertex the number that its name spells, and the numbers between them the mark `gap`.
void number_vertices(GraphDescription& graph, char gap, const GraphSyntax& syntax);

}  // namespace sente::internal
