#include "picture/graph_layout.h"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/kamada_kawai_spring_layout.hpp>
#include <boost/graph/topology.hpp>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>
#include <vector>

namespace sente::app {
namespace {

// Breadth first from each site that is not reached yet. A root is its own parent.
struct Forest {
  explicit Forest(const Diagram& diagram) : parent(diagram.sites.size(), SIZE_MAX) {
    for (std::size_t root = 0; root < parent.size(); ++root) {
      if (parent[root] != SIZE_MAX) continue;
      parent[root] = root;
      order.push_back(root);
      for (std::size_t i = order.size() - 1; i < order.size(); ++i) {
        for (const auto& [from, to, mark] : diagram.edges) {
          const std::size_t other = from == order[i] ? to : from;
          if ((from != order[i] && to != order[i]) || parent[other] != SIZE_MAX) continue;
          parent[other] = order[i];
          order.push_back(other);
        }
      }
    }
  }

  std::vector<std::size_t> parent;
  std::vector<std::size_t> order;
};

// Turns the drawing so that it is widest across the page, and spreads it until no sites touch.
void settle(std::vector<Diagram::Site>& sites) {
  double xx_less_yy = 0;
  double xy = 0;
  double nearest = 1;
  for (const auto& a : sites) {
    for (const auto& b : sites) {
      xx_less_yy += (a.x - b.x) * (a.x - b.x) - (a.y - b.y) * (a.y - b.y);
      xy += (a.x - b.x) * (a.y - b.y);
      if (&a != &b) nearest = std::min(nearest, std::hypot(a.x - b.x, a.y - b.y));
    }
  }
  const double angle = std::atan2(2 * xy, xx_less_yy) / 2;
  const double spread = std::clamp(0.8 / std::max(nearest, 1e-3), 1.0, 5.0);
  for (auto& site : sites) {
    const double x = site.x * std::cos(angle) + site.y * std::sin(angle);
    site.y = (site.y * std::cos(angle) - site.x * std::sin(angle)) * spread;
    site.x = x * spread;
  }
}

}  // namespace

void lay_out_graph(Diagram& diagram) {
  using Graph =
      boost::adjacency_list<boost::setS, boost::vecS, boost::undirectedS, boost::no_property,
                            boost::property<boost::edge_weight_t, double>>;
  using Space = boost::square_topology<>;
  const std::size_t count = diagram.sites.size();
  Graph graph(count);
  for (const auto& [from, to, mark] : diagram.edges) {
    if (from != to) add_edge(from, to, 1.0, graph);
  }
  // Springs need a connected graph, so unseen ones chain its parts together.
  const Forest forest(diagram);
  std::vector<Space::point_type> places(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t site = forest.order[i];
    if (i > 0 && forest.parent[site] == site) add_edge(forest.order[i - 1], site, 1.3, graph);
    const double turn =
        2 * std::numbers::pi * static_cast<double>(site) / static_cast<double>(count);
    places[site][0] = std::cos(turn) * std::sqrt(count);
    places[site][1] = std::sin(turn) * std::sqrt(count);
  }
  // Its loops need not converge, so each is cut off.
  std::size_t rounds = 0;
  std::size_t steps = 0;
  const auto is_done = [&](double slope, std::size_t /*site*/, const Graph& /*graph*/, bool whole) {
    if (whole) steps = 0;
    return !(slope > 1e-4) || (whole ? ++rounds > 100 * count : ++steps > 10);
  };
  const auto circle = places;
  if (count > 1) {
    boost::kamada_kawai_spring_layout(
        graph, boost::make_iterator_property_map(places.begin(), get(boost::vertex_index, graph)),
        get(boost::edge_weight, graph), Space(), boost::edge_length(1.0), is_done);
  }
  const bool is_sane = std::ranges::all_of(places, [&](const auto& place) {
    return std::hypot(place[0], place[1]) < 4 * static_cast<double>(count);
  });
  for (std::size_t site = 0; site < count; ++site) {
    diagram.sites[site].x = (is_sane ? places : circle)[site][0];
    diagram.sites[site].y = (is_sane ? places : circle)[site][1];
  }
  settle(diagram.sites);
}

// Each site stands over the middle of its part of a breadth-first tree.
void lay_out_on_ground(Diagram& diagram) {
  const Forest forest(diagram);
  std::vector<double> widths(diagram.sites.size());
  for (std::size_t i = forest.order.size(); i-- > 0;) {
    const std::size_t site = forest.order[i];
    widths[site] = std::max(widths[site], 1.0);
    if (i > 0) widths[forest.parent[site]] += widths[site];
  }
  std::vector<double> next_free(widths.size());
  for (const std::size_t site : forest.order) {
    const std::size_t below = forest.parent[site];
    if (site != below) {
      next_free[site] = std::exchange(next_free[below], next_free[below] + widths[site]);
      diagram.sites[site].y = diagram.sites[below].y + 1;
    }
    diagram.sites[site].x = next_free[site] + widths[site] / 2;
  }
}

}  // namespace sente::app
