#include "cli/command.h"
#include "query/answer.h"
#include "query/progress.h"
#include "query/session.h"
#include "query/sum.h"

namespace sente::app {
namespace {

std::string move_lines(const Session& session, const Sum& sum, const Solution& solution,
                       Player player) {
  const std::vector<Move>& moves = solution.moves[player];
  if (moves.empty()) {
    return line(player_name(player),
                solution.lists_all_best_moves ? "has no move" : "loses moving first");
  }
  std::string lines;
  for (const Move& move : moves) {
    const std::string lead = move.wins       ? "wins with "
                             : moves[0].wins ? "loses with "
                             : lines.empty() ? "loses; best is "
                                             : "or ";
    const std::string leaves =
        move.leaves ? ", leaving " + session.text_for_person(*move.leaves, 200) : "";
    lines += line(lines.empty() ? player_name(player) : "",
                  lead + move_text(session, sum, move) + leaves);
  }
  return lines;
}

std::string for_person(const Session& session, const Sum& sum, const Solution& solution) {
  std::string text = line("value", session.text_for_person(solution.value));
  text += outcome_line(solution.value.outcome());
  for (const Player player : kPlayers) text += move_lines(session, sum, solution, player);
  return text;
}

Json::Object for_program(Session& session, const Sum& sum, const Solution& solution) {
  const Game value = solution.value;
  const auto number = [&](const Dyadic& x) { return session.text(session.store().number(x)); };
  Json::Object fields = json_head(session, sum);
  fields.insert(fields.end(), {{"value", session.text(value)},
                               {"outcome", outcome_letter(value.outcome())},
                               {"left_stop", number(value.left_stop())},
                               {"right_stop", number(value.right_stop())},
                               {"mean", number(value.mean())},
                               {"temperature", number(value.temperature())},
                               {"moves", json_moves(session, solution.moves)},
                               {"all_best_moves", solution.lists_all_best_moves},
                               {"stats", json_stats(session)}});
  return fields;
}

ExitCode run(const Arguments& arguments) {
  Session session(arguments.options);
  const Sum sum = read_sum(session, arguments.operands);
  draw(session, sum);

  const Progress progress(session);
  const Solution solution = session.solver().solve(sum);
  Json::Object fields;
  if (arguments.options.json) {
    fields = for_program(session, sum, solution);
  } else {
    session.console().print(for_person(session, sum, solution));
  }
  std::vector<Verification> checks;
  if (arguments.has("--verify")) checks.push_back(session.solver().verify(sum, solution.value));
  conclude(session, std::move(fields), checks);
  return ExitCode::kAnswered;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .operands = "RULESET POSITION...",
          .summary = "The canonical value, the outcome and each player's best moves",
          .details = sum_help(),
          .flags = {verify_flag()},
          .run = run};
}

}  // namespace sente::app
