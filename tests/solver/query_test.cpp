// The query library, as a C++ program uses it.
#include "sente/query.h"

#include <gmock/gmock.h>

#include "sente/internal/inner_budget.h"
#include "sente/internal/query/census_run.h"
#include "sente/internal/sums/step.h"
#include "solver/harness.h"
#include "support/process.h"

namespace sente::test {
namespace {

using query::Goal;
using query::Workspace;

query::Settings with_store(const ScratchFolder& folder, int threads) {
  return {.solver = {threads},
          .store = folder.path() / "s.db",
          .rulesets = {[](std::string_view name) { return ruleset(std::string(name)); },
                       [](std::string_view /*name*/) { return "1"; }}};
}

// The time is up before the work begins, so the answer has only what the tables knew already.
query::Answer ask_too_late(Workspace& workspace, const query::Question& question) {
  Budget spent(0);
  spent.start(-1);
  const internal::InnerBudget inner(&spent);
  return workspace.ask(question);
}

std::vector<query::Answer> answers_for(Workspace& workspace, const query::Question& question,
                                       const std::string& name,
                                       const std::vector<std::string>& positions,
                                       std::optional<double> seconds = std::nullopt) {
  std::vector<query::Answer> answers;
  const auto take = [&](std::size_t index, query::Answer answer) {
    EXPECT_EQ(index, answers.size());
    answers.push_back(std::move(answer));
  };
  workspace.ask_each(question, ruleset(name), positions, take, seconds);
  EXPECT_EQ(answers.size(), positions.size());
  return answers;
}

TEST(Query, AnswersEachGoal) {
  GameStore games;
  Workspace workspace(games, {.solver = {1}});
  const Sum sum = board("2x3");
  EXPECT_EQ(workspace.ask({.sum = sum, .goal = Goal::kOutcome}).outcome, 'N');
  EXPECT_EQ(workspace.ask({.sum = sum}).value, parse_game(games, "{2|-1/2}"));
  EXPECT_EQ(workspace.ask({.sum = sum, .goal = Goal::kBestMoves}).solution->moves.left[0].name,
            "b1-b2");

  const query::Answer right =
      workspace.ask({.sum = sum, .goal = Goal::kOutcome, .first = Player::kRight, .verify = true});
  EXPECT_TRUE(right.complete && !right.failure && !right.starts.left && !right.outcome);
  EXPECT_TRUE(right.starts.right->wins);
  ASSERT_EQ(right.checks.size(), 1);
  EXPECT_EQ(right.checks[0].route, "naive");

  const query::Answer misere = workspace.ask({.sum = read(ruleset("kayles"), "9"),
                                              .goal = Goal::kOutcome,
                                              .convention = Convention::kMisere,
                                              .genus = true});
  EXPECT_EQ(misere.outcome, 'P');
  EXPECT_EQ(to_string(*misere.genus), "4^046");
  EXPECT_THROW(workspace.ask({.sum = sum, .convention = Convention::kMisere}), InputError);
  EXPECT_THROW(Workspace(games, {.store = "no-lookup.db"}), InputError);
}

TEST(Query, WhatIsKnownAtALimitIsTrue) {
  Random random(5);
  int starts = 0;
  int bounds = 0;
  for (int round = 0; round < 8 + samples(32); ++round) {
    GameStore games;
    Solver exact(games, {.threads = 1, .method = Method::kExhaustive});
    Workspace workspace(games, {.solver = {1}});
    Sum sum = board(random_board(random, 18, 24));
    if (round % 4 == 1) sum.emplace_back(parse_game(games, "{1|-3/2}"));
    if (round % 2 == 0) workspace.ask({.sum = sum, .goal = Goal::kStarts, .first = Player::kLeft});
    const query::Answer answer = ask_too_late(workspace, {.sum = sum});
    ASSERT_FALSE(answer.complete);
    EXPECT_THROW(answer.rethrow_failure(), LimitError);

    const Game value = exact.value(sum);
    const query::Known& known = answer.known;
    EXPECT_TRUE(!known.at_least || value >= games.number(*known.at_least));
    EXPECT_TRUE(!known.at_most || value <= games.number(*known.at_most));
    bounds += known.at_least && known.at_most ? 1 : 0;
    for (const Player first : kPlayers) {
      const auto wins_with = [&](const Move& move) {
        for (const internal::Step& step : internal::every_step(sum, first)) {
          if (step.move.name != move.name || step.move.component != move.component) continue;
          return !wins_moving_first(opponent(first), exact.value(step.leaves));
        }
        ADD_FAILURE() << "there is no move " << move.name;
        return false;
      };
      if (const std::optional<Start>& start = answer.starts[first]) {
        ++starts;
        EXPECT_EQ(start->wins, wins_moving_first(first, value));
        EXPECT_EQ(start->wins, start->move && wins_with(*start->move));
      }
      for (const Move& move : known.refuted[first]) EXPECT_FALSE(wins_with(move));
    }
  }
  EXPECT_GT(starts, 0);
  EXPECT_GT(bounds, 0);
}

// 8x8 is far beyond the nodes that a probe has, so only the earlier search can have refuted the
// move.
TEST(Query, AtALimitTheTablesSayWhatAnEarlierSearchProved) {
  if (samples(20) < 20) GTEST_SKIP() << "too slow under a sanitizer";
  GameStore games;
  Workspace workspace(games, {.solver = {1}});
  const Sum sum = board("8x8");
  const query::Question question{.sum = sum, .goal = Goal::kStarts, .first = Player::kLeft};
  // Left loses after a move along the edge.
  const internal::Step edge = internal::every_step(sum, Player::kLeft).at(0);
  const auto has_edge = testing::Contains(testing::Field(&Move::name, edge.move.name));
  EXPECT_THAT(ask_too_late(workspace, question).known.refuted.left, testing::Not(has_edge));
  ASSERT_TRUE(workspace.ask({.sum = edge.leaves, .goal = Goal::kStarts, .first = Player::kRight})
                  .starts.right->wins);
  // A probe has a twentieth of a second, which a busy machine may not give it at the first try.
  query::Known known;
  for (int tries = 0; tries < 20 && known.refuted.left.empty(); ++tries) {
    known = ask_too_late(workspace, question).known;
  }
  EXPECT_EQ(known.move_count.left, 56);
  EXPECT_THAT(known.refuted.left, has_edge);
}

TEST(Query, AtALimitItListsNoMovesOfAHugeSum) {
  GameStore games;
  const Sum sum(10'001, read(ruleset("nim"), "999")[0]);
  Workspace workspace(games, {.solver = {1}});
  EXPECT_FALSE(ask_too_late(workspace, {.sum = sum, .goal = Goal::kStarts}).known.move_count.left);
}

TEST(Query, BoundsOnTheNimberAreTrue) {
  int exact_ones = 0;
  for (const char* text : {"2x5", "3x4", "3x6", "4x5"}) {
    GameStore games;
    Workspace workspace(games, {.solver = {1}});
    const Sum sum = read(ruleset("cram"), text);
    const query::Known cold = ask_too_late(workspace, {.sum = sum}).known;
    const std::uint64_t nimber = workspace.ask({.sum = sum}).value->as_number_up_star()->nimber;
    for (const query::Known& known : {cold, ask_too_late(workspace, {.sum = sum}).known}) {
      EXPECT_LE(known.nimber_at_least.value_or(0), nimber) << text;
      EXPECT_EQ(known.nimber_at_most.value_or(nimber), nimber) << text;
      exact_ones += known.nimber_at_most ? 1 : 0;
    }
  }
  EXPECT_GT(exact_ones, 0);
}

TEST(QueryThreads, ABatchGivesWhatSingleQuestionsGiveAndResumes) {
  Random random(6);
  std::vector<std::string> positions{"4x5"};
  for (int i = 0; i < 10 + samples(100); ++i) positions.push_back(random_board(random, 4, 16));
  const ScratchFolder folder;
  for (const bool is_resumed : {false, true}) {
    GameStore games;
    Solver solver(games, {.threads = 1});
    Workspace workspace(games, with_store(folder, 3));
    const auto answers =
        answers_for(workspace, {.goal = Goal::kBestMoves}, "domineering", positions);
    EXPECT_EQ(answers[0].nodes == 0, is_resumed);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      EXPECT_EQ(describe(answers[i].solution.value()), describe(solver.solve(board(positions[i]))));
    }
  }
}

TEST(QueryThreads, ARowFailsByItself) {
  GameStore games;
  Workspace workspace(games, {.solver = {2}});
  const auto slow = answers_for(workspace, {}, "domineering", {"11x11"}, 0.02);
  EXPECT_THROW(slow[0].rethrow_failure(), LimitError);

  const auto answers = answers_for(
      workspace,
      {.goal = Goal::kOutcome, .convention = Convention::kMisere, .genus = true, .verify = true},
      "kayles", {"x", "9"});
  EXPECT_FALSE(answers[0].complete);
  EXPECT_THROW(answers[0].rethrow_failure(), InputError);
  EXPECT_TRUE(answers[1].complete && !answers[1].failure);
  EXPECT_EQ(answers[1].outcome, 'P');
  EXPECT_EQ(to_string(answers[1].genus.value()), "4^046");
  EXPECT_EQ(answers[1].checks.size(), 2);
}

TEST(QueryThreads, AQuestionThatIsCutShortGoesOnFromTheStore) {
  const ScratchFolder folder;
  query::Settings settings = with_store(folder, 2);
  for (double seconds = 0.01;; seconds *= 2) {
    GameStore games;
    settings.time_limit = seconds;
    const query::Answer answer = Workspace(games, settings).ask({.sum = board("4x6")});
    ASSERT_LT(seconds, 1000);
    if (!answer.complete) continue;
    EXPECT_EQ(answer.value, Solver(games, {.threads = 1}).value(board("4x6")));
    break;
  }
  GameStore games;
  settings.time_limit.reset();
  EXPECT_EQ(Workspace(games, settings).ask({.sum = board("4x6")}).nodes, 0);
}

TEST(QueryThreads, ACensusCountsEveryPositionOnceAndResumes) {
  const ScratchFolder folder;
  for (const bool is_resumed : {false, true}) {
    GameStore games;
    internal::Context context(games, with_store(folder, 3));
    internal::Census census(games, ruleset("domineering"), 4, 4);
    bool worked = false;
    std::uint64_t positions = 0;
    for (const internal::ValueCount& count :
         run_census(context, ruleset("domineering"), census, "4x4",
                    [&](std::uint64_t, std::uint64_t) { worked = true; })) {
      positions += count.positions;
    }
    EXPECT_EQ(positions, 1 << 16);
    EXPECT_NE(worked, is_resumed);
  }
}

}  // namespace
}  // namespace sente::test
