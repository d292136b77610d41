// The outcome search against exact values.
#include "sente/internal/game_access.h"
#include "sente/internal/partizan/sum_search.h"
#include "solver/harness.h"
#include "support/reference.h"

namespace sente::test {
namespace {

using internal::EngineSettings;

// Asks about a board beside a value that nearly cancels it, where a slip changes the winner.
void expect_outcomes_of_values(const EngineSettings& settings, int count, int least, int most) {
  GameStore games;
  Solver exact(games, {.threads = 1, .method = Method::kExhaustive});
  TunedSolver search(games, settings);
  const std::vector<std::string> nudges{"0", "*", "^", "v*", "*2", "+-1/2", "1/1024", "Tiny(1)"};
  Random random(count);
  for (int i = 0; i < samples(count); ++i) {
    const std::string text = random_board(random, least, most);
    Sum sum = board(text);
    const Game value = exact.value(sum);
    const Game nudge = parse_game(games, nudges[random.next() % nudges.size()]);
    const Game rest = nudge - (i % 2 == 0 ? value : games.number(value.mean()));
    sum.emplace_back(rest);
    for (const Player first : kPlayers) {
      ASSERT_EQ(search.winning_move(sum, first).has_value(), wins_moving_first(first, value + rest))
          << text << " + " << to_string(rest);
    }
  }
}

EngineSettings eager_with(bool bounds, bool relaxations) {
  EngineSettings settings = kEagerSearch;
  settings.use_bounds = bounds;
  settings.use_relaxations = relaxations;
  return settings;
}

TEST(Outcomes, WithNoStaticTest) {
  expect_outcomes_of_values(eager_with(false, false), 600, 6, 20);
}
TEST(Outcomes, WithBoundsAlone) { expect_outcomes_of_values(eager_with(true, false), 601, 6, 20); }
TEST(Outcomes, WithCutsAlone) { expect_outcomes_of_values(eager_with(false, true), 602, 6, 20); }
TEST(Outcomes, AsUsersGetThem) { expect_outcomes_of_values({}, 400, 16, 24); }
TEST(Outcomes, InAnotherOrder) { expect_outcomes_of_values({.shuffle = 3}, 100, 16, 24); }

TEST(OutcomesThreads, AgreeWithValues) {
  for (const int workers : {2, 8}) {
    EngineSettings settings = eager_with(true, workers == 2);
    settings.workers = workers;
    expect_outcomes_of_values(settings, 60, 21, 25);
  }
}

TEST(Outcomes, TheMoveThatIsNamedWinsInASum) {
  GameStore games;
  Solver exact(games, {.threads = 1, .method = Method::kExhaustive});
  Solver solver(games, {.threads = 1});
  const Ruleset nim = ruleset("nim");
  Random random(11);
  int wins = 0;
  for (int i = 0; i < samples(200); ++i) {
    const Sum sum{board(random_board(random, 10, 14))[0], board(random_board(random, 2, 12))[0],
                  read(nim, std::to_string(random.between(0, 5)))[0]};
    const Game value = exact.value(sum);
    for (const Player first : kPlayers) {
      const std::optional<Move> move = solver.winning_move(sum, first);
      ASSERT_EQ(move.has_value(), wins_moving_first(first, value));
      EXPECT_TRUE(exact.verify(sum, first, move).agrees);
      wins += move ? 1 : 0;
    }
  }
  EXPECT_GT(wins, 0);
}

// Each of these is hard enough to be asked about on its own first.
TEST(Outcomes, OfSeveralLargeBoardsAgreeWithTheirValues) {
  GameStore games;
  Solver exact(games, {.threads = 1});
  const std::vector<std::string> boards{"5x6", "6x5", "3x12", "12x3", "6x7"};
  for (int i = 0; i < samples(25); ++i) {
    const Sum sum{board(boards[i / 5])[0], board(boards[i % 5])[0]};
    Solver solver(games, {.threads = 1});
    for (const Player first : kPlayers) {
      EXPECT_EQ(solver.winning_move(sum, first).has_value(),
                wins_moving_first(first, exact.value(sum)))
          << boards[i / 5] << " + " << boards[i % 5];
    }
  }
}

TEST(SumTest, NeverClaimsAWinThatTheExactSumLacks) {
  using internal::GameAccess;
  GameStore games;
  Solver exact(games, {.threads = 1});
  Random random(12);
  int proved = 0;
  for (int i = 0; i < samples(5000); ++i) {
    std::vector<internal::Value> terms;
    Game total = games.zero();
    for (int count = random.between(1, 5); count > 0; --count) {
      const Game term = exact.value(board(random_board(random, 2, 11)));
      terms.push_back(GameAccess::value(term));
      total = total + term;
    }
    const Game offset = games.number(Dyadic(random.between(-6, 6), 3) - total.mean());
    terms.push_back(GameAccess::value(offset));
    for (const Player hero : kPlayers) {
      for (const Player mover : kPlayers) {
        if (!surely_wins(GameAccess::arithmetic(games), terms, hero, mover)) continue;
        ASSERT_EQ(wins_moving_first(mover, total + offset), hero == mover);
        ++proved;
      }
    }
  }
  EXPECT_GT(proved, samples(5000));
}

TEST(Reference, DomineeringOutcomes) {
  const std::vector<Row> rows = data_rows("reference/outcomes.tsv");
  GameStore games;
  Solver solver(games, {.threads = 1});
  for (std::size_t i = 0; i < rows.size(); i += 20 / samples(20)) {
    const Sum sum = board(rows[i].at("position"));
    const bool left = solver.winning_move(sum, Player::kLeft).has_value();
    const bool right = solver.winning_move(sum, Player::kRight).has_value();
    EXPECT_EQ(left ? (right ? "N" : "L") : (right ? "R" : "P"), rows[i].at("outcome"))
        << rows[i].at("position");
  }
}

}  // namespace
}  // namespace sente::test
