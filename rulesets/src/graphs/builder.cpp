#include "graphs/builder.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include <algorithm>
#include <array>
#include <utility>

#include "graphs/formats.h"
#include "sente/error.h"
#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// The last is the yellow that yEd gives to every new vertex.
bool is_no_colour(const std::string& colour) {
  constexpr std::array<std::string_view, 6> kPlain{"",        "black",   "white",
                                                   "#000000", "#ffffff", "#ffcc00"};
  return std::ranges::count(kPlain, absl::AsciiStrToLower(colour)) > 0;
}

std::optional<bool> matrix_entry(const std::string& text) {
  double number = 0;
  if (!absl::SimpleAtod(text, &number) || (number != 0 && number != 1)) return std::nullopt;
  return number == 1;
}

void renumber(GraphDescription& graph, const std::vector<int>& numbers, std::string marks) {
  for (std::size_t v = 0; v < numbers.size(); ++v) marks[numbers[v]] = graph.marks[v];
  graph.marks = std::move(marks);
  for (auto& edge : graph.edges) edge = {numbers[edge.from], numbers[edge.to], edge.mark};
}

}  // namespace

int GraphBuilder::vertex(const std::string& name) {
  const auto [place, added] = numbers_.emplace(name, numbers_.size());
  if (!added) return place->second;
  const auto unfit = [](unsigned char c) { return c == '"' || absl::ascii_iscntrl(c); };
  if (name.empty() || std::ranges::any_of(name, unfit)) {
    throw InputError("a vertex cannot be named " + internal::quoted(name));
  }
  check_graph_size(numbers_.size(), 0, syntax_);
  graph_.names.push_back(name);
  graph_.marks += '\0';
  return place->second;
}

void GraphBuilder::add_vertex(const std::string& name, const Attributes& attributes) {
  const int v = vertex(name);
  graph_.marks[v] = colour_mark(attributes, syntax_.vertex_marks);
  if (syntax_.vertex_marks.find('s') != std::string_view::npos) {
    const std::string start = absl::AsciiStrToLower(attributes("start"));
    if (start == "true" || start == "1") graph_.marks[v] = 's';
  }
  if (name != "ground" && (attributes("label") == "ground" || attributes("name") == "ground")) {
    warn("vertex " + internal::quoted(name) +
         " is labelled 'ground', but labels are not read; to make it the ground, give it that id");
  }
}

void GraphBuilder::add_edge(int from, int to, const Attributes& attributes) {
  graph_.edges.push_back(
      {from, to, attributes ? colour_mark(attributes, syntax_.edge_marks) : '\0'});
  check_graph_size(0, graph_.edges.size(), syntax_);
}

void GraphBuilder::add_edge(const std::string& from, const std::string& to,
                            const Attributes& attributes) {
  const int first = vertex(from);
  add_edge(first, vertex(to), attributes);
}

void GraphBuilder::add_neighbours(const std::vector<Names>& lists) {
  for (const Names& list : lists) {
    if (has(list[0])) {
      throw InputError("vertex " + internal::quoted(list[0]) +
                       " has two lists of neighbours; give one graph at a time");
    }
    vertex(list[0]);
  }
  std::map<std::pair<int, int>, int> mentions;
  for (const Names& list : lists) {
    for (std::size_t i = 1; i < list.size(); ++i) ++mentions[{vertex(list[0]), vertex(list[i])}];
  }
  const auto mentions_back = [&](const std::pair<int, int>& ends) {
    const auto found = mentions.find({ends.second, ends.first});
    return found != mentions.end() ? found->second : 0;
  };
  const bool at_both_ends =
      !syntax_.directed && std::ranges::any_of(mentions, [&](const auto& mention) {
        return mention.first.first != mention.first.second && mentions_back(mention.first) > 0;
      });
  for (const auto& [ends, count] : mentions) {
    const auto [from, to] = ends;
    if (at_both_ends && mentions_back(ends) != count) {
      throw InputError("the lists of " + internal::quoted(graph_.names[from]) + " and " +
                       internal::quoted(graph_.names[to]) +
                       " disagree about their edge, though other edges are listed at both ends");
    }
    if (at_both_ends && from > to) continue;
    for (int i = 0; i < count; ++i) add_edge(from, to);
  }
}

void GraphBuilder::add_matrix(const Names& names, const std::vector<Names>& rows) {
  for (const std::string& name : names) {
    if (has(name)) throw InputError("two rows of the matrix are named " + internal::quoted(name));
    vertex(name);
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (std::size_t j = syntax_.directed ? 0 : i; j < rows.size(); ++j) {
      if (!syntax_.directed && matrix_entry(rows[i][j]) != matrix_entry(rows[j][i])) {
        throw InputError("this adjacency matrix is not symmetric in row " + std::to_string(i + 1) +
                         ", column " + std::to_string(j + 1) +
                         ", and the game's edges have no direction");
      }
      if (matrix_entry(rows[i][j]) == true) add_edge(names[i], names[j]);
    }
  }
}

GraphDescription GraphBuilder::finish() {
  if (syntax_.vertex_marks.find('s') != std::string_view::npos && !graph_.edges.empty() &&
      graph_.marks.find('s') == std::string::npos) {
    warn("play starts at " + internal::quoted(graph_.names[graph_.edges[0].from]) +
         ", where the first edge does; in DOT or GraphML, start=true marks another vertex");
  }
  if (std::ranges::all_of(graph_.names, [&](const std::string& name) {
        return vertex_number(name).value_or(SIZE_MAX) < syntax_.max_vertices;
      })) {
    number_vertices(graph_, '#', syntax_);
  } else {
    sort_vertices(graph_);
  }
  return std::move(graph_);
}

// In a game without coloured edges, or vertices, their colours are only decoration.
char GraphBuilder::colour_mark(const Attributes& attributes, std::string_view allowed) {
  if (allowed.find('x') == std::string_view::npos) return 0;
  const std::string colour = attributes("color");
  if (is_no_colour(colour)) {
    for (const std::string other : {"colour", "Color", "Colour", "fillcolor"}) {
      if (is_no_colour(attributes(other)) || std::exchange(has_warned_of_colour_, true)) continue;
      warn("the " + other + " " + internal::quoted(attributes(other)) +
           " is taken for decoration; only an attribute named 'color' is a mark");
    }
    return 0;
  }
  for (const std::string& word : {colour, absl::AsciiStrToLower(colour)}) {
    if (allowed.find(mark_letter(word)) != std::string_view::npos) return mark_letter(word);
  }
  throw InputError("the colour " + internal::quoted(colour) +
                   " means nothing in this game: Left's is blue, and Right's is red");
}

bool is_adjacency_matrix(const std::vector<GraphBuilder::Names>& rows) {
  return rows.size() > 1 && std::ranges::all_of(rows, [&](const GraphBuilder::Names& row) {
           return row.size() == rows.size() && std::ranges::all_of(row, [](const auto& text) {
                    return matrix_entry(text).has_value();
                  });
         });
}

GraphBuilder::Names first_numbers(std::size_t count) {
  GraphBuilder::Names names(count);
  for (std::size_t i = 0; i < count; ++i) names[i] = std::to_string(i);
  return names;
}

bool name_edge_columns(std::string_view first, std::string_view second) {
  constexpr std::array<std::string_view, 8> kHeaders{
      "source target", "source destination", "from to", "src dst", "src dest", "src tgt",
      "tail head",     "fromnodeid tonodeid"};
  const std::string both = std::string(first) + " " + std::string(second);
  return std::ranges::count(kHeaders, absl::AsciiStrToLower(both)) > 0;
}

bool is_spreadsheet_error(std::string_view line) {
  constexpr std::array<std::string_view, 7> kErrors{"#N/A",  "#DIV/0!", "#NAME?", "#NULL!",
                                                    "#NUM!", "#REF!",   "#VALUE!"};
  return std::ranges::any_of(kErrors, [&](auto error) { return line.starts_with(error); });
}

void check_graph_size(std::size_t vertices, std::size_t edges, const GraphSyntax& syntax) {
  if (vertices <= syntax.max_vertices && edges <= syntax.max_edges) return;
  throw LimitError(
      LimitError::Kind::kSize,
      "the graph is too large: it may have at most " +
          (vertices > syntax.max_vertices
               ? std::to_string(syntax.max_vertices) + " vertices, numbered from 0 or named"
               : std::to_string(syntax.max_edges) + " edges"));
}

void check_direction(bool directed, std::string_view format, const GraphSyntax& syntax) {
  if (directed == syntax.directed) return;
  throw InputError("this " + std::string(format) +
                   (directed
                        ? " graph is directed, and the game's edges have no direction"
                        : " graph is undirected, and each of the game's edges has a direction"));
}

std::optional<std::size_t> vertex_number(const std::string& name) {
  Scanner scanner(name);
  if (!scanner.at_digit() || (name[0] == '0' && name.size() > 1)) return std::nullopt;
  const std::uint64_t number = scanner.take_number().value_or(UINT32_MAX);
  if (!scanner.at_end()) return std::nullopt;
  return std::min<std::uint64_t>(number, UINT32_MAX);
}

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
    check_graph_size(count, 0, syntax);
    numbers.push_back(static_cast<int>(number));
  }
  renumber(graph, numbers, std::string(count, gap));
  graph.names.clear();
}

}  // namespace sente::internal
