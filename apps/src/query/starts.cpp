#include "query/starts.h"

#include "query/answer.h"

namespace sente::app {
namespace {

const char* json_name(Player player) { return player == Player::kLeft ? "left" : "right"; }

Player winner(const Start& start, Player first) { return start.wins ? first : opponent(first); }

const char* json_winner(const Start& start, Player first) {
  return start.draws ? "draw" : json_name(winner(start, first));
}

}  // namespace

std::string Starts::for_person(const Session& session, const Sum& sum) const {
  const Player first = starters[0];
  std::string text;
  if (starters.size() == 1) {
    const std::string who =
        starts[first].draws ? "draw" : player_name(winner(starts[first], first));
    text = line("winner", who + "  (when " + player_name(first) + " moves first)");
  } else if (starts.left.draws || starts.right.draws) {
    text = line("outcome", "D  (best play may go on for ever)");
  } else {
    text = outcome_line(outcome_of(starts.left.wins, starts.right.wins));
  }
  for (const Player player : starters) {
    const Start& start = starts[player];
    const std::string result = start.wins ? "wins" : start.draws ? "draws" : "loses";
    text += line(player_name(player),
                 result + (start.move   ? " with " + move_text(session, sum, *start.move)
                           : start.wins ? " moving first, having no move"
                                        : " moving first"));
  }
  return text;
}

Json::Object Starts::for_program(Session& session, const Sum& sum) const {
  Json::Object fields = json_head(session, sum);
  if (misere) fields.emplace_back("misere", true);
  if (starters.size() == 1) {
    fields.emplace_back("first", json_name(starters[0]));
    fields.emplace_back("winner", json_winner(starts[starters[0]], starters[0]));
  } else {
    fields.emplace_back("outcome", outcome_letter(starts.left, starts.right));
    fields.emplace_back("winners",
                        Json::Object{{"left", json_winner(starts.left, Player::kLeft)},
                                     {"right", json_winner(starts.right, Player::kRight)}});
  }
  Moves moves;
  for (const Player player : starters) {
    if (starts[player].move) moves[player].push_back(*starts[player].move);
  }
  fields.emplace_back("moves", json_moves(session, moves));
  fields.emplace_back("stats", json_stats(session));
  return fields;
}

std::vector<Verification> Starts::check(Solver& solver, const Sum& sum) const {
  std::vector<Verification> checks;
  for (const Player first : starters) {
    checks.push_back(solver.verify(sum, first, starts[first], convention(misere)));
  }
  return checks;
}

}  // namespace sente::app
