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
  if (start.draws) fields.emplace_back("draws", true);
  return json_text(std::move(fields));
}

Start read_start(const std::string& text) {
  const Json fields = parse_json(text);
  Start start{fields.at<bool>("wins"), std::nullopt, fields.find("draws") != nullptr};
  if (fields.find("move") != nullptr) start.move = read_move(fields);
  return start;
}

}  // namespace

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
  if (!start) {
    start = knows_start(first) ? read_start(known_.first[first])
                               : solver_.start(sum_, first, convention(misere_));
  }
  return *start;
}

std::string Inquiry::outcome() {
  if (!known_.outcome.empty()) return known_.outcome;
  if (value_) return outcome_letter(value_->outcome());
  const Start& left = start(Player::kLeft);
  return outcome_letter(left, start(Player::kRight));
}

const Genus& Inquiry::genus() { return genus_ ? *genus_ : genus_.emplace(solver_.genus(sum_)); }

void Inquiry::verify(Solver& solver) {
  std::vector<Verification> checks;
  if (value_ || !known_.value.empty()) {
    checks.push_back(solver.verify(sum_, value()));
  } else {
    for (const Player first : kPlayers) {
      checks.push_back(solver.verify(sum_, first, start(first), convention(misere_)));
    }
  }
  for (const Verification& check : checks) {
    if (check.agrees) continue;
    throw Error("the check of " + stored_position(sum_) + " disagrees (" + check.method +
                "); the fault is in sente or in the ruleset");
  }
}

Record Inquiry::findings() const {
  Record found;
  if (value_ && known_.value.empty()) {
    found.value = stored_text(*value_);
    found.outcome = outcome_letter(value_->outcome());
  }
  if (solution_ && !knows_solution()) found.moves = moves_text(*solution_);
  PerPlayer<std::optional<Start>> starts = starts_;
  for (const Player first : kPlayers) {
    if (knows_start(first)) {
      starts[first] = read_start(known_.first[first]);
    } else if (starts[first]) {
      found.first[first] = start_text(*starts[first]);
    }
  }
  if (known_.outcome.empty() && starts.left && starts.right) {
    found.outcome = outcome_letter(*starts.left, *starts.right);
  }
  return found;
}

}  // namespace sente::app
