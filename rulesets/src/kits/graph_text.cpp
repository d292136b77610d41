// Tells the formats of a graph apart, and reads the short ones.
#include "sente/graph_text.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <numeric>

#include "kits/graph_formats.h"
#include "sente/error.h"
#include "sente/internal/text.h"
#include "sente/rows.h"

namespace sente {
namespace internal {

void check_size(std::size_t vertices, std::size_t edges, const GraphSyntax& syntax) {
  if (vertices <= syntax.max_vertices && edges <= syntax.max_edges) return;
  throw LimitError(
      LimitError::Kind::kSize,
      "the graph is too large: it may have at most " +
          (vertices > syntax.max_vertices
               ? std::to_string(syntax.max_vertices) + " vertices, numbered from 0 or named"
               : std::to_string(syntax.max_edges) + " edges"));
}

std::optional<std::size_t> vertex_number(const std::string& name) {
  Scanner scanner(name);
  if (!scanner.at_digit() || (name[0] == '0' && name.size() > 1)) return std::nullopt;
  const std::uint64_t number = scanner.take_number().value_or(UINT32_MAX);
  if (!scanner.at_end()) return std::nullopt;
  return std::min<std::uint64_t>(number, UINT32_MAX);
}

namespace {

void renumber(GraphDescription& graph, const std::vector<int>& numbers, std::string marks) {
  for (std::size_t v = 0; v < numbers.size(); ++v) marks[numbers[v]] = graph.marks[v];
  graph.marks = std::move(marks);
  for (auto& edge : graph.edges) edge = {numbers[edge.from], numbers[edge.to], edge.mark};
}

}  // namespace

void sort_vertices(GraphDescription& graph) {
  std::vector<std::string> sorted = graph.names;
  std::ranges::sort(sorted);
  std::vector<int> numbers;
  for (const std::string& name : graph.names) {
    numbers.push_back(static_cast<int>(std::ranges::lower_bound(sorted, name) - sorted.begin()));
  }
  renumber(graph, numbers, graph.marks);
  graph.names = std::move(sorted);
}

void number_vertices(GraphDescription& graph, char gap, const GraphSyntax& syntax) {
  std::vector<int> numbers;
  std::size_t count = 0;
  for (const std::string& name : graph.names) {
    const std::size_t number = vertex_number(name).value();
    count = std::max(count, number + 1);
    check_size(count, 0, syntax);
    numbers.push_back(static_cast<int>(number));
  }
  renumber(graph, numbers, std::string(count, gap));
  graph.names.clear();
}

void pack_names(const std::vector<std::string>& names, std::span<char> bytes) {
  std::size_t used = 0;
  for (const std::string& name : names) {
    if (used + name.size() >= bytes.size()) {
      throw LimitError(LimitError::Kind::kSize,
                       "the names of the vertices, and a byte between each, may take at most " +
                           std::to_string(bytes.size()) + " bytes; number them instead");
    }
    used += name.copy(&bytes[used], name.size()) + 1;
  }
}

std::vector<std::string> unpack_names(std::span<const char> bytes) {
  std::vector<std::string> names;
  for (std::size_t at = 0; at < bytes.size() && bytes[at] != 0; at += names.back().size() + 1) {
    names.emplace_back(&bytes[at]);
  }
  return names;
}

}  // namespace internal

namespace {

using internal::check_size;
using internal::Scanner;

bool only_spaces_follow(Scanner scanner) {
  scanner.skip_spaces_and_lines();
  return scanner.at_end();
}

void expect_end(Scanner& scanner) {
  scanner.skip_spaces_and_lines();
  if (!scanner.at_end()) scanner.fail("unexpected " + scanner.next_quoted() + " after the graph");
}

GraphDescription read_grid(std::string_view text, const GraphSyntax& syntax) {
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
  internal::sort_vertices(graph);
  graph.title = print_rows(rows);
  return graph;
}

bool is_grid(Scanner scanner) {
  if (!scanner.take_while(absl::ascii_isdigit).empty()) {
    scanner.skip_spaces();
    if (!scanner.take("x") && !scanner.take("X") && !scanner.take("×")) return false;
    scanner.skip_spaces();
    return !scanner.take_while(absl::ascii_isdigit).empty() && only_spaces_follow(scanner);
  }
  return scanner.rest().starts_with('.') ||
         scanner.rest().find_first_not_of(".#xoXO|… \t\r\n") == std::string_view::npos;
}

// McKay's graph6: six bits to a byte, for the number of vertices and then the upper triangle.
class Graph6 {
 public:
  explicit Graph6(Scanner& scanner)
      : text_(scanner.take_while([](unsigned char c) { return c >= '?' && c <= '~'; })),
        head_(text_.starts_with('~') ? 4 : 1) {
    for (std::size_t i = head_ == 1 ? 0 : 1; i < std::min(head_, text_.size()); ++i) {
      vertices_ = vertices_ << 6 | (text_[i] - '?');
    }
  }

  bool is_whole() const {
    return text_.size() == head_ + (vertices_ * (vertices_ - 1) / 2 + 5) / 6;
  }

  GraphDescription graph(const GraphSyntax& syntax) const {
    check_size(vertices_, 0, syntax);
    GraphDescription graph{std::string(vertices_, 0), {}, {}, "g6:" + std::string(text_)};
    std::size_t bit = 6 * head_;
    for (int to = 1; to < std::ssize(graph.marks); ++to) {
      for (int from = 0; from < to; ++from, ++bit) {
        if (((text_[bit / 6] - '?') >> (5 - bit % 6) & 1) != 0) graph.edges.push_back({from, to});
      }
    }
    return graph;
  }

 private:
  std::string_view text_;
  std::size_t head_;
  std::size_t vertices_ = 0;
};

std::optional<GraphDescription> read_graph6(Scanner scanner, const GraphSyntax& syntax) {
  const bool prefixed = scanner.take("g6:");
  const bool announced = scanner.take(">>graph6<<") || prefixed;
  const std::size_t start = scanner.offset();
  const Graph6 code(scanner);
  if (announced) {
    expect_end(scanner);
    if (!code.is_whole()) {
      scanner.fail("this graph6 has the wrong length for its number of vertices", start);
    }
  }
  if (!code.is_whole() || !only_spaces_follow(scanner)) return std::nullopt;
  return code.graph(syntax);
}

// One word, or a word and a number after a colon, can only be meant as a family.
std::optional<GraphDescription> read_family(Scanner scanner, const GraphSyntax& syntax) {
  const std::size_t start = scanner.offset();
  const std::string name =
      absl::AsciiStrToLower(std::string(scanner.take_while(absl::ascii_isalpha)));
  if (name == "petersen" && only_spaces_follow(scanner)) return internal::make_petersen();
  std::vector<std::string> names = internal::family_names();
  names.emplace_back("grid");
  const bool known = std::ranges::find(names, name) != names.end();
  const bool colon = scanner.take(":");
  scanner.skip_spaces();
  const bool sized = colon && (scanner.at_digit() || scanner.rest().starts_with('-'));
  if (name.empty() || !(sized || only_spaces_follow(scanner))) return std::nullopt;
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
    GraphDescription grid = read_grid(scanner.rest(), syntax);
    grid.title = "grid:" + grid.title;
    return grid;
  }
  const std::uint64_t size = scanner.take_number().value_or(UINT64_MAX);
  expect_end(scanner);
  check_size(size, 0, syntax);
  return internal::make_family(name, size, syntax);
}

// A family, and then a list of marks or more edges: "path:5,2:x".
std::optional<GraphDescription> read_amended_family(Scanner scanner, const GraphSyntax& syntax) {
  const std::string_view head = scanner.take_while([](unsigned char c) { return c != ','; });
  const bool sized = head.find(':') != std::string_view::npos;
  if (!scanner.take(",") || !(sized || head == "petersen")) return std::nullopt;
  auto family = read_family(Scanner(head), syntax);
  if (!family) return std::nullopt;
  scanner.skip_spaces_and_lines();
  return read_edge_list(scanner, syntax, *std::move(family));
}

bool is_dot(std::string_view text) {
  const std::string head = absl::AsciiStrToLower(std::string(text.substr(0, text.find('{'))));
  return head.size() < text.size() && head.find("graph") != std::string::npos;
}

GraphDescription read_any_format(std::string_view text, const GraphSyntax& syntax) {
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  if (scanner.at_end()) {
    throw InputError(std::string("the graph is empty: give its edges, as in ") +
                     (syntax.directed ? "0>1:x,1>0:o" : "0-1,1-2"));
  }
  if (syntax.directed) return read_edge_list(scanner, syntax);
  if (scanner.rest().starts_with(':') || scanner.rest().starts_with(">>sparse6")) {
    scanner.fail("this looks like sparse6, which is not read; write graph6");
  }
  if (is_grid(scanner)) return read_grid(text, syntax);
  if (auto graph = read_graph6(scanner, syntax)) return *std::move(graph);
  if (auto graph = read_amended_family(scanner, syntax)) return *std::move(graph);
  if (auto graph = read_family(scanner, syntax)) return *std::move(graph);
  if (scanner.rest().starts_with('<')) return internal::read_graphml(scanner.rest(), syntax);
  if (is_dot(scanner.rest())) return internal::read_dot(scanner.rest(), syntax);
  return read_edge_list(scanner, syntax);
}

}  // namespace

GraphDescription read_graph(std::string_view text, const GraphSyntax& syntax) {
  GraphDescription graph = read_any_format(text, syntax);
  check_size(graph.marks.size(), graph.edges.size(), syntax);
  return graph;
}

Diagram diagram_of(const GraphDescription& graph) {
  Diagram diagram{.style = Diagram::Style::kGraph};
  std::vector<std::size_t> sites;
  for (std::size_t v = 0; v < graph.marks.size(); ++v) {
    sites.push_back(diagram.sites.size());
    if (graph.marks[v] == '#') continue;
    const std::string name = graph.names.empty() ? std::to_string(v) : graph.names[v];
    // The vertices of a grid have their places in their names.
    const auto row = internal::vertex_number(name.substr(1));
    const bool is_cell = absl::ascii_islower(name[0]) && row && *row < 100;
    diagram.is_placed = diagram.is_placed && is_cell;
    diagram.sites.push_back({name, graph.marks[v] != 0 ? graph.marks[v] : '.',
                             is_cell ? name[0] - 'a' : 0.0,
                             is_cell ? static_cast<double>(*row) : 0.0});
  }
  for (const auto [from, to, mark] : graph.edges) {
    diagram.edges.push_back({sites[from], sites[to], mark != 0 ? mark : '.'});
    const Diagram::Site& a = diagram.sites[sites[from]];
    const Diagram::Site& b = diagram.sites[sites[to]];
    diagram.is_placed = diagram.is_placed && std::abs(a.x - b.x) + std::abs(a.y - b.y) == 1;
  }
  return diagram;
}

std::optional<GraphDescription> read_stalk(std::string_view text, const GraphSyntax& syntax) {
  constexpr std::string_view kLetters = "xbloreg";
  constexpr std::string_view kTheirMarks = "xxxooee";
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  const std::string_view stalk = scanner.take_while(absl::ascii_isalpha);
  if (stalk.empty() || !only_spaces_follow(scanner)) return std::nullopt;
  GraphDescription graph{std::string(stalk.size() + 1, 0), {}, {}, ""};
  for (int v = 0; v < std::ssize(stalk); ++v) {
    const std::size_t letter = kLetters.find(absl::ascii_tolower(stalk[v]));
    if (letter == std::string_view::npos) return std::nullopt;
    check_size(0, v + 1, syntax);
    graph.edges.push_back({v, v + 1, kTheirMarks[letter]});
  }
  if (Scanner again(stalk); absl::ascii_isupper(stalk[0]) && Graph6(again).is_whole()) {
    throw InputError("this could be a stalk or graph6: write it in lower case, or after g6:");
  }
  return graph;
}

}  // namespace sente
