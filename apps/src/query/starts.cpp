#include "query/starts.h"

#include "query/answer.h"

namespace sente::app {
namespace {

Player winner(const Start& start, Player first) { return start.wins ? first : opponent(first); }

}  // namespace

const char* json_name(Player player) { return player == Player::kLeft ? "left" : "right"; }

const char* winner_name(const Start& start, Player first) {
  return start.draws ? "draw" : json_name(winner(start, first));
}

std::string start_line(const Session& session, std::span<const Summand> sum, Player first,
                       const Start& start) {
  const std::string result = start.wins ? "wins" : start.draws ? "draws" : "loses";
  return line(player_name(first),
              result + (start.move   ? " with " + move_text(session, sum, *start.move)
                        : start.wins ? " moving first, having no move"
                                     : " moving first"));
}

std::string starts_for_person(const Session& session, const query::Question& question,
                              const query::Answer& answer) {
  std::string text;
  if (const auto first = question.first) {
    const Start& start = *answer.starts[*first];
    const std::string who = start.draws ? "draw" : player_name(winner(start, *first));
    text = line("winner", who + "  (when " + player_name(*first) + " moves first)");
  } else if (answer.outcome == 'D') {
    text = line("outcome", "D  (best play may go on for ever)");
  } else {
    text = outcome_line(static_cast<Outcome>(*answer.outcome));
  }
  for (const Player first : internal::starters(question)) {
    text += start_line(session, question.sum, first, *answer.starts[first]);
  }
  return text;
}

void add_winners(Json& fields, const query::Question& question, const query::Answer& answer) {
  if (const auto first = question.first) {
    fields["first"] = json_name(*first);
    fields["winner"] = winner_name(*answer.starts[*first], *first);
    return;
  }
  fields["outcome"] = std::string{*answer.outcome};
  for (const Player first : kPlayers) {
    fields["winners"][json_name(first)] = winner_name(*answer.starts[first], first);
  }
}

Json json_start_moves(const Session& session, const query::Question& question,
                      const query::Answer& answer) {
  Moves moves;
  for (const Player first : internal::starters(question)) {
    const std::optional<Start>& start = answer.starts[first];
    if (start && start->move) moves[first].push_back(*start->move);
  }
  return json_moves(session, moves);
}

}  // namespace sente::app
