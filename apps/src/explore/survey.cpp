#include "explore/survey.h"

#include <array>
#include <cmath>

#include "explore/shown.h"
#include "picture/graph_layout.h"
#include "sente/geometry.h"
#include "sente/internal/editing.h"
#include "sente/internal/rules/any_rules.h"

namespace sente::app::explore {
namespace {

constexpr std::size_t kMostMovesListed = 2000;
constexpr std::size_t kMostBytesListed = 2 << 20;

Json json_touches(const std::vector<MoveGeometry::Touch>& touches) {
  Json list = Json::array();
  for (const MoveGeometry::Touch& touch : touches) {
    list.push_back(
        {{"index", touch.index}, {"role", to_string(touch.role)}, {"chosen", touch.is_chosen()}});
  }
  return list;
}

Json json_geometry(const MoveGeometry& geometry) {
  Json cuts = Json::array();
  for (const MoveGeometry::Cut& cut : geometry.cuts) {
    cuts.push_back({{"from", {cut.from_x, cut.from_y}}, {"to", {cut.to_x, cut.to_y}}});
  }
  return {{"sites", json_touches(geometry.sites)},
          {"edges", json_touches(geometry.edges)},
          {"cuts", std::move(cuts)}};
}

// Whether the player has at most so many moves, with names of a sensible length. It lists no more.
bool has_few_moves(const Sum& sum, Player player, std::size_t room) {
  for (const Summand& summand : sum) {
    std::size_t count = SIZE_MAX;
    if (const auto* position = std::get_if<Position>(&summand)) {
      const auto options = internal::RulesetAccess::rules(position->ruleset())
                               .options(internal::RulesetAccess::bytes(*position), player, room);
      if (options) count = options->size();
    } else if (const Game value = std::get<Game>(summand);
               !to_short_string(value, kMostValueBytes).shortened) {
      const auto parts = value.as_number_up_star();
      if (!parts || parts->nimber <= room) count = value.options(player).size();
    }
    if (count > room) return false;
    room -= count;
  }
  return true;
}

MoveGeometry geometry_in(const Sum& sum, const query::Continuation& next, Player player) {
  const auto* position = std::get_if<Position>(&sum[next.move.component]);
  if (position == nullptr) return {};
  Position::Option option{next.move.name, {}};
  for (const Summand& part : next.becomes) option.leaves.push_back(std::get<Position>(part));
  return geometry_of(*position, option, player);
}

}  // namespace

Json json_diagram(const Position& position) {
  std::optional<Diagram> diagram = position.diagram();
  if (!diagram) return nullptr;
  for (const auto& [from, to, mark] : diagram->edges) {
    if (std::max(from, to) < diagram->sites.size()) continue;
    throw Error("the ruleset's diagram has an edge to a site that is not there");
  }
  if (!diagram->is_placed) {
    (diagram->style == Diagram::Style::kGround ? lay_out_on_ground : lay_out_graph)(*diagram);
  }
  const Diagram sketch = internal::sketch_of(position).value();
  const auto rounded = [](double x) { return std::round(x * 1000) / 1000; };
  Json sites = Json::array();
  for (const Diagram::Site& site : diagram->sites) {
    sites.push_back({{"name", site.name},
                     {"mark", std::string{site.mark}},
                     {"letter", std::string{sketch.sites.at(sites.size()).mark}},
                     {"x", rounded(site.x)},
                     {"y", rounded(site.y)}});
  }
  Json edges = Json::array();
  for (const Diagram::Edge& edge : diagram->edges) {
    edges.push_back({{"from", edge.from},
                     {"to", edge.to},
                     {"mark", std::string{edge.mark}},
                     {"letter", std::string{sketch.edges.at(edges.size()).mark}}});
  }
  constexpr std::array kStyles{"cells", "tokens", "graph", "ground"};
  return {{"style", kStyles.at(static_cast<std::size_t>(diagram->style))},
          {"directed", diagram->is_directed},
          {"sites", std::move(sites)},
          {"edges", std::move(edges)}};
}

Json json_terms(const Session& session, std::span<const Summand> summands) {
  Json terms = Json::array();
  for (const Summand& summand : summands) {
    const auto [ruleset, position] = term_of(session, summand);
    terms.push_back({{"ruleset", ruleset}, {"position", position}});
  }
  return terms;
}

std::optional<PerPlayer<Json>> json_options(Session& session, const Sum& sum) {
  PerPlayer<Json> lists;
  std::size_t bytes = 0;
  for (const Player player : kPlayers) {
    if (!has_few_moves(sum, player, kMostMovesListed)) return std::nullopt;
    lists[player] = Json::array();
    for (const query::Continuation& next : internal::list_moves(sum, player)) {
      session.store().budget().check();
      lists[player].push_back({{"name", next.move.name},
                               {"summand", next.move.component},
                               {"geometry", json_geometry(geometry_in(sum, next, player))},
                               {"after", json_terms(session, next.becomes)}});
      if ((bytes += json_text(lists[player].back()).size()) > kMostBytesListed) return std::nullopt;
    }
  }
  return lists;
}

}  // namespace sente::app::explore
