#include "query/breakdown.h"

#include <algorithm>

#include "io/layout.h"
#include "query/answer.h"
#include "query/loopy.h"
#include "query/starts.h"

namespace sente::app {
namespace {

using query::Continuation;
using query::Region;
using TextRows = std::vector<std::vector<std::string>>;

constexpr std::size_t kRoomForPart = 200;

// The rows in columns, under one heading. A very wide cell sticks out, so as not to widen the rest.
std::string in_columns(const char* heading, const TextRows& rows) {
  constexpr std::size_t kWidest = 60;
  std::vector<std::size_t> widths(rows[0].size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::size_t width = text_width(row[i]);
      if (width <= kWidest) widths[i] = std::max(widths[i], width);
    }
  }
  std::string lines;
  for (const auto& row : rows) {
    std::string text;
    for (std::size_t i = 0; i + 1 < row.size(); ++i) text += padded(row[i], widths[i]) + "  ";
    lines += line(lines.empty() ? heading : "", text + row.back());
  }
  return lines;
}

// A part may have a far longer text than the whole, and that must not spoil the answer.
std::string text_or_shared(const Session& session, Game value, bool for_person) {
  try {
    return for_person ? session.text_for_person(value, kRoomForPart) : session.text(value);
  } catch (const LimitError& limit) {
    if (limit.kind() != LimitError::Kind::kTextSize) throw;
    return to_string(value, Notation::kShared);
  }
}

std::string number_text(const Session& session, Game any, const Dyadic& x) {
  return session.text(any.store().number(x));
}

Label region_label(const Session& session, const Region& region) {
  if (!region.position) return {"value", text_or_shared(session, region.value, false)};
  return {region.position->ruleset().name(), region.position->to_string()};
}

std::string region_lines(const Session& session, const Sum& sum,
                         const std::vector<Region>& regions) {
  constexpr std::size_t kMostShown = 20;
  if (std::ranges::all_of(regions, [](const Region& region) { return region.index == 0; })) {
    return "";
  }
  const bool is_mixed = rulesets_of(sum).size() > 1;
  TextRows rows{{"temperature", "mean", "position", "value"}};
  for (const Region& region : std::span(regions).first(std::min(regions.size(), kMostShown))) {
    std::string place = "(a value)";
    if (region.position) {
      const auto [ruleset, position] = region_label(session, region);
      place = (is_mixed ? ruleset + " " : "") + position;
    }
    rows.push_back({number_text(session, region.value, region.temperature),
                    number_text(session, region.value, region.mean), place,
                    text_or_shared(session, region.value, true)});
  }
  std::string text = in_columns("regions", rows);
  if (regions.size() <= kMostShown) return text;
  return text + line("", "and " + std::to_string(regions.size() - kMostShown) +
                             " more, which --json lists");
}

// Its value if that is known, and otherwise what becomes of the summand.
std::string leaves_for_person(Session& session, const Continuation& next) {
  if (next.move.leaves) return text_or_shared(session, *next.move.leaves, true);
  if (next.loopy_leaves) return loopy_text_for_person(session, *next.loopy_leaves, kRoomForPart);
  return next.becomes.empty() ? "nothing" : label(session, next.becomes).position;
}

std::string all_move_lines(Session& session, const Sum& sum, const query::Answer& answer) {
  TextRows rows{{"player", "result", "move", answer.value || answer.loopy ? "leaves" : "becomes"}};
  for (const Player player : kPlayers) {
    if (!answer.all_moves[player]) continue;
    std::vector<Continuation> moves = *answer.all_moves[player];
    std::ranges::stable_sort(moves, {}, [](const Continuation& next) {
      return std::pair(!next.move.wins, !next.draws);
    });
    for (const Continuation& next : moves) {
      const char* result = next.move.wins ? "wins" : next.draws ? "draws" : "loses";
      rows.push_back({player_name(player), result, move_text(session, sum, next.move),
                      leaves_for_person(session, next)});
    }
  }
  return rows.size() > 1 ? in_columns("moves", rows) : "";
}

}  // namespace

std::string breakdown_for_person(Session& session, const query::Question& question,
                                 const query::Answer& answer) {
  return (answer.regions ? region_lines(session, question.sum, *answer.regions) : "") +
         all_move_lines(session, question.sum, answer);
}

void add_breakdown(Json& fields, const Session& session, const query::Question& question,
                   const query::Answer& answer) {
  if (question.regions) {
    fields["regions"] = answer.regions ? json_regions(session, *answer.regions) : Json();
  }
  if (question.all_moves) fields["all_moves"] = json_all_moves(session, answer);
}

Json json_regions(const Session& session, const std::vector<Region>& regions) {
  Json list = Json::array();
  for (const Region& region : regions) {
    auto [ruleset, position] = region_label(session, region);
    list.push_back({{"ruleset", std::move(ruleset)},
                    {"position", std::move(position)},
                    {"component", region.summand},
                    {"value", text_or_shared(session, region.value, false)},
                    {"mean", number_text(session, region.value, region.mean)},
                    {"temperature", number_text(session, region.value, region.temperature)}});
  }
  return list;
}

Json json_all_moves(const Session& session, const query::Answer& answer) {
  Json lists = Json::object();
  for (const Player player : kPlayers) {
    if (!answer.all_moves[player]) continue;
    Json& list = lists[json_name(player)] = Json::array();
    for (const Continuation& next : *answer.all_moves[player]) {
      Json leaves;
      if (next.move.leaves) leaves = text_or_shared(session, *next.move.leaves, false);
      if (next.loopy_leaves) leaves = loopy_text(session, *next.loopy_leaves);
      list.push_back(
          {{"move", next.move.name},
           {"component", next.move.component},
           {"becomes", next.becomes.empty() ? Json() : Json(label(session, next.becomes).position)},
           {"leaves", std::move(leaves)},
           {"wins", next.move.wins},
           {"draws", next.draws}});
    }
  }
  return lists;
}

}  // namespace sente::app
