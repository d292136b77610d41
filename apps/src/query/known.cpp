#include "query/known.h"

#include "query/answer.h"
#include "query/starts.h"

namespace sente::app {
namespace {

std::string refuted_line(const Session& session, const query::Question& question,
                         const query::Known& known, Player first) {
  constexpr std::size_t kMostNamed = 5;
  const std::vector<Move>& moves = known.refuted[first];
  std::string text = "is undecided; " + std::to_string(moves.size()) + " of " +
                     std::to_string(known.move_count[first].value()) + " first moves " +
                     (moves.size() == 1 ? "loses" : "lose");
  for (std::size_t i = 0; i < std::min(moves.size(), kMostNamed); ++i) {
    text += (i == 0 ? ": " : ", ") + move_text(session, question.sum, moves[i]);
  }
  if (moves.size() > kMostNamed) text += " and more, which --json lists";
  return line(player_name(first), text);
}

// Its heading is not "value", which a script may take for the answer.
std::string bounds_line(const std::string& subject, const std::string& low,
                        const std::string& high) {
  if (low.empty() && high.empty()) return "";
  const std::string range = low == high    ? low
                            : low.empty()  ? "at most " + high
                            : high.empty() ? "at least " + low
                                           : "at least " + low + " and at most " + high;
  return line("bounds", "the " + subject + " is " + range);
}

}  // namespace

std::string known_for_person(const Session& session, const query::Question& question,
                             const query::Answer& answer) {
  const query::Known& known = answer.known;
  const auto number = [](const std::optional<Dyadic>& x) { return x ? x->to_string() : ""; };
  const auto count = [](std::optional<std::uint64_t> n) { return n ? std::to_string(*n) : ""; };
  std::string text;
  if (answer.value) text += line("value", session.text_for_person(*answer.value));
  text += bounds_line("value", number(known.at_least), number(known.at_most));
  text += bounds_line("nimber", count(known.nimber_at_least), count(known.nimber_at_most));
  if (answer.outcome) text += line("outcome", {*answer.outcome});
  for (const Player first : internal::starters(question)) {
    if (answer.starts[first]) {
      text += start_line(session, question.sum, first, *answer.starts[first]);
    } else if (!known.refuted[first].empty()) {
      text += refuted_line(session, question, known, first);
    }
  }
  if (text.empty()) return text;
  return line("partial", "a limit was reached, and only this is proved") + text;
}

Json json_known(const Session& session, const query::Question& question,
                const query::Answer& answer) {
  const query::Known& known = answer.known;
  Json fields = Json::object();
  if (answer.value) {
    // Its usual text may be what passed the limit.
    const bool is_long = to_short_string(*answer.value, 1000).shortened;
    fields["value"] =
        is_long ? to_string(*answer.value, Notation::kShared) : session.text(*answer.value);
  }
  if (known.at_least) fields["value_at_least"] = known.at_least->to_string();
  if (known.at_most) fields["value_at_most"] = known.at_most->to_string();
  if (known.nimber_at_least) fields["nimber_at_least"] = *known.nimber_at_least;
  if (known.nimber_at_most) fields["nimber_at_most"] = *known.nimber_at_most;
  if (answer.outcome) fields["outcome"] = std::string{*answer.outcome};
  for (const Player first : internal::starters(question)) {
    if (answer.starts[first]) {
      fields["winners"][json_name(first)] = winner_name(*answer.starts[first], first);
    } else if (known.move_count[first]) {
      fields["first_moves"][json_name(first)] = *known.move_count[first];
    }
  }
  if (fields.contains("winners")) fields["moves"] = json_start_moves(session, question, answer);
  if (fields.contains("first_moves")) fields["refuted"] = json_moves(session, known.refuted);
  return fields;
}

}  // namespace sente::app
