#include <algorithm>

#include "cli/command.h"
#include "io/output_file.h"
#include "picture/figures.h"
#include "query/answer.h"
#include "query/certificate_file.h"
#include "query/loopy.h"
#include "query/respond.h"
#include "query/starts.h"
#include "table/output.h"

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

void add_solution(Json& fields, Session& session, const Solution& solution) {
  const Game value = solution.value;
  const auto number = [&](const Dyadic& x) { return session.text(session.store().number(x)); };
  fields.update({{"value", session.text(value)},
                 {"outcome", outcome_letter(value.outcome())},
                 {"left_stop", number(value.left_stop())},
                 {"right_stop", number(value.right_stop())},
                 {"mean", number(value.mean())},
                 {"temperature", number(value.temperature())},
                 {"moves", json_moves(session, solution.moves)},
                 {"all_best_moves", solution.lists_all_best_moves}});
}

std::string genus_line(const std::optional<Genus>& genus) {
  if (!genus) {
    return line("value", "none  (in partizan misère play, hardly any games are equal or simplify)");
  }
  const char* kind = genus->is_nim_heap  ? "tame: a nim-heap"
                     : genus->is_tame    ? "tame"
                     : genus->is_restive ? "wild: restive"
                                         : "wild";
  return line("genus", to_string(*genus) + "  (" + kind + ")");
}

// Misère play has no values. An impartial game has its genus instead.
void solve_misere(Session& session, const Arguments& arguments) {
  query::Question question = read_question(session, arguments, query::Goal::kStarts);
  if (arguments.has("--report")) throw InputError("--report shows values, which misère play lacks");
  question.genus = std::ranges::all_of(rulesets_of(question.sum), &Ruleset::is_impartial);
  const auto as_text = [&](const query::Answer& answer) {
    return genus_line(answer.genus) + starts_for_person(session, question, answer);
  };
  const auto as_json = [&](Json& fields, const query::Answer& answer) {
    add_winners(fields, question, answer);
    fields.update({{"value", nullptr},
                   {"genus", answer.genus ? Json(to_string(*answer.genus)) : Json()},
                   {"tame", answer.genus ? Json(answer.genus->is_tame) : Json()},
                   {"moves", json_start_moves(session, question, answer)}});
  };
  CertificateFile certificate(arguments);
  respond(session, question, {as_text, as_json}, certificate);
}

void solve_normal(Session& session, const Arguments& arguments) {
  query::Question question = read_question(session, arguments, query::Goal::kBestMoves);
  question.regions = true;
  const Sum& sum = question.sum;
  std::optional<OutputFile> report;
  if (const auto path = arguments.value("--report")) {
    if (is_loopy(sum))
      throw InputError(
          "--report shows temperatures, which loopy games lack; see 'sente draw graph'");
    refuse_to_replace_store(arguments, "--report");
    report.emplace(*path);
  }
  const auto as_text = [&](const query::Answer& answer) {
    return answer.loopy ? loopy_for_person(session, sum, *answer.loopy)
                        : for_person(session, sum, *answer.solution);
  };
  const auto as_json = [&](Json& fields, const query::Answer& answer) {
    if (answer.loopy) return add_loopy_solution(fields, session, *answer.loopy);
    add_solution(fields, session, *answer.solution);
  };
  const auto write_files = [&](const query::Answer& /*answer*/) {
    if (!report) return;
    const auto [ruleset, position] = label(session, sum);
    report->write(
        write_report(session.solver(), sum, (ruleset == "sum" ? "" : ruleset + " ") + position));
    report->commit();
  };
  CertificateFile certificate(arguments);
  respond(session, question, {as_text, as_json, write_files}, certificate);
}

ExitCode run_solve(const Arguments& arguments) {
  internal::Cluster cluster = join_cluster(arguments);
  if (cluster.is_dismissed()) return ExitCode::kAnswered;
  Session session(arguments.options, arguments.value("--store"), &cluster);
  if (!cluster.is_root()) return serve_root(session, internal::question_work(session.context()));
  (arguments.has("--misere") ? solve_misere : solve_normal)(session, arguments);
  return ExitCode::kAnswered;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .operands = "RULESET POSITION...",
      .summary = "The canonical value, the outcome and each player's best moves",
      .details = sum_help(),
      .flags = {all_moves_flag(),
                misere_flag(),
                verify_flag(),
                certificate_flag(),
                store_flag(),
                {"--report", "FILE", "Also write a page of HTML, with pictures and every move"}},
      .run = run_solve};
}

}  // namespace sente::app
