// Graphs that are given by a name or as a board.
#include <absl/strings/ascii.h>

#include <algorithm>

#include "graphs/builder.h"
#include "graphs/formats.h"
#include "sente/error.h"
#include "sente/internal/text.h"
#include "sente/rows.h"

namespace sente::internal {
namespace {

GraphDescription make_family(const std::string& name, int size, const GraphSyntax& syntax) {
  if (name == "cycle" && size < 3) throw InputError("a cycle has at least 3 vertices");
  const int vertices = name == "star" ? size + 1 : size;
  check_graph_size(vertices, 0, syntax);
  GraphDescription graph{std::string(vertices, 0), {}, {}, name + ":" + std::to_string(size)};
  for (int to = 1; to < vertices; ++to) {
    if (name == "complete") {
      for (int from = 0; from < to; ++from) graph.edges.push_back({from, to});
    } else {
      graph.edges.push_back({name == "star" ? 0 : to - 1, to});
    }
  }
  if (name == "cycle") graph.edges.push_back({size - 1, 0});
  return graph;
}

GraphDescription make_petersen() {
  GraphDescription graph{std::string(10, 0), {}, {}, "petersen"};
  for (int i = 0; i < 5; ++i) {
    graph.edges.insert(graph.edges.end(), {{i, (i + 1) % 5}, {i, i + 5}, {i + 5, (i + 2) % 5 + 5}});
  }
  return graph;
}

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

// One word, or a word and a number after a colon, can only be meant as a family.
std::optional<GraphDescription> read_named_family(Scanner scanner, const GraphSyntax& syntax) {
  const std::size_t start = scanner.offset();
  const std::string name =
      absl::AsciiStrToLower(std::string(scanner.take_while(absl::ascii_isalpha)));
  if (name == "petersen" && scanner.is_blank()) return make_petersen();
  std::vector<std::string> names{"path", "cycle", "star", "complete", "grid"};
  const bool known = std::ranges::find(names, name) != names.end();
  const bool colon = scanner.take(":");
  scanner.skip_spaces();
  const bool sized = colon && (scanner.at_digit() || scanner.rest().starts_with('-'));
  if (name.empty() || !(sized || scanner.is_blank())) return std::nullopt;
  if (!known) {
    names.emplace_back("petersen");
    scanner.fail("unknown family of graphs " + internal::quoted(name) +
                     internal::did_you_mean(name, names) +
                     (colon ? "" : ", and as graph6 it has the wrong length"),
                 start);
  }
  if (!scanner.at_digit()) {
    scanner.fail("expected a size, as in " + name + (name == "grid" ? ":3x4" : ":5") +
                 ", but found " + scanner.next_quoted());
  }
  if (name == "grid") {
    GraphDescription grid = read_board(scanner.rest(), syntax);
    grid.title = "grid:" + grid.title;
    return grid;
  }
  const std::uint64_t size = scanner.take_number().value_or(UINT64_MAX);
  scanner.skip_spaces_and_lines();
  if (!scanner.at_end()) scanner.fail("unexpected " + scanner.next_quoted() + " after the graph");
  check_graph_size(size, 0, syntax);
  return make_family(name, static_cast<int>(size), syntax);
}

// A family, and then a list of marks or more edges: "path:5,2:x".
std::optional<GraphDescription> read_amended_family(Scanner scanner, const GraphSyntax& syntax) {
  const std::string_view head = scanner.take_while([](unsigned char c) { return c != ','; });
  const bool sized = head.find(':') != std::string_view::npos;
  if (!scanner.take(",") || !(sized || head == "petersen")) return std::nullopt;
  const auto family = read_named_family(Scanner(head), syntax);
  if (!family) return std::nullopt;
  scanner.skip_spaces_and_lines();
  return read_edge_list(scanner, syntax, false, *family);
}

}  // namespace

std::optional<GraphDescription> read_board_graph(std::string_view text, const GraphSyntax& syntax) {
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  return is_board(scanner) ? std::optional(read_board(text, syntax)) : std::nullopt;
}

std::optional<GraphDescription> read_family(Scanner scanner, const GraphSyntax& syntax) {
  if (auto graph = read_amended_family(scanner, syntax)) return graph;
  return read_named_family(scanner, syntax);
}

}  // namespace sente::internal
