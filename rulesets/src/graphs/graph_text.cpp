// Tells the formats of a graph apart.
#include "sente/graph_text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <algorithm>
#include <array>
#include <utility>

#include "graphs/builder.h"
#include "graphs/formats.h"
#include "sente/error.h"
#include "sente/internal/text.h"

namespace sente {
namespace internal {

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

using internal::Scanner;

// Steps over "only:", unless that is a vertex with its mark.
bool take_only(Scanner& scanner) {
  Scanner ahead = scanner;
  if (!ahead.take("only:")) return false;
  Scanner mark = ahead;
  mark.skip_spaces();
  const bool is_mark = mark.take("#") || internal::mark_letter(mark.take_name()) != 0;
  mark.skip_spaces();
  if (is_mark && (mark.at_end() || mark.rest().find_first_of(",;\r\n") == 0)) return false;
  scanner = ahead;
  scanner.skip_spaces_and_lines();
  return true;
}

[[noreturn]] void refuse_format(const std::string& format) {
  throw InputError("this graph is in " + format +
                   ", which is not read; save it as GraphML, DOT or graph6");
}

// In LGL, "# a" is a vertex and no comment, and its neighbours follow, one to a line.
bool is_lgl(Scanner scanner) {
  int lists = 0;
  for (; !scanner.at_end(); scanner.skip_spaces_and_lines()) {
    const bool is_head = scanner.take("# ");
    const std::string_view name = scanner.take_name();
    if (name.empty() || !scanner.take_line().empty() || (!is_head && lists == 0)) return false;
    lists += is_head ? 1 : 0;
  }
  return lists > 1;
}

// Names what the text is, where a message about edge lists would only puzzle.
void refuse_other_formats(Scanner scanner) {
  constexpr std::array<std::pair<const char*, const char*>, 7> kOpenings{{{"graph [", "GML"},
                                                                          {"Creator \"", "GML"},
                                                                          {"*vertices", "Pajek"},
                                                                          {"*network", "Pajek"},
                                                                          {"LEDA.GRAPH", "LEDA"},
                                                                          {"{\"directed\"", "JSON"},
                                                                          {"{\"nodes\"", "JSON"}}};
  const std::string head(scanner.rest().substr(0, 20));
  for (const auto& [opening, format] : kOpenings) {
    if (absl::StartsWithIgnoreCase(head, opening)) refuse_format(format);
  }
  int codes = 0;
  for (; !scanner.at_end() && internal::is_graph6(scanner.take_line()); ++codes) {
    scanner.skip_spaces_and_lines();
  }
  if (codes > 1) {
    throw InputError("these are several graphs; 'sente table --input' reads one from each line");
  }
}

// Those that the start of the text gives away. A board may look like graph6, and graph6 like a
// word.
std::optional<GraphDescription> read_evident_format(std::string_view text, const Scanner& scanner,
                                                    const GraphSyntax& syntax) {
  std::optional<GraphDescription> graph;
  if (!syntax.directed) graph = internal::read_board_graph(text, syntax);
  if (!graph) graph = internal::read_nauty_code(scanner, syntax);
  if (!graph && !syntax.directed) graph = internal::read_family(scanner, syntax);
  if (!graph && scanner.rest().starts_with('<')) graph = internal::read_graphml(text, syntax);
  if (!graph) graph = internal::read_dot(text, syntax);
  if (!graph) graph = internal::read_tgf(text, syntax);
  if (!graph && is_lgl(scanner)) refuse_format("LGL");
  return graph;
}

std::optional<GraphDescription> read_other_list(const Scanner& scanner, std::string_view text,
                                                const GraphSyntax& syntax) {
  refuse_other_formats(scanner);
  if (auto graph = internal::read_bracketed_graph(scanner, syntax)) return graph;
  return internal::read_graph_table(text, syntax);
}

GraphDescription read_any_format(std::string_view text, const GraphSyntax& syntax) {
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  const bool only_written = take_only(scanner);
  if (scanner.at_end()) {
    throw InputError(std::string("the graph is empty: give its edges, as in ") +
                     (syntax.directed ? "0>1:x,1>0:o" : "0-1,1-2"));
  }
  if (only_written) {
    text = scanner.rest();
  } else if (auto graph = read_evident_format(text, scanner, syntax)) {
    return *std::move(graph);
  }
  // Whatever is an edge list is read as one, so the other lists cannot change its meaning.
  try {
    Scanner list = scanner;
    return read_edge_list(list, syntax, only_written);
  } catch (const InputError&) {
    if (auto graph = read_other_list(scanner, text, syntax)) return *std::move(graph);
    throw;
  } catch (const LimitError&) {
    // An edge list takes every cell of a CSV file for a vertex, its weights too.
    if (Scanner(scanner).take_line().find_first_of(",;") == std::string_view::npos) throw;
    if (auto graph = read_other_list(scanner, text, syntax)) return *std::move(graph);
    throw;
  }
}

}  // namespace

GraphDescription read_graph(std::string_view text, const GraphSyntax& syntax) {
  constexpr std::size_t kMaxBytes = 4 << 20;
  if (text.size() > kMaxBytes) {
    throw LimitError(LimitError::Kind::kSize, "a graph's text may be at most 4 MiB");
  }
  GraphDescription graph = read_any_format(text, syntax);
  internal::check_graph_size(graph.marks.size(), graph.edges.size(), syntax);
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
  if (stalk.empty() || !scanner.is_blank()) return std::nullopt;
  GraphDescription graph{std::string(stalk.size() + 1, 0), {}, {}, ""};
  for (int v = 0; v < std::ssize(stalk); ++v) {
    const std::size_t letter = kLetters.find(absl::ascii_tolower(stalk[v]));
    if (letter == std::string_view::npos) return std::nullopt;
    internal::check_graph_size(0, v + 1, syntax);
    graph.edges.push_back({v, v + 1, kTheirMarks[letter]});
  }
  if (absl::ascii_isupper(stalk[0]) && internal::is_graph6(stalk)) {
    throw InputError("this could be a stalk or graph6: write it in lower case, or after g6:");
  }
  return graph;
}

}  // namespace sente
