// Graphs that are given by a name or as a board.
#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include <algorithm>
#include <cstdlib>

#include "graphs/builder.h"
#include "graphs/formats.h"
#include "graphs/named_graphs.h"
#include "sente/error.h"
#include "sente/internal/text.h"
#include "sente/rows.h"

namespace sente::internal {
namespace {

GraphDescription read_board(std::string_view text, const GraphSyntax& syntax) {
  constexpr std::size_t kMaxCells = 4096;  // Blocked ones too.
  const bool coloured = syntax.vertex_marks.find('x') != std::string_view::npos;
  const Rows rows = read_rows(text, {coloured ? ".#xo" : ".#", kMaxCells});
  const int height = static_cast<int>(rows.size());
  GraphDescription graph;
  std::vector<int> above(rows.front().size(), -1);
  for (int row = 0; row < height; ++row) {
    int before = -1;
    for (int column = 0; column < std::ssize(above); ++column) {
      const char cell = rows[row][column];
      const int vertex = cell == '#' ? -1 : static_cast<int>(graph.marks.size());
      if (vertex >= 0) {
        graph.marks += cell == '.' ? '\0' : cell;
        graph.names.push_back(cell_name(height - 1 - row, column));
        if (before >= 0) graph.edges.push_back({before, vertex});
        if (above[column] >= 0) graph.edges.push_back({above[column], vertex});
      }
      before = above[column] = vertex;
    }
  }
  sort_vertices(graph);
  graph.title = print_rows(rows);
  return graph;
}

bool is_board(Scanner scanner) {
  if (!scanner.take_while(absl::ascii_isdigit).empty()) {
    scanner.skip_spaces();
    if (!scanner.take_times_sign()) return false;
    scanner.skip_spaces();
    return !scanner.take_while(absl::ascii_isdigit).empty() && scanner.is_blank();
  }
  return scanner.rest().starts_with('.') ||
         scanner.rest().find_first_not_of(".#xoXO|… \t\r\n") == std::string_view::npos;
}

// The cells of a board, joined if a queen goes from one to the other. "8" is 8x8.
GraphDescription read_queens(Scanner& scanner, const GraphSyntax& syntax) {
  const auto read_side = [&] {
    const std::size_t start = scanner.offset();
    const std::uint64_t side = scanner.at_digit() ? scanner.take_number().value_or(UINT64_MAX) : 0;
    if (side == 0)
      scanner.fail("expected a side of at least 1, as in queens:5 or queens:3x4", start);
    check_graph_size(side, 0, syntax);
    scanner.skip_spaces();
    return static_cast<int>(side);
  };
  const int rows = read_side();
  const bool is_oblong = scanner.take_times_sign();
  scanner.skip_spaces();
  const int columns = is_oblong ? read_side() : rows;
  GraphBuilder builder(syntax);
  for (int cell = 0; cell < rows * columns; ++cell) {
    builder.vertex(cell_name(cell / columns, cell % columns));
    for (int other = 0; other < cell; ++other) {
      const int up = cell / columns - other / columns;
      const int across = std::abs(cell % columns - other % columns);
      if (up == 0 || across == 0 || up == across) builder.add_edge(other, cell);
    }
  }
  GraphDescription graph = builder.finish();
  graph.title = std::to_string(rows) + (is_oblong ? "x" + std::to_string(columns) : "");
  return graph;
}

GraphDescription read_grid_family(Scanner& scanner, const GraphSyntax& syntax) {
  return read_board(scanner.take_while([](unsigned char c) { return c != ','; }), syntax);
}

// Steps over a comma and a number, unless that number starts an edge or has a mark.
bool take_next_number(Scanner& scanner, std::vector<int>& numbers, bool after_comma = true) {
  constexpr std::uint64_t kVast = 1 << 30;  // Any larger number is refused as this one is.
  Scanner ahead = scanner;
  if (after_comma && !ahead.take(",")) return false;
  ahead.skip_spaces();
  if (!ahead.at_digit()) return false;
  const std::uint64_t number = std::min(ahead.take_number().value_or(kVast), kVast);
  ahead.skip_spaces();
  if (after_comma && !ahead.is_blank() && !ahead.rest().starts_with(',')) return false;
  numbers.push_back(static_cast<int>(number));
  scanner = ahead;
  return true;
}

GraphDescription read_member(Scanner& scanner, const GraphFamily& family,
                             const GraphSyntax& syntax) {
  std::vector<int> numbers;
  take_next_number(scanner, numbers, false);
  while (numbers.size() != family.count && take_next_number(scanner, numbers)) {
  }
  if (numbers.size() < family.count) {
    scanner.fail("expected " + std::to_string(family.count) + " numbers, as in " +
                 std::string(family.name) + ":" + std::string(family.example));
  }
  GraphDescription graph = family.make(numbers, syntax);
  graph.title = absl::StrJoin(numbers, ",");
  return graph;
}

// One word, or a word and a number after a colon, can only be meant as a family.
std::optional<GraphDescription> read_named_family(Scanner& scanner, const GraphSyntax& syntax) {
  const std::size_t start = scanner.offset();
  const std::string name =
      absl::AsciiStrToLower(std::string(scanner.take_while(absl::ascii_isalpha)));
  const std::span<const GraphFamily> families = graph_families();
  const auto family = std::ranges::find(families, name, &GraphFamily::name);
  if (name == "petersen" && (scanner.is_blank() || scanner.rest().starts_with(','))) {
    GraphDescription graph = family->make({5, 2}, syntax);
    graph.title = name;
    return graph;
  }
  const bool colon = scanner.take(":");
  scanner.skip_spaces();
  const bool sized = colon && (scanner.at_digit() || scanner.rest().starts_with('-'));
  if (name.empty() || !(sized || scanner.is_blank())) return std::nullopt;
  const bool is_on_board = name == "grid" || name == "queens";
  if (family == families.end() && !is_on_board) {
    std::vector<std::string> names{"grid", "queens"};
    for (const GraphFamily& other : families) names.emplace_back(other.name);
    scanner.fail("unknown family of graphs " + internal::quoted(name) +
                     internal::did_you_mean(name, names) +
                     (colon ? "" : ", and as graph6 it has the wrong length"),
                 start);
  }
  if (!scanner.at_digit()) {
    scanner.fail("expected a size, as in " + name + ":" +
                 std::string(is_on_board ? "3x4" : family->example) + ", but found " +
                 scanner.next_quoted());
  }
  GraphDescription graph = name == "grid"     ? read_grid_family(scanner, syntax)
                           : name == "queens" ? read_queens(scanner, syntax)
                                              : read_member(scanner, *family, syntax);
  graph.title = name + ":" + graph.title;
  return graph;
}

}  // namespace

std::optional<GraphDescription> read_board_graph(std::string_view text, const GraphSyntax& syntax) {
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  return is_board(scanner) ? std::optional(read_board(text, syntax)) : std::nullopt;
}

std::optional<GraphDescription> read_family(Scanner scanner, const GraphSyntax& syntax) {
  std::optional<GraphDescription> graph = read_named_family(scanner, syntax);
  if (!graph) return std::nullopt;
  scanner.skip_spaces_and_lines();
  if (scanner.at_end()) return graph;
  // Marks or more edges may follow: "path:5,2:x".
  if (!scanner.take(",")) scanner.fail("unexpected " + scanner.next_quoted() + " after the graph");
  scanner.skip_spaces_and_lines();
  return read_edge_list(scanner, syntax, false, *graph);
}

}  // namespace sente::internal
