#include "store/inquiry.h"

#include <algorithm>

#include "io/json.h"
#include "query/answer.h"

namespace sente::app {
namespace {

constexpr PerPlayer<const char*> kNames{"left", "right"};

// Short values stay as people know them. Any other becomes a graph, each part named once.
std::string stored_text(Game value) {
  const ShortText plain = to_short_string(value, 200);
  return plain.shortened ? to_string(value, Notation::kShared) : plain.text;
}

Json::Object move_fields(const Move& move) {
  return {{"move", move.name}, {"component", std::uint64_t{move.component}}};
}

Move read_move(const Json& fields) {
  return {fields.at<std::string>("move"), fields.at<std::uint64_t>("component"), std::nullopt,
          fields.at<bool>("wins")};
}

std::string moves_text(const Solution& solution) {
  Json::Object lists;
  for (const Player player : kPlayers) {
    Json::Array list;
    for (const Move& move : solution.moves[player]) {
      Json::Object fields = move_fields(move);
      fields.insert(fields.end(), {{"leaves", stored_text(*move.leaves)}, {"wins", move.wins}});
      list.emplace_back(std::move(fields));
    }
    lists.emplace_back(kNames[player], std::move(list));
  }
  lists.emplace_back("all_best_moves", solution.lists_all_best_moves);
  return json_text(std::move(lists));
}

std::string start_text(const Start& start) {
  Json::Object fields = start.move ? move_fields(*start.move) : Json::Object();
  fields.emplace(fields.begin(), "wins", start.wins);
  return json_text(std::move(fields));
}

}  // namespace

std::vector<Ruleset> rulesets_of(std::span<const Summand> sum) {
  std::vector<Ruleset> rulesets;
  for (const Summand& summand : sum) {
    const auto* position = std::get_if<Position>(&summand);
    if (position != nullptr &&
        std::ranges::count(rulesets, position->ruleset().name(), &Ruleset::name) == 0) {
      rulesets.push_back(position->ruleset());
    }
  }
  return rulesets;
}

std::string stored_position(std::span<const Summand> sum) {
  const bool mixed = sum.size() > 1 && rulesets_of(sum).size() > 1;
  std::string text;
  for (const Summand& summand : sum) {
    if (&summand != sum.data()) text += " + ";
    if (const auto* position = std::get_if<Position>(&summand)) {
      text += (mixed ? position->ruleset().name() + " " : "") + position->to_string();
    } else {
      text += "value " + stored_text(std::get<Game>(summand));
    }
  }
  return text;
}

Inquiry::Inquiry(GameStore& games, Solver& solver, std::span<const Summand> sum, bool misere,
                 Record known)
    : games_(games), solver_(solver), sum_(sum), misere_(misere), known_(std::move(known)) {}

Game Inquiry::value() {
  if (!value_)
    value_ = known_.value.empty() ? solver_.value(sum_) : parse_game(games_, known_.value);
  return *value_;
}

const Solution& Inquiry::solution() {
  if (solution_) return *solution_;
  if (!knows_solution()) {
    value_ = solution_.emplace(solver_.solve(sum_)).value;
    return *solution_;
  }
  const Json lists = parse_json(known_.moves);
  Solution stored{value(), {}, lists.at<bool>("all_best_moves")};
  for (const Player player : kPlayers) {
    for (const Json& fields : lists.at<Json::Array>(kNames[player])) {
      stored.moves[player].emplace_back(read_move(fields)).leaves =
          parse_game(games_, fields.at<std::string>("leaves"));
    }
  }
  return solution_.emplace(std::move(stored));
}

const Start& Inquiry::start(Player first) {
  std::optional<Start>& start = starts_[first];
  if (start) return *start;
  if (knows_start(first)) {
    const Json fields = parse_json(known_.first[first]);
    start = {fields.at<bool>("wins")};
    if (fields.find("move") != nullptr) start->move = read_move(fields);
  } else if (misere_) {
    throw Error("misere");  // MISERE
  } else {
    std::optional<Move> move = solver_.winning_move(sum_, first);
    start = {move.has_value(), std::move(move)};
  }
  return *start;
}

Outcome Inquiry::outcome() {
  if (!known_.outcome.empty()) return static_cast<Outcome>(known_.outcome[0]);
  if (value_) return value_->outcome();
  const bool left_wins = start(Player::kLeft).wins;
  return outcome_of(left_wins, start(Player::kRight).wins);
}

Record Inquiry::findings() const {
  Record found;
  if (value_ && known_.value.empty()) {
    found.value = stored_text(*value_);
    found.outcome = outcome_letter(value_->outcome());
  }
  if (solution_ && !knows_solution()) found.moves = moves_text(*solution_);
  PerPlayer<std::optional<bool>> wins;
  for (const Player first : kPlayers) {
    if (knows_start(first)) {
      wins[first] = parse_json(known_.first[first]).at<bool>("wins");
    } else if (starts_[first]) {
      wins[first] = starts_[first]->wins;
      found.first[first] = start_text(*starts_[first]);
    }
  }
  if (known_.outcome.empty() && wins.left && wins.right) {
    found.outcome = outcome_letter(outcome_of(*wins.left, *wins.right));
  }
  return found;
}

}  // namespace sente::app
