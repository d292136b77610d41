#include "explore/offer.h"

#include <algorithm>
#include <set>

#include "explore/request.h"
#include "explore/table_columns.h"
#include "query/expressions.h"
#include "query/ruleset_json.h"
#include "sente/internal/build.h"
#include "sente/internal/editing.h"

namespace sente::app::explore {
namespace {

using internal::Palette;

Json json_symbols(const std::vector<Palette::Symbol>& symbols) {
  Json list = Json::array();
  for (const auto [letter, mark] : symbols) {
    list.push_back({{"letter", std::string{letter}}, {"mark", std::string{mark}}});
  }
  return list;
}

Json json_editor(const Position& example) {
  const Palette palette = internal::palette_of(example);
  const Diagram diagram = example.diagram().value_or(Diagram());
  Json editor{{"kind", "text"},
              {"sites", json_symbols(palette.sites)},
              {"edges", json_symbols(palette.edges)}};
  if (palette.kind == Palette::Kind::kBoard || palette.kind == Palette::Kind::kRow) {
    const auto empty = std::ranges::find(palette.sites, '.', &Palette::Symbol::letter);
    const bool lacks_empty = empty == palette.sites.end() && !palette.sites.empty();
    editor.update({{"kind", palette.kind == Palette::Kind::kRow ? "strip"
                            : palette.sites.size() == 1         ? "size"
                                                                : "grid"},
                   {"blank", std::string{lacks_empty ? palette.sites[0].letter : '.'}}});
  } else if (palette.kind == Palette::Kind::kGraph) {
    editor.update({{"kind", "graph"},
                   {"directed", diagram.is_directed},
                   {"ground", diagram.style == Diagram::Style::kGround}});
  } else if (palette.kind == Palette::Kind::kHeaps) {
    std::set<double> heaps;
    for (const Diagram::Site& site : diagram.sites) heaps.insert(site.y);
    editor.update({{"kind", "heaps"}, {"count", heaps.size()}});
  }
  return editor;
}

Json json_playable(const Catalogue& catalogue, const RulesetInfo& info) {
  Json fields = json_ruleset(info);
  fields.update({{"impartial", false}, {"loopy", info.is_loopy}, {"editor", {{"kind", "text"}}}});
  try {
    const WarningScope silence(nullptr);
    const Ruleset ruleset = catalogue.find(info.example_name());
    fields.update({{"impartial", ruleset.is_impartial()}, {"loopy", ruleset.is_loopy()}});
    const std::vector<Position> example = ruleset.read(info.example);
    if (!example.empty()) fields["editor"] = json_editor(example.front());
  } catch (const Error&) {
    return fields;  // A plugin need not have an example. Its positions can still be typed.
  }
  return fields;
}

}  // namespace

Json json_offer(Session& session, std::optional<double> request_seconds) {
  Json rulesets = Json::array();
  for (const RulesetInfo& info : session.catalogue().list()) {
    rulesets.push_back(json_playable(session.catalogue(), info));
  }
  return {{"version", SENTE_VERSION},
          {"limits",
           {{"seconds", request_seconds ? Json(*request_seconds) : Json()},
            {"request_bytes", kMostRequestBytes},
            {"summands", kMostSummands},
            {"table_rows", kMostTableRows}}},
          {"columns", table_columns()},
          {"functions", Calculator(session.store(), position_values(session)).names()},
          {"rulesets", std::move(rulesets)}};
}

}  // namespace sente::app::explore
