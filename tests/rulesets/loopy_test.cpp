// Values of loopy rulesets, alone and in sums.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>

#include "sente/catalogue.h"
#include "sente/loopy_solver.h"
#include "support/reference.h"

namespace sente::test {
namespace {

class LoopyRulesets : public testing::Test {
 protected:
  std::vector<Summand> sum_of(const std::string& ruleset, const std::string& text) {
    const std::vector<Position> positions = catalogue_.find(ruleset).read(text);
    return {positions.begin(), positions.end()};
  }

  Summand any_digraph(bool impartial) {
    const std::size_t size = 2 + random_() % 5;
    std::string text;
    for (std::size_t from = 0; from + 1 < size; ++from) {
      for (std::size_t count = 1 + random_() % 3; count > 0; --count) {
        const std::size_t to =
            random_() % 4 == 0 ? random_() % size : from + 1 + random_() % (size - from - 1);
        text += (text.empty() ? "n" : ",n") + std::to_string(from) + ">n" + std::to_string(to);
        if (!impartial) text += std::array{":L", ":R", ""}[random_() % 3];
      }
    }
    return sum_of("digraph", text)[0];
  }

  std::vector<Summand> any_mixed_sum() {
    std::vector<Summand> sum{any_digraph(false), any_digraph(false)};
    if (random_() % 2 == 0)
      sum.push_back(sum_of("domineering", random_() % 2 == 0 ? "2x2" : "2x1")[0]);
    if (random_() % 4 == 0) sum.push_back(summand_of(parse_loopy_game(store_, "v[on]")));
    return sum;
  }

  GameStore store_;
  Solver solver_{store_, {.threads = 2}};
  Catalogue catalogue_ = Catalogue::built_in();
  std::mt19937 random_{1966};
};

TEST_F(LoopyRulesets, AgreeWithCgsuite) {
  for (const Row& row : data_rows("reference/loopy-positions.tsv")) {
    const LoopyGame value = loopy_value(solver_, sum_of(row.at("ruleset"), row.at("position")));
    EXPECT_TRUE(value == parse_loopy_game(store_, row.at("value")))
        << row.at("position") << " gave " << to_string(value);
  }
}

TEST_F(LoopyRulesets, ValuesAndStartsOfSumsAreThoseOfPlainPlay) {
  for (int round = 0; round < 120; ++round) {
    const std::vector<Summand> sum = any_mixed_sum();
    const LoopySolution solution = solve_loopy(solver_, sum);
    const LoopyGame& value = solution.value;
    if (value.has_stopper_sides()) {
      ASSERT_TRUE(verify_loopy_value(solver_, sum, value).agrees) << to_string(value);
      const LoopyGame wrong = value + LoopyGame(store_.number(1));
      ASSERT_EQ(verify_loopy_value(solver_, sum, wrong).agrees, wrong == value);
    }
    LoopyGraph best(store_);
    best.add_node();
    for (const Player first : kPlayers) {
      const Start start = solver_.start(sum, first);
      ASSERT_TRUE(solver_.verify(sum, first, start, Convention::kNormal).agrees);
      ASSERT_FALSE(
          solver_.verify(sum, first, {!start.wins, start.move}, Convention::kNormal).agrees);
      ASSERT_EQ(start.wins, !solution.moves[first].empty() && solution.moves[first][0].wins);
      for (const LoopyMove& move : solution.moves[first]) best.add_move(0, first, move.leaves);
    }
    ASSERT_TRUE(best.value(0) == value) << to_string(value);
  }
}

// Some of these have options that are their own negatives.
TEST_F(LoopyRulesets, EveryShortStripHasCheckedStartsAndBestMoves) {
  for (int code = 0; code < 81; ++code) {
    std::string strip;
    for (int rest = code; strip.size() < 4; rest /= 3) strip += ".xo"[rest % 3];
    const std::vector<Summand> sum = sum_of("backsliding-toads-and-frogs", strip);
    const LoopySolution solution = solve_loopy(solver_, sum);
    for (const Player first : kPlayers) {
      const Start start = solver_.start(sum, first);
      ASSERT_TRUE(solver_.verify(sum, first, start, Convention::kNormal).agrees) << strip;
      ASSERT_EQ(start.wins, !solution.moves[first].empty() && solution.moves[first][0].wins)
          << strip;
    }
  }
}

// Each move that goes round keeps the win, and only the way out at c ends the game.
TEST_F(LoopyRulesets, AWinningMoveInASumMakesProgress) {
  std::vector<Summand> sum = sum_of("digraph", "a>x:L,x>a:R,a>b:L,b>c:R,c>x:L,c>end:L");
  sum.emplace_back(store_.zero());
  EXPECT_EQ(solver_.start(sum, Player::kLeft).move.value().name, "a>b");
}

TEST_F(LoopyRulesets, GeneralisedNimbersSayWhoWinsBesideAnyNimber) {
  int infinite = 0;
  for (int round = 0; round < 100; ++round) {
    std::vector<Summand> sum{any_digraph(true)};
    if (round % 2 == 0) sum.push_back(any_digraph(true));
    const GeneralisedNimber nimber = solve_loopy(solver_, sum).nimber.value();
    infinite += nimber.finite ? 0 : 1;
    sum.emplace_back(store_.zero());
    for (std::uint64_t n = 0; n < 4; ++n) {
      sum.back() = store_.nimber(n);
      const Start start = solver_.start(sum, Player::kLeft);
      ASSERT_TRUE(solver_.verify(sum, Player::kLeft, start, Convention::kNormal).agrees);
      ASSERT_EQ(start.wins,
                nimber.finite ? nimber.finite != n : std::ranges::count(nimber.exits, n) > 0);
      ASSERT_EQ(start.draws, !nimber.finite && !start.wins);
    }
  }
  EXPECT_GT(infinite, 10);
  EXPECT_FALSE(solve_loopy(solver_, sum_of("digraph", "a>a:L")).nimber.has_value());
}

}  // namespace
}  // namespace sente::test
