#include "geometry/changes.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <utility>

#include "sente/error.h"

namespace sente::internal {
namespace {

using EdgeEnds = std::pair<std::size_t, std::size_t>;
constexpr std::size_t kNoSite = SIZE_MAX;

EdgeEnds ends_of(std::size_t from, std::size_t to, bool is_directed) {
  return is_directed || from < to ? EdgeEnds(from, to) : EdgeEnds(to, from);
}

// Of parallel edges, those that keep their marks are matched first.
std::string remaining_edges(const Diagram& before,
                            absl::flat_hash_map<EdgeEnds, std::string> marks_left) {
  std::string remains(before.edges.size(), '#');
  for (const bool same_mark : {true, false}) {
    for (std::size_t i = 0; i < before.edges.size(); ++i) {
      const auto [from, to, mark] = before.edges[i];
      const auto found = marks_left.find(ends_of(from, to, before.is_directed));
      if (remains[i] != '#' || found == marks_left.end()) continue;
      std::string& marks = found->second;
      const std::size_t place = same_mark ? marks.find(mark) : 0;
      if (place >= marks.size()) continue;
      remains[i] = marks[place];
      marks.erase(place, 1);
    }
  }
  return remains;
}

}  // namespace

Remains remains_of(const Diagram& before, std::span<const Diagram> after) {
  absl::flat_hash_map<std::string, std::size_t> by_name;
  for (std::size_t i = 0; i < before.sites.size(); ++i) by_name.emplace(before.sites[i].name, i);
  Remains remains{std::string(before.sites.size(), '#'), ""};
  absl::flat_hash_map<EdgeEnds, std::string> marks_left;
  for (const Diagram& part : after) {
    std::vector<std::size_t> indices;
    for (const Diagram::Site& site : part.sites) {
      const auto found = by_name.find(site.name);
      indices.push_back(found != by_name.end() ? found->second : kNoSite);
      if (found == by_name.end() || site.mark == '#') continue;
      remains.overlap = remains.overlap || remains.sites[found->second] != '#';
      remains.sites[found->second] = site.mark;
    }
    for (const auto [from, to, mark] : part.edges) {
      marks_left[ends_of(indices[from], indices[to], before.is_directed)] += mark;
    }
  }
  remains.edges = remaining_edges(before, std::move(marks_left));
  return remains;
}

void require_sound_edges(const Diagram& diagram) {
  for (const auto& [from, to, mark] : diagram.edges) {
    if (std::max(from, to) < diagram.sites.size()) continue;
    throw Error("the ruleset's diagram has an edge to a site that is not there");
  }
}

}  // namespace sente::internal
