#include "query/loopy.h"

#include <algorithm>

#include "query/answer.h"

namespace sente::app {
namespace {

std::string loopy_move_lines(Session& session, const Sum& sum, const LoopySolution& solution,
                             Player player) {
  constexpr std::size_t kMostShown = 5;
  const std::vector<LoopyMove>& moves = solution.moves[player];
  if (moves.empty())
    return line(player_name(player),
                solution.lists_all_best_moves ? "has no move" : "has too many moves to list");
  const LoopyMove& first = moves[0];
  const auto count =
      static_cast<std::size_t>(std::ranges::count_if(moves, [&](const LoopyMove& move) {
        return move.wins == first.wins && move.draws == first.draws;
      }));
  const char* result = first.wins ? "wins with " : first.draws ? "draws with " : "loses; best is ";
  std::string lines;
  for (std::size_t i = 0; i < std::min(count, kMostShown); ++i) {
    lines += line(i == 0 ? player_name(player) : "",
                  (i == 0 ? result : "or ") +
                      move_text(session, sum, {moves[i].name, moves[i].component, {}}) +
                      ", leaving " + loopy_text_for_person(session, moves[i].leaves, 200));
  }
  if (count <= kMostShown) return lines;
  return lines + line("", "or " + std::to_string(count - kMostShown) + " more, which --json lists");
}

}  // namespace

std::string loopy_text(const Session& session, const LoopyGame& value) {
  return to_string(value, session.options().notation.value_or(Notation::kStandard));
}

std::string loopy_text_for_person(Session& session, const LoopyGame& value, std::size_t room) {
  if (!session.console().is_terminal()) return loopy_text(session, value);
  const auto [shown, shortened] =
      to_short_string(value, room, session.options().notation.value_or(Notation::kStandard));
  return shortened ? shown + "  (shortened; a file or a pipe gets all of it)" : shown;
}

std::string loopy_value_lines(Session& session, const LoopyGame& value) {
  const char outcome = value.outcome();
  return line("value", loopy_text_for_person(session, value)) +
         (outcome == 'D' ? line("outcome", "D  (best play may go on for ever)")
                         : outcome_line(static_cast<Outcome>(outcome)));
}

std::string loopy_for_person(Session& session, const Sum& sum, const LoopySolution& solution) {
  std::string text = loopy_value_lines(session, solution.value);
  if (solution.nimber) text += line("nimber", to_string(*solution.nimber));
  for (const Player player : kPlayers) text += loopy_move_lines(session, sum, solution, player);
  return text;
}

Json json_loopy_moves(const Session& session, const LoopySolution& solution) {
  Json lists;
  for (const Player player : kPlayers) {
    Json& list = lists[player == Player::kLeft ? "left" : "right"] = Json::array();
    for (const LoopyMove& move : solution.moves[player]) {
      list.push_back({{"move", move.name},
                      {"component", move.component},
                      {"leaves", loopy_text(session, move.leaves)},
                      {"wins", move.wins},
                      {"draws", move.draws}});
    }
  }
  return lists;
}

void add_loopy_solution(Json& fields, const Session& session, const LoopySolution& solution) {
  const LoopyGame& value = solution.value;
  const std::optional<Game> plain = value.as_short();
  const auto stop_of = [&](Player first) {
    return value.is_stopper() ? Json(loopy_text(session, stop(value, first))) : Json();
  };
  const auto number = [&](const Dyadic& x) { return Json(session.text(value.store().number(x))); };
  fields.update(
      {{"value", loopy_text(session, value)},
       {"onside", loopy_text(session, value.onside())},
       {"offside", loopy_text(session, value.offside())},
       {"stopper_sides", value.has_stopper_sides()},
       {"outcome", std::string(1, value.outcome())},
       {"left_stop", stop_of(Player::kLeft)},
       {"right_stop", stop_of(Player::kRight)},
       {"mean", plain ? number(plain->mean()) : Json()},
       {"temperature", plain ? number(plain->temperature()) : Json()},
       {"generalised_nimber", solution.nimber ? Json(to_string(*solution.nimber)) : Json()},
       {"moves", json_loopy_moves(session, solution)},
       {"all_best_moves", solution.lists_all_best_moves}});
}

}  // namespace sente::app
