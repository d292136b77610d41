// What Boost.Graph builds and reads. Its headers are slow to compile, so only this file has them.
#include <absl/strings/ascii.h>

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphml.hpp>
#include <boost/graph/graphviz.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <set>
#include <sstream>

#include "kits/graph_formats.h"
#include "sente/error.h"
#include "sente/internal/text.h"

namespace sente::internal {
namespace {

struct Attributes {
  std::string name;
  std::string colour;
};
struct EdgeAttributes {
  std::string colour;
};
using BoostGraph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, Attributes, EdgeAttributes>;

GraphDescription describe(const BoostGraph& graph, std::string title) {
  GraphDescription description{std::string(num_vertices(graph), 0), {}, {}, std::move(title)};
  for (const auto edge : boost::make_iterator_range(edges(graph))) {
    description.edges.push_back(
        {static_cast<int>(source(edge, graph)), static_cast<int>(target(edge, graph))});
  }
  return description;
}

// In a game without coloured edges, or vertices, their colours are only decoration.
char colour_mark(const std::string& colour, std::string_view allowed) {
  if (allowed.find('x') == std::string_view::npos) return 0;
  const std::string word = absl::AsciiStrToLower(colour);
  if (word.empty() || word == "black" || word == "white") return 0;
  if (const char mark = mark_letter(word); allowed.find(mark) != std::string_view::npos)
    return mark;
  throw InputError("the colour " + internal::quoted(colour) +
                   " means nothing in this game: Left's is blue, and Right's is red");
}

// Boost's parsers recurse once for each level, without a limit.
void check_nesting(std::string_view text, int (*change)(std::string_view rest)) {
  constexpr int kMaxDepth = 64;
  constexpr std::size_t kMaxBytes = 4 << 20;
  if (text.size() > kMaxBytes) {
    throw LimitError(LimitError::Kind::kSize, "a graph's file may be at most 4 MiB");
  }
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth = std::max(0, depth + change(text.substr(at)));
    if (depth > kMaxDepth) throw InputError("the graph is nested too deeply", text, at);
  }
}

template <class Parse>
GraphDescription read_with(const std::string& format, const GraphSyntax& syntax, Parse parse) {
  BoostGraph graph;
  boost::dynamic_properties properties(boost::ignore_other_properties);
  properties.property("node_id", get(&Attributes::name, graph));
  properties.property("color", get(&Attributes::colour, graph));
  properties.property("color", get(&EdgeAttributes::colour, graph));
  try {
    parse(graph, properties);
  } catch (const boost::directed_graph_error&) {
    throw InputError("this " + format +
                     " graph is directed, and the game's edges have no direction");
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw InputError("cannot read the graph as " + format + ": " + error.what());
  }
  check_size(num_vertices(graph), num_edges(graph), syntax);
  GraphDescription description = describe(graph, "");
  auto described = description.edges.begin();
  for (const auto edge : boost::make_iterator_range(edges(graph))) {
    described++->mark = colour_mark(graph[edge].colour, syntax.edge_marks);
  }
  for (const auto vertex : boost::make_iterator_range(vertices(graph))) {
    description.marks[vertex] = colour_mark(graph[vertex].colour, syntax.vertex_marks);
    description.names.push_back(graph[vertex].name);
  }
  return description;
}

void adopt_names(GraphDescription& graph, const GraphSyntax& syntax) {
  for (const std::string& name : graph.names) {
    const auto unfit = [](unsigned char c) { return c == '"' || absl::ascii_iscntrl(c); };
    if (name.empty() || std::ranges::any_of(name, unfit)) {
      throw InputError("a vertex cannot be named " + internal::quoted(name));
    }
  }
  if (std::ranges::all_of(graph.names, [&](const std::string& name) {
        return vertex_number(name).value_or(SIZE_MAX) < syntax.max_vertices;
      })) {
    number_vertices(graph, '#', syntax);
  } else {
    sort_vertices(graph);
  }
}

// Boost's reader does not give out the ids, but it adds the vertices in this order.
std::vector<std::string> graphml_ids(std::string_view text) {
  std::istringstream stream{std::string(text)};
  boost::property_tree::ptree document;
  read_xml(stream, document);
  const auto& root = document.get_child("graphml");
  if (root.count("graph") != 1) throw InputError("it must hold exactly one graph");
  std::vector<std::string> ids;
  for (const auto& [tag, element] : root.get_child("graph")) {
    if (tag == "hyperedge" || element.count("graph") != 0) {
      throw InputError("it has a hyperedge or a nested graph");
    }
    if (tag == "node") ids.push_back(element.get<std::string>("<xmlattr>.id"));
  }
  return ids;
}

// Boost reads "a -- {b c}" only with the keyword before the brace.
std::string with_named_subgraphs(std::string_view dot) {
  std::string text;
  bool quoted = false;
  for (const char letter : dot) {
    if (letter == '"' && !text.ends_with('\\')) quoted = !quoted;
    if (letter == '{' && !quoted) {
      const std::string_view before(text.data(), text.find_last_not_of(" \t\r\n") + 1);
      if (before.ends_with("--") || before.ends_with("->")) text += " subgraph";
    }
    text += letter;
  }
  return text;
}

}  // namespace

GraphDescription read_dot(std::string_view text, const GraphSyntax& syntax) {
  check_nesting(text, [](std::string_view rest) { return (rest[0] == '{') - (rest[0] == '}'); });
  GraphDescription graph = read_with("DOT", syntax, [&](BoostGraph& into, auto& properties) {
    boost::read_graphviz(with_named_subgraphs(text), into, properties);
  });
  adopt_names(graph, syntax);
  return graph;
}

GraphDescription read_graphml(std::string_view text, const GraphSyntax& syntax) {
  check_nesting(text, [](std::string_view rest) {
    if (rest.starts_with("</") || rest.starts_with("/>")) return -1;
    return rest[0] == '<' && !rest.starts_with("<?") && !rest.starts_with("<!") ? 1 : 0;
  });
  GraphDescription graph = read_with("GraphML", syntax, [&](BoostGraph& into, auto& properties) {
    std::istringstream stream{std::string(text)};
    const std::vector<std::string> ids = graphml_ids(text);
    boost::read_graphml(stream, into, properties);
    if (ids.size() != num_vertices(into) || std::set(ids.begin(), ids.end()).size() != ids.size()) {
      throw InputError("each node must be declared once");
    }
    for (std::size_t v = 0; v < ids.size(); ++v) into[v].name = ids[v];
  });
  adopt_names(graph, syntax);
  return graph;
}

std::vector<std::string> family_names() { return {"path", "cycle", "star", "complete"}; }

GraphDescription make_family(const std::string& name, std::size_t size, const GraphSyntax& syntax) {
  if (name == "cycle" && size < 3) throw InputError("a cycle has at least 3 vertices");
  BoostGraph graph(name == "star" ? size + 1 : size);
  check_size(num_vertices(graph), 0, syntax);
  for (std::size_t to = 1; to < num_vertices(graph); ++to) {
    if (name == "complete") {
      for (std::size_t from = 0; from < to; ++from) add_edge(from, to, graph);
    } else {
      add_edge(name == "star" ? 0 : to - 1, to, graph);
    }
  }
  if (name == "cycle") add_edge(size - 1, 0, graph);
  return describe(graph, name + ":" + std::to_string(size));
}

GraphDescription make_petersen() {
  BoostGraph graph(10);
  for (std::size_t i = 0; i < 5; ++i) {
    add_edge(i, (i + 1) % 5, graph);
    add_edge(i, i + 5, graph);
    add_edge(i + 5, (i + 2) % 5 + 5, graph);
  }
  return describe(graph, "petersen");
}

}  // namespace sente::internal
