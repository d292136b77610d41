#include <algorithm>

#include "cli/command.h"
#include "io/output_file.h"
#include "picture/figures.h"
#include "query/answer.h"
#include "query/progress.h"
#include "query/session.h"
#include "query/starts.h"
#include "query/sum.h"
#include "store/question.h"

namespace sente::app {
namespace {

std::string move_lines(const Session& session, const Sum& sum, const Solution& solution,
                       Player player) {
  const std::vector<Move>& moves = solution.moves[player];
  if (moves.empty()) {
    return line(player_name(player),
                solution.lists_all_best_moves ? "has no move" : "loses moving first");
  }
  // No move in a heap beats another, so the whole list can be long.
  constexpr std::size_t kMostShown = 5;
  std::string lines;
  std::size_t shown = 0;
  for (const Move& move : moves) {
    if (shown == kMostShown || move.wins != moves[0].wins) break;
    std::string text = shown > 0 ? "or " : move.wins ? "wins with " : "loses; best is ";
    text += move_text(session, sum, move);
    if (move.leaves) text += ", leaving " + session.text_for_person(*move.leaves, 200);
    lines += line(shown++ == 0 ? player_name(player) : "", text);
  }
  if (shown < moves.size() && moves[shown].wins == moves[0].wins) {
    const auto more = std::ranges::count(moves, moves[0].wins, &Move::wins) - shown;
    lines += line("", "or " + std::to_string(more) + " more, which --json lists");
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

// Misère play has no values. An impartial game has its genus instead.
void solve_misere(Session& session, const Arguments& arguments, const Sum& sum,
                  Question& question) {
  const std::vector<Ruleset> rulesets = rulesets_of(sum);
  std::optional<Genus> genus;
  if (std::ranges::all_of(rulesets, &Ruleset::is_impartial)) genus = session.solver().genus(sum);
  Starts result{{kPlayers.begin(), kPlayers.end()}, {}, true};
  result.starts = question.starts(result.starters);
  const auto describe = [&]() -> std::string {
    if (!genus) {
      return line("value",
                  "none  (in partizan misère play, hardly any games are equal or simplify)");
    }
    const char* kind = genus->is_nim_heap  ? "tame: a nim-heap"
                       : genus->is_tame    ? "tame"
                       : genus->is_restive ? "wild: restive"
                                           : "wild";
    return line("genus", to_string(*genus) + "  (" + kind + ")");
  };
  const auto for_program = [&] {
    Json::Object fields = result.for_program(session, sum);
    fields.insert(fields.end() - 2, {{"value", Json()},
                                     {"genus", genus ? to_string(*genus) : Json()},
                                     {"tame", genus ? genus->is_tame : Json()}});
    return fields;
  };
  deliver(session, arguments,
          {[&] { return describe() + result.for_person(session, sum); }, for_program,
           [&] { return result.check(session.solver(), sum); }});
}

ExitCode run_solve(const Arguments& arguments) {
  Session session(arguments.options);
  const Sum sum = read_sum(session, arguments.operands);
  Question question(session, arguments, sum);
  std::optional<OutputFile> report;
  if (const auto path = arguments.value("--report")) {
    if (arguments.has("--misere"))
      throw InputError("--report shows values, which misère play lacks");
    report.emplace(*path);
  }
  draw(session, sum);

  const Progress progress(session);
  if (arguments.has("--misere")) {
    solve_misere(session, arguments, sum, question);
  } else {
    const Solution solution = question.solve();
    deliver(session, arguments,
            {[&] { return for_person(session, sum, solution); },
             [&] { return for_program(session, sum, solution); },
             [&] { return std::vector{session.solver().verify(sum, solution.value)}; }});
  }
  if (report) {
    const auto [ruleset, position] = label(session, sum);
    report->write(
        write_report(session.solver(), sum, (ruleset == "sum" ? "" : ruleset + " ") + position));
    report->commit();
  }
  question.check_kept();
  return ExitCode::kAnswered;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .operands = "RULESET POSITION...",
      .summary = "The canonical value, the outcome and each player's best moves",
      .details = sum_help(),
      .flags = {misere_flag(),
                verify_flag(),
                store_flag(),
                {"--report", "FILE", "Also write a page of HTML, with pictures and every move"}},
      .run = run_solve};
}

}  // namespace sente::app
