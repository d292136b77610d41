#include "cli/command.h"
#include "query/answer.h"
#include "query/certificate_file.h"
#include "query/respond.h"
#include "query/starts.h"

namespace sente::app {
namespace {

std::optional<Player> read_first(const Arguments& arguments) {
  const auto first = arguments.value("--first");
  if (!first) return std::nullopt;
  return kPlayers.at(choose("player", *first, {"left", "right"}));
}

ExitCode run_outcome(const Arguments& arguments) {
  internal::Cluster cluster = join_cluster(arguments);
  if (cluster.is_dismissed()) return ExitCode::kAnswered;
  const std::optional<Player> first = read_first(arguments);
  Session session(arguments.options, arguments.value("--store"), &cluster);
  if (!cluster.is_root()) return serve_root(session, internal::question_work(session.context()));

  query::Question question = read_question(session, arguments, query::Goal::kStarts);
  question.first = first;
  const auto for_person = [&](const query::Answer& answer) {
    return starts_for_person(session, question, answer);
  };
  const auto for_program = [&](Json& fields, const query::Answer& answer) {
    add_winners(fields, question, answer);
    fields["moves"] = json_start_moves(session, question, answer);
  };
  CertificateFile certificate(arguments);
  respond(session, question, {for_person, for_program}, certificate);
  return ExitCode::kAnswered;
}

}  // namespace

Command outcome_command() {
  return {.name = "outcome",
          .operands = "RULESET POSITION...",
          .summary = "Only who wins, and a winning move; reaches far larger boards",
          .details = sum_help(),
          .flags = {{"--first",
                     "PLAYER",
                     "Ask only who wins when left, or right, moves first",
                     {"left", "right"}},
                    all_moves_flag(),
                    misere_flag(),
                    verify_flag(),
                    certificate_flag(),
                    store_flag()},
          .run = run_outcome};
}

}  // namespace sente::app
