// The formats behind read_graph. Those that give nothing have found the text to be in another one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "kits/scanner.h"
#include "sente/graph_text.h"

namespace sente::internal {

// Our own lists, such as "0-1,1-2:x". It adds to `start`. Numbered vertices run from 0 to the
// highest number, unless `only_written`.
GraphDescription read_edge_list(Scanner& scanner, const GraphSyntax& syntax, bool only_written,
                                const GraphDescription& start = {});
// The letter of a mark that is written as `word`, or 0.
char mark_letter(std::string_view word);

// "3x4", or rows of cells.
std::optional<GraphDescription> read_board_graph(std::string_view text, const GraphSyntax& syntax);
// "path:7" or "petersen", alone or before an edge list that adds to it.
std::optional<GraphDescription> read_family(Scanner scanner, const GraphSyntax& syntax);

// graph6, sparse6 or digraph6.
std::optional<GraphDescription> read_nauty_code(Scanner scanner, const GraphSyntax& syntax);
// Whether the word has the length that graph6 would need.
bool is_graph6(std::string_view word);

std::optional<GraphDescription> read_dot(std::string_view text, const GraphSyntax& syntax);
GraphDescription read_graphml(std::string_view text, const GraphSyntax& syntax);

// Edges, neighbours or an adjacency matrix, with a line for each edge or vertex.
std::optional<GraphDescription> read_graph_table(std::string_view text, const GraphSyntax& syntax);
// The Trivial Graph Format, as yEd saves it.
std::optional<GraphDescription> read_tgf(std::string_view text, const GraphSyntax& syntax);
// Edges, neighbours or an adjacency matrix in brackets, as Python and Sage print them.
std::optional<GraphDescription> read_bracketed_graph(Scanner scanner, const GraphSyntax& syntax);

}  // namespace sente::internal
