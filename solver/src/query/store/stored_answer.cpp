#include "query/store/stored_answer.h"

#include <nlohmann/json.hpp>

#include "query/loopy_answer.h"
#include "query/regions.h"
#include "rules/compact_text.h"
#include "sente/internal/query/ask.h"
#include "sente/notation.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

using Fields = nlohmann::ordered_json;

constexpr PerPlayer<const char*> kPlayerNames{"left", "right"};

// A plugin may name a move with bytes that are not UTF-8.
std::string stored_text(const Fields& fields) {
  return fields.dump(-1, ' ', false, Fields::error_handler_t::replace);
}

Move read_move(const Fields& fields) {
  return {fields.at("move").get<std::string>(), fields.at("component").get<std::size_t>(),
          std::nullopt, fields.at("wins").get<bool>()};
}

std::string region_name(const std::optional<Position>& position) {
  return position ? position->to_string() : "";
}

// They are matched by name, as another version may split a position in another order.
std::optional<std::vector<query::Region>> read_regions(GameStore& games,
                                                       std::span<const Summand> sum,
                                                       const std::string& text) {
  const Fields lists = Fields::parse(text);
  if (!lists.contains("regions")) return std::nullopt;
  const Fields& stored = lists.at("regions");
  const std::vector<BareRegion> parts = bare_regions(sum);
  if (stored.size() != parts.size()) return std::nullopt;
  std::vector<Game> values;
  for (const BareRegion& part : parts) {
    const Fields& fields = stored[values.size()];
    if (fields.at("component").get<std::size_t>() != part.summand ||
        fields.at("position").get<std::string>() != region_name(part.position)) {
      return std::nullopt;
    }
    values.push_back(parse_game(games, fields.at("value").get<std::string>()));
  }
  return hottest_first(parts, values);
}

// A lone region has the value of the whole, so it is not kept.
std::string moves_text(const query::Answer& answer) {
  const Solution& solution = answer.solution.value();
  Fields lists;
  for (const Player player : kPlayers) {
    Fields& list = lists[kPlayerNames[player]] = Fields::array();
    for (const Move& move : solution.moves[player]) {
      list.push_back({{"move", move.name},
                      {"component", move.component},
                      {"leaves", compact_text(*move.leaves)},
                      {"wins", move.wins}});
    }
  }
  lists["all_best_moves"] = solution.lists_all_best_moves;
  if (answer.regions && answer.regions->size() > 1) {
    for (const query::Region& region : in_order_of_sum(*answer.regions)) {
      lists["regions"].push_back({{"component", region.summand},
                                  {"position", region_name(region.position)},
                                  {"value", compact_text(region.value)}});
    }
  }
  return stored_text(lists);
}

Solution read_solution(Game value, const std::string& text) {
  const Fields lists = Fields::parse(text);
  Solution solution{value, {}, lists.at("all_best_moves").get<bool>()};
  for (const Player player : kPlayers) {
    for (const Fields& fields : lists.at(kPlayerNames[player])) {
      solution.moves[player].emplace_back(read_move(fields)).leaves =
          parse_game(value.store(), fields.at("leaves").get<std::string>());
    }
  }
  return solution;
}

std::string start_text(const Start& start) {
  Fields fields{{"wins", start.wins}};
  if (start.move) {
    fields["move"] = start.move->name;
    fields["component"] = start.move->component;
  }
  if (start.draws) fields["draws"] = true;
  return stored_text(fields);
}

Start read_start(const std::string& text) {
  const Fields fields = Fields::parse(text);
  Start start{fields.at("wins").get<bool>(), std::nullopt, fields.contains("draws")};
  if (fields.contains("move")) start.move = read_move(fields);
  return start;
}

// Each word names the column that was checked, and the route.
std::string route_text(const query::Question& question, const query::Answer& answer) {
  std::string text;
  for (std::size_t i = 0; i < answer.checks.size(); ++i) {
    const std::string column = answer.value || answer.loopy
                                   ? "value"
                                   : kPlayerNames[starters(question).at(i)] + std::string("_first");
    text += (i > 0 ? " " : "") + column + ":" + answer.checks[i].route +
            (answer.checks[i].agrees ? "" : Record::kDisagrees);
  }
  return text;
}

}  // namespace

std::string stored_position(std::span<const Summand> sum) {
  const bool mixed = sum.size() > 1 && rulesets_of(sum).size() > 1;
  std::string text;
  for (const Summand& summand : sum) {
    if (&summand != sum.data()) text += " + ";
    if (const auto* position = std::get_if<Position>(&summand)) {
      const std::string& name = position->ruleset().name();
      text += (mixed || name == "value" ? name + " " : "") + position->to_string();
    } else {
      text += "value " + compact_text(std::get<Game>(summand));
    }
  }
  return text;
}

query::Answer recall(GameStore& games, const query::Question& question, const Record& record) {
  // Our own text may have a second reading for a person, but has none for us.
  const WarningScope silence(nullptr);
  query::Answer answer;
  if (!record.outcome.empty()) answer.outcome = record.outcome[0];
  if (question.goal < query::Goal::kValue) {
    for (const Player first : kPlayers) {
      if (!record.first[first].empty()) answer.starts[first] = read_start(record.first[first]);
    }
  } else if (is_loopy(question.sum)) {
    if (!record.moves.empty())
      answer.loopy = read_loopy_solution(games, record.value, record.moves);
  } else if (!record.value.empty()) {
    answer.value = parse_game(games, record.value);
    if (question.goal == query::Goal::kBestMoves && !record.moves.empty()) {
      answer.solution = read_solution(*answer.value, record.moves);
    }
    if (question.regions && !record.moves.empty()) {
      answer.regions = read_regions(games, question.sum, record.moves);
    }
  }
  return answer;
}

Record findings(const query::Question& question, const query::Answer& answer, const Record& known) {
  Record found{.route = route_text(question, answer)};
  if (answer.outcome && known.outcome.empty()) found.outcome = {*answer.outcome};
  if (answer.value && known.value.empty()) found.value = compact_text(*answer.value);
  if (answer.loopy && known.moves.empty()) {
    found.value = compact_text(answer.loopy->value);
    found.moves = internal::moves_text(*answer.loopy);
  }
  if (answer.solution && known.moves.empty()) found.moves = moves_text(answer);
  for (const Player first : kPlayers) {
    if (answer.starts[first] && known.first[first].empty()) {
      found.first[first] = start_text(*answer.starts[first]);
    }
  }
  return found;
}

}  // namespace sente::internal
