// The nimber search against the plain mex, and heap sequences against their definition.
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "heaps/octal_sequence.h"
#include "sente/error.h"
#include "sente/sequence.h"
#include "solver/harness.h"
#include "support/reference.h"

namespace sente::test {
namespace {

void expect_nimbers_of_the_mex(const internal::EngineSettings& settings, int count, int least,
                               int most) {
  GameStore games;
  Solver mex(games, {.threads = 1, .method = Method::kExhaustive});
  TunedSolver search(games, settings);
  Random random(count);
  for (int i = 0; i < samples(count); ++i) {
    const std::string text = random_board(random, least, most);
    Sum sum = read(ruleset("cram"), text);
    const Game value = mex.value(sum);
    const Game heap = games.nimber(random.between(0, 3));
    sum.emplace_back(heap);
    // The outcome comes first, so that it cannot use the nimber.
    ASSERT_EQ(search.winning_move(sum, Player::kLeft).has_value(), value != heap) << text;
    ASSERT_TRUE(search.solve(sum).value == value + heap) << text;
  }
}

TEST(NimberSearch, EqualsTheMexOnSmallBoards) {
  expect_nimbers_of_the_mex({.small = 0}, 3000, 4, 20);
}
TEST(NimberSearch, EqualsTheMexAsUsersGetIt) { expect_nimbers_of_the_mex({}, 300, 20, 25); }
TEST(NimberSearchThreads, EqualsTheMex) {
  for (const int workers : {2, 8}) expect_nimbers_of_the_mex({.workers = workers}, 30, 22, 25);
}

TEST(NimberSearch, CramOnALineIsDawsonsKayles) {
  GameStore games;
  Solver solver(games, {.threads = 1});
  for (const std::string length : {"63", "64", "65", "121", "122"}) {
    const Game expected = solver.value(read(ruleset("dawsons-kayles"), length));
    EXPECT_TRUE(solver.value(read(ruleset("cram"), "1x" + length)) == expected);
    EXPECT_TRUE(solver.value(read(ruleset("cram"), length + "x1")) == expected);
  }
}

TEST(NimberSearch, TheMexEqualsTheNaiveEngine) {
  GameStore games;
  Solver mex(games, {.threads = 1, .method = Method::kExhaustive});
  Oracle oracle;
  Random random(2);
  for (int i = 0; i < samples(500); ++i) {
    const Sum sum = read(ruleset("cram"), random_board(random, 1, 14));
    ASSERT_TRUE(oracle.has_value(sum, mex.value(sum)));
  }
}

std::vector<std::uint32_t> by_definition(const internal::HeapCode& code, std::size_t last) {
  std::vector<std::uint32_t> nimbers;
  std::vector<std::size_t> seen_at(1 << 17, SIZE_MAX);
  for (std::size_t heap = 0; heap <= last; ++heap) {
    for (std::size_t take = 0; take < code.digits.size() && take <= heap; ++take) {
      const std::size_t left = heap - take;
      if ((code.digits[take] & (left == 0 ? 1 : 2)) != 0)
        seen_at[left == 0 ? 0 : nimbers[left]] = heap;
      const std::uint32_t* known = nimbers.data();
      std::size_t* seen = seen_at.data();
      for (std::size_t a = 1;
           (code.digits[take] & 4) != 0 && 2 * a + (code.unequal ? 1 : 0) <= left; ++a) {
        seen[known[a] ^ known[left - a]] = heap;
      }
    }
    nimbers.push_back(0);
    while (seen_at[nimbers.back()] == heap) ++nimbers.back();
  }
  return nimbers;
}

// Past a proved period, this also tests the proof.
void expect_definition(const internal::HeapCode& code, std::size_t last, int threads = 1) {
  const std::vector<std::uint32_t> expected = by_definition(code, last);
  for (const internal::Kernels kernels : internal::available_kernels()) {
    Budget budget(std::size_t{1} << 30);
    internal::OctalSequence sequence(code, budget, threads, kernels);
    sequence.extend_to(last);
    for (std::size_t heap = 0; heap <= last; ++heap) {
      ASSERT_EQ(sequence.nimber(heap), expected[heap])
          << "heap " << heap << " of " << testing::PrintToString(code.digits);
    }
  }
}

TEST(Sequences, FollowTheDefinitionForEveryCodeOfThreeDigits) {
  for (int code = 1; code < 1024; code += 20 / samples(20)) {
    expect_definition({{code / 512 * 4, code / 64 % 8, code / 8 % 8, code % 8}}, 400);
  }
}

// Long enough for the rare heaps, the probes and what is learned from witnesses.
TEST(Sequences, FollowTheDefinitionWhereTheSpaceIsSparseOrIsNot) {
  const std::size_t last = samples(20) == 20 ? 24000 : 9000;
  for (const internal::HeapCode& code : std::vector<internal::HeapCode>{
           {{0, 6}}, {{0, 1, 6}}, {{0, 1, 2, 7}}, {{0, 0, 0, 7}}, {{0, 1, 0, 6}}, {{4}, true}}) {
    expect_definition(code, last);
  }
}

TEST(SequencesThreads, DoNotDependOnTheThreads) {
  const std::uint64_t last = samples(20) == 20 ? 200'000 : 30'000;
  Budget budget(std::size_t{1} << 30);
  Sequence alone(ruleset("octal:0.6"), budget, 1);
  Sequence shared(ruleset("octal:0.6"), budget, 3);
  alone.extend_to(last);
  shared.extend_to(last);
  for (std::uint64_t heap = 0; heap <= last; ++heap)
    ASSERT_EQ(shared.nimber(heap), alone.nimber(heap));
  EXPECT_TRUE(shared.verify(samples(200'000)).agrees);
}

TEST(Sequences, ClaimAPeriodOnlyOnceItIsProved) {
  Budget budget(std::size_t{1} << 30);
  Sequence sequence(ruleset("dawsons-kayles"), budget, 1);
  // Guy and Smith need the heaps up to 2 * (53 + 34) + 2 - 1.
  sequence.extend_to(174);
  EXPECT_FALSE(sequence.period());
  EXPECT_THROW(sequence.nimber(175), Error);
  sequence.extend_to(175);
  const Period period = sequence.period().value();
  EXPECT_EQ(std::tuple(period.length, period.preperiod, period.proved_at), std::tuple(34, 53, 175));
}

TEST(Sequences, RefuseToResumeFromAnotherGame) {
  Budget budget(std::size_t{1} << 30);
  Sequence sequence(ruleset("kayles"), budget, 1);
  EXPECT_THROW(sequence.resume(by_definition({{0, 0, 7}}, 30)), Error);
  sequence.resume(by_definition({{0, 7, 7}}, 30));
  sequence.extend_to(60);
  EXPECT_EQ(sequence.nimber(60), by_definition({{0, 7, 7}}, 60).back());
}

TEST(Sequences, GiveAWinningMoveInAHugeHeap) {
  GameStore games;
  Solver solver(games, {.threads = 1});
  for (const char* name : {"dawsons-kayles", "kayles", "subtraction:2,5,7", "nim"}) {
    for (std::uint64_t heap = 1'000'000'000'000'000'000; heap % 100 < 40; ++heap) {
      const Solution solution = solver.solve(read(ruleset(name), std::to_string(heap)));
      const bool wins = !solution.moves.left.empty() && solution.moves.left[0].wins;
      ASSERT_EQ(wins, solution.value != games.zero());
      if (!wins) continue;
      const std::string& move = solution.moves.left[0].name;
      EXPECT_TRUE(solver.value(read(ruleset(name), move.substr(move.find('>') + 1))) ==
                  games.zero())
          << move;
    }
  }
}

TEST(Reference, HeapNimbers) {
  const std::vector<Row> rows = data_rows("reference/heaps.tsv");
  GameStore games;
  Solver solver(games, {.threads = 1});
  for (const Row& row : rows) {
    EXPECT_TRUE(solver.value(read(ruleset(row.at("ruleset")), row.at("heap"))) ==
                games.nimber(std::stoi(row.at("nimber"))))
        << row.at("ruleset") << " " << row.at("heap");
  }
}

}  // namespace
}  // namespace sente::test
