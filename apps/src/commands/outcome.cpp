#include "cli/command.h"
#include "query/answer.h"
#include "query/progress.h"
#include "query/session.h"
#include "query/sum.h"
#include "store/question.h"
#include "work/frontier.h"

namespace sente::app {
namespace {

struct Result {
  std::vector<Player> starters;  // The one that --first names, or both.
  PerPlayer<std::optional<Move>> winning_moves;

  Outcome outcome() const {
    return outcome_of(winning_moves.left.has_value(), winning_moves.right.has_value());
  }
  Player winner(Player first) const { return winning_moves[first] ? first : opponent(first); }
};

std::vector<Player> read_starters(const Arguments& arguments) {
  const auto first = arguments.value("--first");
  if (!first) return {kPlayers.begin(), kPlayers.end()};
  return {kPlayers.at(choose("player", *first, {"left", "right"}))};
}

std::string for_person(const Session& session, const Sum& sum, const Result& result) {
  const Player first = result.starters[0];
  std::string text = result.starters.size() > 1
                         ? outcome_line(result.outcome())
                         : line("winner", player_name(result.winner(first)) + "  (when " +
                                              player_name(first) + " moves first)");
  for (const Player player : result.starters) {
    const std::optional<Move>& move = result.winning_moves[player];
    text += line(player_name(player),
                 move ? "wins with " + move_text(session, sum, *move) : "loses moving first");
  }
  return text;
}

Json::Object for_program(Session& session, const Sum& sum, const Result& result) {
  const auto name = [](Player player) { return player == Player::kLeft ? "left" : "right"; };
  Json::Object fields = json_head(session, sum);
  if (result.starters.size() > 1) {
    fields.emplace_back("outcome", outcome_letter(result.outcome()));
  } else {
    fields.emplace_back("first", name(result.starters[0]));
    fields.emplace_back("winner", name(result.winner(result.starters[0])));
  }
  Moves moves;
  for (const Player player : kPlayers) {
    if (const auto& move = result.winning_moves[player]) moves[player].push_back(*move);
  }
  fields.emplace_back("moves", json_moves(session, moves));
  fields.emplace_back("stats", json_stats(session));
  return fields;
}

std::vector<Verification> check(Solver& solver, const Sum& sum, const Result& result) {
  std::vector<Verification> checks;
  for (const Player first : result.starters) {
    checks.push_back(solver.verify(sum, first, result.winning_moves[first]));
  }
  return checks;
}

ExitCode run(const Arguments& arguments) {
  Cluster cluster(arguments);
  if (cluster.is_dismissed()) return ExitCode::kAnswered;
  Result result{read_starters(arguments), {}};
  Session session(cluster.options());
  if (!cluster.is_root()) {
    return serve(session, cluster, Frontier::work(session, arguments.has("--misere")));
  }
  const Sum sum = read_sum(session, arguments.operands);
  Question question(session, arguments, sum);
  draw(session, sum);

  const Progress progress(session);
  const PerPlayer<Start> starts = question.starts(result.starters, cluster);
  result.winning_moves = {starts.left.move, starts.right.move};
  deliver(session, arguments,
          {[&] { return for_person(session, sum, result); },
           [&] { return for_program(session, sum, result); },
           [&] { return check(session.solver(), sum, result); }});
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
                    verify_flag(),
                    store_flag()},
          .run = run};
}

}  // namespace sente::app
