#include "graphs/named_graphs.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "graphs/builder.h"
#include "sente/error.h"

namespace sente::internal {
namespace {

using FamilyNumbers = std::vector<int>;

GraphDescription without_any_edge(std::size_t vertices, const GraphSyntax& syntax) {
  check_graph_size(vertices, 0, syntax);
  return {std::string(vertices, 0), {}, {}, ""};
}

// Adds a vertex that is joined to `parent`, and gives its number.
int add_leaf(GraphDescription& graph, int parent, const GraphSyntax& syntax) {
  const int leaf = static_cast<int>(graph.marks.size());
  check_graph_size(leaf + 1, 0, syntax);
  graph.marks += '\0';
  graph.edges.push_back({parent, leaf});
  return leaf;
}

GraphDescription make_path(const FamilyNumbers& numbers, const GraphSyntax& syntax) {
  GraphDescription graph = without_any_edge(numbers[0], syntax);
  for (int to = 1; to < numbers[0]; ++to) graph.edges.push_back({to - 1, to});
  return graph;
}

GraphDescription make_cycle(const FamilyNumbers& numbers, const GraphSyntax& syntax) {
  if (numbers[0] < 3) throw InputError("a cycle has at least 3 vertices");
  GraphDescription graph = make_path(numbers, syntax);
  graph.edges.push_back({numbers[0] - 1, 0});
  return graph;
}

GraphDescription make_complete(const FamilyNumbers& numbers, const GraphSyntax& syntax) {
  GraphDescription graph = without_any_edge(numbers[0], syntax);
  for (int to = 1; to < numbers[0]; ++to) {
    for (int from = 0; from < to; ++from) graph.edges.push_back({from, to});
  }
  return graph;
}

// A cycle of n, and a spoke from each of its vertices to an inner one, which is joined to the kth
// next.
GraphDescription make_petersen(const FamilyNumbers& numbers, const GraphSyntax& syntax) {
  const int n = numbers[0];
  const int k = numbers[1];
  GraphDescription graph = without_any_edge(2 * static_cast<std::size_t>(n), syntax);
  if (n < 3 || k < 1 || k >= n || 2 * k == n) {
    throw InputError("petersen:N,K needs N to be at least 3, and K from 1 to N - 1 but not N/2");
  }
  for (int i = 0; i < n; ++i) {
    graph.edges.insert(graph.edges.end(), {{i, (i + 1) % n}, {i, i + n}, {i + n, (i + k) % n + n}});
  }
  return graph;
}

// Each vertex above the last level has that many children. They are numbered level by level.
GraphDescription make_full_tree(const FamilyNumbers& numbers, const GraphSyntax& syntax) {
  GraphDescription graph = without_any_edge(1, syntax);
  for (int level = 0, parent = 0; level < numbers[1] && numbers[0] > 0; ++level) {
    for (const auto end = std::ssize(graph.marks); parent < end; ++parent) {
      for (int child = 0; child < numbers[0]; ++child) add_leaf(graph, parent, syntax);
    }
  }
  return graph;
}

GraphDescription make_spider(const FamilyNumbers& legs, const GraphSyntax& syntax) {
  GraphDescription graph = without_any_edge(1, syntax);
  for (const int length : legs) {
    for (int i = 0, tip = 0; i < length; ++i) tip = add_leaf(graph, tip, syntax);
  }
  return graph;
}

GraphDescription make_caterpillar(const FamilyNumbers& leaves, const GraphSyntax& syntax) {
  GraphDescription graph = make_path({static_cast<int>(leaves.size())}, syntax);
  for (int v = 0; v < std::ssize(leaves); ++v) {
    for (int i = 0; i < leaves[v]; ++i) add_leaf(graph, v, syntax);
  }
  return graph;
}

// Each number is the neighbour of the least leaf, which is then taken off.
GraphDescription make_prufer_tree(const FamilyNumbers& code, const GraphSyntax& syntax) {
  const std::size_t count = code.size() + 2;
  GraphDescription graph = without_any_edge(count, syntax);
  if (std::cmp_greater_equal(std::ranges::max(code), count)) {
    throw InputError("the vertices of this Prüfer sequence are numbered from 0 to " +
                     std::to_string(count - 1));
  }
  std::vector<int> degrees(count, 1);
  for (const int v : code) ++degrees[v];
  const auto take_leaf = [&] {
    const auto leaf = std::ranges::find(degrees, 1);
    --*leaf;
    return static_cast<int>(leaf - degrees.begin());
  };
  for (const int v : code) {
    graph.edges.push_back({take_leaf(), v});
    --degrees[v];
  }
  graph.edges.push_back({take_leaf(), take_leaf()});
  return graph;
}

constexpr std::array<GraphFamily, 9> kGraphFamilies{{
    {"path", "5", 1, make_path},
    {"cycle", "5", 1, make_cycle},
    {"star", "5", 1, make_caterpillar},
    {"complete", "5", 1, make_complete},
    {"petersen", "7,2", 2, make_petersen},
    {"tree", "2,3", 2, make_full_tree},
    {"spider", "2,2,3", 0, make_spider},
    {"caterpillar", "2,0,3", 0, make_caterpillar},
    {"prufer", "3,3,4", 0, make_prufer_tree},
}};

}  // namespace

std::span<const GraphFamily> graph_families() { return kGraphFamilies; }

}  // namespace sente::internal
