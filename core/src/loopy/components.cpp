#include "loopy/components.h"

#include <algorithm>
#include <boost/graph/strong_components.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <utility>

#include "sente/internal/graph_values.h"
#include "sente/internal/recursion.h"

namespace sente::internal::loopy {
namespace {

// Shows MoveLists to Boost.Graph without a copy. An edge is its place among the targets.
struct BoostView {
  // NOLINTBEGIN(readability-identifier-naming): these are Boost's names.
  struct traversal_category : boost::incidence_graph_tag, boost::vertex_list_graph_tag {};
  using vertex_descriptor = std::uint32_t;
  using edge_descriptor = std::uint32_t;
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::allow_parallel_edge_tag;
  using vertex_iterator = boost::counting_iterator<std::uint32_t>;
  using out_edge_iterator = vertex_iterator;
  using vertices_size_type = std::uint32_t;
  using degree_size_type = std::uint32_t;
  // NOLINTEND(readability-identifier-naming)
  using Range = std::pair<vertex_iterator, vertex_iterator>;

  [[maybe_unused]] friend Range vertices(const BoostView& g) { return {0U, g.lists.size()}; }
  [[maybe_unused]] friend std::uint32_t num_vertices(const BoostView& g) { return g.lists.size(); }
  [[maybe_unused]] friend Range out_edges(std::size_t v, const BoostView& g) {
    poll(*g.budget);
    return {g.lists.ends[2 * v], g.lists.ends[2 * v + 2]};
  }
  [[maybe_unused]] friend std::uint32_t out_degree(std::size_t v, const BoostView& g) {
    return g.lists.ends[2 * v + 2] - g.lists.ends[2 * v];
  }
  [[maybe_unused]] friend std::uint32_t target(std::uint32_t edge, const BoostView& g) {
    return g.lists.targets[edge];
  }
  [[maybe_unused]] friend std::uint32_t source(std::uint32_t edge, const BoostView& g) {
    return (std::ranges::upper_bound(g.lists.ends, edge) - g.lists.ends.begin() - 1) / 2;
  }

  static std::uint32_t null_vertex() { return UINT32_MAX; }

  MoveLists lists;
  const Budget* budget = nullptr;
};

}  // namespace

void prepare(Group group) {
  std::uint32_t index = 0;
  for (Node* draft : group) {
    draft->index = index++;
    for (const Player player : kPlayers) {
      for (const Node*& option : draft->options[player]) option = resolved(option);
    }
  }
}

std::vector<std::vector<Node*>> strong_parts(Group group, Budget& budget) {
  if (group.size() == 1) return {{group[0]}};
  prepare(group);
  std::vector<std::uint32_t> ends{0};
  std::vector<std::uint32_t> targets;
  for (const Node* draft : group) {
    for (const Player player : kPlayers) {
      for (const Node* option : draft->options[player]) {
        if (option->is_draft()) targets.push_back(option->index);
      }
      ends.push_back(static_cast<std::uint32_t>(targets.size()));
    }
  }
  const std::vector<std::uint32_t> numbers = strong_components({ends, targets}, budget);
  std::vector<std::vector<Node*>> parts;
  for (Node* draft : group) {
    parts.resize(std::max<std::size_t>(parts.size(), numbers[draft->index] + 1));
    parts[numbers[draft->index]].push_back(draft);
  }
  return parts;
}

}  // namespace sente::internal::loopy

namespace sente::internal {

std::vector<std::uint32_t> strong_components(const MoveLists& graph, Budget& budget) {
  constexpr std::size_t kBytesEach =
      64;  // Most of it is for a search as deep as the graph is large.
  Charge charge(budget);
  charge.add(graph.size() * kBytesEach);
  std::vector<std::uint32_t> numbers(graph.size());
  if (numbers.empty()) return numbers;
  const boost::typed_identity_property_map<std::uint32_t> index;
  boost::strong_components(loopy::BoostView{graph, &budget},
                           boost::make_iterator_property_map(numbers.begin(), index),
                           boost::vertex_index_map(index));
  return numbers;
}

}  // namespace sente::internal
