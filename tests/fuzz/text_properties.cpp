// The properties that need no game.
#include <algorithm>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "fuzz/properties.h"
#include "sente/error.h"
#include "sente/graph_text.h"
#include "sente/internal/delimited.h"

namespace sente::test {
namespace {

std::vector<std::tuple<std::string, std::string, char>> named_edges(const GraphDescription& graph) {
  const auto name = [&](int v) {
    if (graph.marks.at(v) == '#' && graph.names.empty()) return "#" + std::to_string(v);
    return graph.names.empty() ? std::to_string(v) : graph.names.at(v);
  };
  std::vector<std::tuple<std::string, std::string, char>> edges;
  edges.reserve(graph.edges.size());
  for (const auto& edge : graph.edges)
    edges.emplace_back(name(edge.from), name(edge.to), edge.mark);
  return edges;
}

bool check_syntax(std::string_view text, const GraphSyntax& syntax) {
  GraphDescription graph;
  try {
    graph = read_graph(text, syntax);
  } catch (const InputError&) {
    return false;
  } catch (const LimitError&) {
    return false;
  }
  const auto edges = named_edges(graph);
  const auto is_absent = [&](const GraphDescription::Edge& edge) {
    return graph.marks[edge.from] == '#' || graph.marks[edge.to] == '#';
  };
  // A game drops such edges before it prints, and a graph without edges may have no list.
  if (edges.empty() || std::ranges::any_of(graph.edges, is_absent)) return true;
  const std::string printed = print_graph(graph, syntax);
  if (!std::ranges::is_sorted(graph.names) || named_edges(read_graph(printed, syntax)) != edges) {
    throw std::logic_error("this does not read back as it was: " + printed);
  }
  return true;
}

}  // namespace

bool check_graph(std::string_view text) {
  bool accepted = check_syntax(text, {64, 4096, "xoLR#", ""});
  accepted |= check_syntax(text, {128, 127, "", "xoe"});
  accepted |= check_syntax(text, {256, 1024, "s", "LRxoe", true});
  return accepted;
}

bool check_cells(std::string_view text) {
  const internal::SplitLine line = internal::split_line(text, ',');
  std::string quoted;
  for (const std::string& cell : line.cells) {
    quoted += quoted.empty() ? "\"" : ",\"";
    for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
    quoted += '"';
  }
  const internal::SplitLine again = internal::split_line(quoted, ',');
  if (again.cells != line.cells || again.is_open || again.has_stray_quote) {
    throw std::logic_error("this does not read back as it was: " + quoted);
  }
  return !line.is_open;
}

}  // namespace sente::test
