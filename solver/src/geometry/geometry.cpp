#include "sente/geometry.h"

#include <algorithm>
#include <array>
#include <optional>

#include "geometry/changes.h"
#include "geometry/choices.h"
#include "sente/error.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/internal/rules/foreign_exceptions.h"

namespace sente {
namespace {

// Empty without the hook.
Diagram sound_diagram_of(const Position& position) {
  Diagram diagram = position.diagram().value_or(Diagram());
  internal::require_sound_edges(diagram);
  return diagram;
}

MoveGeometry given_geometry(const Position& position, const Position::Option& option,
                            Player player) {
  using internal::RulesetAccess;
  internal::Option leaves;
  for (const Position& part : option.leaves) leaves.push_back(RulesetAccess::bytes(part));
  return internal::blaming("ruleset " + position.ruleset().name(), [&] {
    return RulesetAccess::rules(position.ruleset())
        .move_geometry(RulesetAccess::bytes(position), leaves, player);
  });
}

// Adds each site or edge that has changed, unless it has a role already.
template <class Item>
void add_consequences(const std::vector<Item>& items, const std::string& after,
                      std::vector<MoveGeometry::Touch>& touches) {
  using enum MoveGeometry::Role;
  std::vector<bool> has_role(items.size());
  for (const MoveGeometry::Touch& touch : touches) {
    if (touch.index >= items.size()) {
      throw Error("the ruleset's move_geometry gives a site or an edge that is not in its diagram");
    }
    has_role[touch.index] = true;
  }
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (has_role[i] || items[i].mark == after[i]) continue;
    const bool is_emptied =
        after[i] == '.' && std::string_view("xoe").find(items[i].mark) != std::string_view::npos;
    touches.push_back({i, after[i] == '#' || is_emptied ? kRemoved : kChanged});
  }
}

// The diagram's own marks.
internal::Remains untouched(const Diagram& diagram) {
  internal::Remains remains;
  for (const Diagram::Site& site : diagram.sites) remains.sites += site.mark;
  for (const Diagram::Edge& edge : diagram.edges) remains.edges += edge.mark;
  return remains;
}

}  // namespace

MoveGeometry geometry_of(const Position& position, const Position::Option& option, Player player) {
  const Diagram before = sound_diagram_of(position);
  if (before.sites.empty()) return {};
  std::vector<Diagram> after;
  for (const Position& part : option.leaves) after.push_back(sound_diagram_of(part));

  internal::Remains remains = internal::remains_of(before, after);
  const bool is_heaps = before.style == Diagram::Style::kTokens;
  const bool is_cut_up = before.style == Diagram::Style::kCells && remains.overlap;
  if (is_heaps || is_cut_up) remains = untouched(before);
  MoveGeometry geometry = given_geometry(position, option, player);
  if (geometry.empty()) {
    geometry = is_heaps    ? internal::choice_among_tokens(before, after)
               : is_cut_up ? internal::choice_of_cuts(before, after)
                           : internal::choice_among_sites(before, remains, player);
  }
  add_consequences(before.sites, remains.sites, geometry.sites);
  add_consequences(before.edges, remains.edges, geometry.edges);
  return geometry;
}

MoveGeometry geometry_of(const Position& position, std::string_view move, Player player) {
  std::vector<Position::Option> options;
  try {
    options = position.options(player);
  } catch (const LimitError& error) {
    if (error.kind() != LimitError::Kind::kSize) throw;
  }
  const auto named = std::ranges::find(options, move, &Position::Option::move);
  return named != options.end() ? geometry_of(position, *named, player) : MoveGeometry();
}

std::string_view to_string(MoveGeometry::Role role) {
  constexpr std::array<std::string_view, 7> kNames{"placed", "picked",  "from",   "to",
                                                   "arrow",  "removed", "changed"};
  return kNames.at(static_cast<std::size_t>(role));
}

std::vector<Footprint> footprints_of(const Position& position) {
  Diagram whole = sound_diagram_of(position);
  std::vector<Footprint> footprints;
  for (const Position& component : position.components()) {
    const Diagram part = sound_diagram_of(component);
    // Tokens have no names, so heaps are told apart only if each is a summand.
    const bool is_heaps = whole.style == Diagram::Style::kTokens;
    const internal::Remains remains = internal::remains_of(whole, {&part, 1});
    Footprint& footprint = footprints.emplace_back();
    for (std::size_t i = whole.style == Diagram::Style::kGround ? 1 : 0; i < whole.sites.size();
         ++i) {
      if (is_heaps || remains.sites[i] != '#') footprint.sites.push_back(i);
    }
    for (std::size_t i = 0; i < whole.edges.size(); ++i) {
      if (remains.edges[i] == '#') continue;
      footprint.edges.push_back(i);
      // Equal loops at the ground are separate components, so none may be found twice.
      whole.edges[i] = {whole.sites.size(), whole.sites.size()};
    }
  }
  return footprints;
}

}  // namespace sente
