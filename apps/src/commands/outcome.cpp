#include "cli/command.h"
#include "query/answer.h"
#include "query/progress.h"
#include "query/session.h"
#include "query/starts.h"
#include "query/sum.h"
#include "store/question.h"
#include "work/frontier.h"

namespace sente::app {
namespace {

std::vector<Player> read_starters(const Arguments& arguments) {
  const auto first = arguments.value("--first");
  if (!first) return {kPlayers.begin(), kPlayers.end()};
  return {kPlayers.at(choose("player", *first, {"left", "right"}))};
}

ExitCode run_outcome(const Arguments& arguments) {
  Cluster cluster(arguments);
  if (cluster.is_dismissed()) return ExitCode::kAnswered;
  Starts result{read_starters(arguments), {}, arguments.has("--misere")};
  Session session(cluster.options());
  if (!cluster.is_root()) {
    return serve(session, cluster, Frontier::work(session, arguments.has("--misere")));
  }
  const Sum sum = read_sum(session, arguments.operands);
  Question question(session, arguments, sum);
  draw(session, sum);

  const Progress progress(session);
  result.starts = question.starts(result.starters, &cluster);
  deliver(session, arguments,
          {[&] { return result.for_person(session, sum); },
           [&] { return result.for_program(session, sum); },
           [&] { return result.check(session.solver(), sum); }});
  question.check_kept();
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
                    misere_flag(),
                    verify_flag(),
                    store_flag()},
          .run = run_outcome};
}

}  // namespace sente::app
