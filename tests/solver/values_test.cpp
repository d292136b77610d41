// The value engines against the naive engine, each other, and other programs' answers.
#include <algorithm>

#include "sente/error.h"
#include "solver/harness.h"
#include "support/reference.h"

namespace sente::test {
namespace {

std::string value_of(const Sum& sum) {
  GameStore games;
  return to_string(Solver(games, {.threads = 1}).value(sum));
}

void expect_naive_values(GameStore& games, SolverOptions options, int count, int most_cells) {
  Solver solver(games, options);
  Oracle oracle;
  Random random(options.threads);
  for (int i = 0; i < samples(count); ++i) {
    const Sum sum = board(random_board(random, 1, most_cells));
    ASSERT_TRUE(oracle.has_value(sum, solver.value(sum)));
  }
}

TEST(Values, ExhaustiveEqualsNaive) {
  GameStore games;
  expect_naive_values(games, kExhaustive, 2000, 16);
}

TEST(ValuesThreads, EqualNaiveWithOneTwoAndEightThreads) {
  for (const int threads : {1, 2, 8}) {
    GameStore games;
    expect_naive_values(games, {.threads = threads}, 1000, 17);
  }
}

// These are large enough to wake the other threads.
TEST(ValuesThreads, SolutionsDoNotDependOnThreadsMethodOrMemory) {
  Random random(5);
  std::vector<std::string> boards{"4x6", "5x5", "2x12", "3x7"};
  for (int i = 0; i < samples(20); ++i) boards.push_back(random_board(random, 22, 25));
  for (const std::string& text : boards) {
    GameStore roomy;
    const std::string expected = describe(Solver(roomy, kExhaustive).solve(board(text)));
    for (const int threads : {2, 8}) {
      for (const Method method : {Method::kLazy, Method::kExhaustive}) {
        GameStore games(std::size_t{threads == 2 ? 6U : 1000U} << 20);
        EXPECT_EQ(describe(Solver(games, {threads, method}).solve(board(text))), expected) << text;
      }
    }
  }
}

TEST(ValuesThreads, ATinyTableIsRightOrSaysSo) {
  Random random(6);
  int answered = 0;
  int refused = 0;
  for (int i = 0; i < samples(1000); ++i) {
    const Sum sum = board(random_board(random, 10, 17));
    const std::size_t bytes = i == 0 ? 40'000 : random.between(100'000, 500'000);
    std::optional<GameStore> games;
    try {
      games.emplace(bytes);
      const Game value = Solver(*games, {.threads = 1 << (i % 4)}).value(sum);
      ASSERT_TRUE(Oracle().has_value(sum, value));
      ++answered;
    } catch (const LimitError& error) {
      EXPECT_EQ(error.kind(), LimitError::Kind::kMemory);
      ++refused;
    }
  }
  EXPECT_GT(answered, refused);
  EXPECT_GT(refused, 0);
}

TEST(Values, LazyEqualsExhaustiveInsideFourByFour) {
  GameStore games;
  Solver exhaustive(games, kExhaustive);
  Solver lazy(games, {.threads = 1});
  TunedSolver eager(games, kEagerSearch);
  // The fullest first, so that their options are not known already.
  for (int cells = 0xffff; cells >= 0; cells -= 20 / samples(20)) {
    std::string text;
    for (int bit = 0; bit < 16; ++bit) {
      if (bit > 0 && bit % 4 == 0) text += '|';
      text += (cells >> bit & 1) != 0 ? '.' : '#';
    }
    const Sum sum = board(text);
    const Game value = exhaustive.value(sum);
    ASSERT_TRUE(lazy.value(sum) == value) << text;
    ASSERT_TRUE(eager.solve(sum).value == value) << text;
  }
}

TEST(Values, LazyEqualsExhaustiveOnRandomBoards) {
  GameStore games;
  Solver exhaustive(games, kExhaustive);
  Solver lazy(games, {.threads = 1});
  TunedSolver eager(games, kEagerSearch);
  Random random(7);
  for (int i = 1; i <= samples(10000); ++i) {
    const std::string text = i % 250 == 0  ? random_board(random, 26, 30)
                             : i % 25 == 0 ? random_board(random, 22, 25)
                                           : random_board(random, 17, 21);
    const Sum sum = board(text);
    const Solution expected = exhaustive.solve(sum);
    ASSERT_TRUE(lazy.value(sum) == expected.value) << text;
    if (i % 5 == 0) {
      ASSERT_EQ(describe(eager.solve(sum)), describe(expected)) << text;
    }
  }
}

TEST(Values, BestMovesOfASumAreItsUndominatedOptions) {
  GameStore games;
  Solver solver(games, {.threads = 1});
  Oracle oracle;
  Random random(8);
  const Ruleset nim = ruleset("nim");
  for (int i = 0; i < samples(300); ++i) {
    const Sum sum{board(random_board(random, 2, 10))[0], board(random_board(random, 2, 8))[0],
                  read(nim, std::to_string(random.between(0, 3)))[0],
                  parse_game(games, i % 2 == 0 ? "^*" : "{1|-1/2}")};
    const Solution solution = solver.solve(sum);
    ASSERT_TRUE(oracle.has_value(sum, solution.value));
    PerPlayer<std::vector<Game>> left;
    for (const Player player : kPlayers) {
      for (const Move& move : solution.moves[player]) {
        const Game leaves = move.leaves.value();
        EXPECT_EQ(move.wins, !wins_moving_first(opponent(player), leaves));
        for (const Game other : left[player]) EXPECT_FALSE(other <= leaves || other >= leaves);
        left[player].push_back(leaves);
      }
    }
    EXPECT_TRUE(games.game(left.left, left.right) == solution.value);
  }
}

TEST(Values, WideFramesHoldSmallRegions) {
  EXPECT_EQ(value_of(board("1x200")), "-100");
  EXPECT_EQ(value_of(board("200x1")), "100");
  std::string row;
  for (int i = 0; i < 10; ++i) row += "...#";
  GameStore games;
  Game ten_times = games.zero();
  for (int i = 0; i < 10; ++i) ten_times = ten_times + parse_game(games, "{2|-1/2}");
  EXPECT_EQ(value_of(board(row + "|" + row)), to_string(ten_times));

  // Nine 2x2 blocks on a Go board: an odd number of switches.
  std::string frame;
  for (int line = 0; line < 19; ++line) {
    frame += line % 8 < 2 ? "..######..######..#\n" : "###################\n";
  }
  EXPECT_EQ(value_of(board(frame)), "+-1");
}

// A line has one follower of each length. If a few of them evict each other and the table does not
// grow, the work is exponential.
TEST(Values, FewPositionsAreEachEvaluatedAboutOnce) {
  for (const int length : {40, 63, 64, 100, 120, 150}) {
    GameStore games;
    Solver solver(games, {.threads = 1});
    solver.value(board("1x" + std::to_string(length)));
    EXPECT_LT(solver.nodes(), 4 * length * length);
  }
}

TEST(Values, ATimeLimitLeavesTheSolverUsable) {
  GameStore games;
  Solver solver(games, {.threads = 2});
  games.budget().start(0.05);
  EXPECT_THROW(solver.value(board("12x12")), LimitError);
  games.budget().start();
  EXPECT_EQ(to_string(solver.value(board("5x6"))), "-3/2");
}

TEST(Reference, DomineeringValues) {
  const std::vector<Row> rows = data_rows("reference/positions.tsv");
  GameStore games;
  Solver solver(games, {.threads = 1});
  int checked = 0;
  for (const Row& row : rows) {
    if (row.at("ruleset") != "domineering") continue;
    const Game value = solver.solve(board(row.at("position"))).value;
    EXPECT_EQ(to_string(value), row.at("value")) << row.at("position");
    EXPECT_EQ(to_string(games.number(value.mean())), row.at("mean"));
    EXPECT_EQ(to_string(games.number(value.temperature())), row.at("temperature"));
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

TEST(Values, DawsonsKaylesOfTen) {
  const Position ten = ruleset("dawsons-kayles").read("10").at(0);
  const auto& rules = internal::RulesetAccess::rules(ten.ruleset());
  const auto options = rules.options(internal::RulesetAccess::bytes(ten), Player::kLeft, 100);
  std::vector<std::string> left;
  for (const internal::Option& option : options.value()) {
    std::string text;
    for (const internal::Bytes& heap : option) {
      const std::string size = rules.print(heap);
      if (size != "0" && size != "1") text += (text.empty() ? "" : "+") + size;
    }
    left.push_back(text);
  }
  std::ranges::sort(left);
  EXPECT_EQ(left, (std::vector<std::string>{"2+6", "3+5", "4+4", "7", "8"}));
  EXPECT_EQ(value_of({ten}), "*3");
}

}  // namespace
}  // namespace sente::test
