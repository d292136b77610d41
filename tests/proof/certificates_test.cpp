// True claims get certificates that the referee accepts, and that can be played from.
#include "proof/samples.h"
#include "proof/strategy.h"
#include "sente/notation.h"

namespace sente::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

struct Trial {
  const char* ruleset;
  int size;  // Of the largest position.
};

std::string trial_name(const testing::TestParamInfo<Trial>& info) {
  std::string name = info.param.ruleset;
  std::ranges::replace_if(
      name, [](char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

class Certificates : public testing::Test {
 protected:
  // Every few seeds it is a sum, of positions or with a value.
  Sum sample(const Trial& trial, int seed, Asked asked) {
    const int most = asked == Asked::kMisere ? std::min(trial.size, 9) : trial.size;
    Sum sum = random_sum(trial.ruleset, random, random.between(1, most));
    if (seed % 7 == 0) sum.push_back(random_sum(trial.ruleset, random, random.between(1, 5))[0]);
    if (seed % 11 == 0) sum.push_back(random_sum("domineering", random, 5)[0]);
    if (seed % 5 == 0 && asked != Asked::kMisere) {
      constexpr std::array kValues{"*", "-1/2", "^", "{1|-1}", "*2", "3", "{2|1/4}", "-7"};
      sum.emplace_back(parse_game(store, kValues.at(random.between(0, kValues.size() - 1))));
    }
    return sum;
  }

  void expect_accepted(const app::ProofTask& task) {
    std::string cause;
    const auto claim = verdict(certificate(solver, task), &cause);
    ASSERT_TRUE(claim) << cause;
    EXPECT_TRUE(is_true(*claim, store, solver));
  }

  // The opponent moves at random, and the solver is not asked.
  void expect_strategy_wins(const Lines& lines, int games_played) {
    app::CheckedCertificate checked(games(), store, app::CheckedCertificate::Keep::kSteps);
    for (const std::string& line : lines) checked.read_line(line);
    app::Strategy strategy(checked);
    for (int game = 0; game < games_played; ++game) {
      const Player first = kPlayers.at(game % 2);
      if (!strategy.winner(first)) continue;
      app::Strategy::Place place = strategy.begin(first);
      for (auto turns = place.match.turns(); !turns.empty(); turns = place.match.turns()) {
        ASSERT_NE(place.match.mover(), place.hero);
        place =
            strategy.answer(place, turns[random.between(0, static_cast<int>(turns.size()) - 1)]);
      }
      ASSERT_EQ(place.match.winner(), place.hero);
    }
  }

  Lines lines_for(const Sum& sum, Asked asked) {
    return certificate(solver, task_for(solver, sum, asked));
  }

  GameStore store;
  Solver solver{store, {.threads = 1}};
  Random random{14};
};

class KnownGame : public Certificates, public testing::WithParamInterface<Trial> {};

TEST_P(KnownGame, RandomPositionsAreAccepted) {
  for (int seed = 1; seed <= 2000 && !HasFailure(); ++seed) {
    const auto asked = static_cast<Asked>(seed % 4);
    const Sum sum = sample(GetParam(), seed, asked);
    SCOPED_TRACE(describe(sum));
    app::ProofTask task = task_for(solver, sum, asked);
    if (seed % 3 == 0) task.small = 0;  // Then small positions need steps too.
    expect_accepted(task);
  }
}

TEST_P(KnownGame, TheStrategyWins) {
  for (int seed = 1; seed <= 150 && !HasFailure(); ++seed) {
    const auto asked = static_cast<Asked>(seed % 4);
    const Sum sum = sample(GetParam(), seed, asked);
    SCOPED_TRACE(describe(sum));
    app::ProofTask task = task_for(solver, sum, asked);
    if (seed % 3 == 0) task.small = 0;
    expect_strategy_wins(certificate(solver, task), 2);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Each, KnownGame,
    testing::Values(Trial{"domineering", 20}, Trial{"cram", 15}, Trial{"clobber", 11},
                    Trial{"nogo", 9}, Trial{"amazons", 7}, Trial{"toads-and-frogs", 12},
                    Trial{"col", 8}, Trial{"snort", 8}, Trial{"node-kayles", 14},
                    Trial{"arc-kayles", 11}, Trial{"dawsons-kayles", 64}, Trial{"octal:4.16", 40},
                    Trial{"subtraction:1..3,7", 64}, Trial{"grundy", 40}, Trial{"nim", 20}),
    trial_name);

class OtherGame : public KnownGame {};

TEST_P(OtherGame, IsCheckedAgainstItsOptionsAndSaysWhatWasTrusted) {
  for (int seed = 1; seed <= 120 && !HasFailure(); ++seed) {
    const auto asked = static_cast<Asked>(seed % 4);
    const Sum sum = sample(GetParam(), seed, asked);
    SCOPED_TRACE(describe(sum));
    app::ProofTask task = task_for(solver, sum, asked);
    const bool uses_hooks = seed % 3 == 0;
    if (uses_hooks) task.most_bytes_without_hooks = 0;
    Lines lines;
    const app::Certified result =
        app::certify(solver, task, [&](std::string_view line) { lines.emplace_back(line); });
    EXPECT_TRUE(result.is_checked);
    EXPECT_THAT(result.trusted, ElementsAre((uses_hooks ? "the options, split and normalise of "
                                                        : "the options of ") +
                                            std::string(GetParam().ruleset)));
    std::string cause;
    EXPECT_FALSE(verdict(lines, &cause));
    EXPECT_THAT(cause, HasSubstr("does not know the rules"));
    expect_strategy_wins(lines, 2);
  }
}

INSTANTIATE_TEST_SUITE_P(Each, OtherGame,
                         testing::Values(Trial{"konane", 12}, Trial{"fission", 12},
                                         Trial{"hackenbush", 5}, Trial{"toppling-dominoes", 6},
                                         Trial{"cutcake", 5}, Trial{"chomp", 6},
                                         Trial{"wythoff", 6},
                                         Trial{"partizan-subtraction:1,3/2,3", 12}),
                         trial_name);

TEST_F(Certificates, DomineeringIsProvedWithCutsThatPlayCanFollow) {
  for (const char* board : {"5x5", "5x7", "7x7", "2x40", "3x43"}) {
    SCOPED_TRACE(board);
    const Lines lines = lines_for(read("domineering", board), Asked::kOutcome);
    EXPECT_THAT(lines, Contains(HasSubstr(" 0=a")));
    expect_strategy_wins(lines, 20);
  }
}

TEST_F(Certificates, ACutThatTheSearchKeptIsKeptInTheProofAndInPlay) {
  // Only a solver that has worked for a while tries cuts, so the hardest board comes first.
  for (const char* board : {"...........|...........|.#.##......|...........|.....#.....|"
                            "...........|...........",
                            "7x9", "6x10"}) {
    SCOPED_TRACE(board);
    const Lines lines = lines_for(read("domineering", board), Asked::kOutcome);
    // Steps are cited after the letters of the cut.
    EXPECT_THAT(lines, Contains(testing::ContainsRegex("0=[a-z]+,[0-9]")));
    expect_strategy_wins(lines, 10);
  }
}

TEST_F(Certificates, CopyingDecidesWhatNoSearchCould) {
  Sum twins = read("amazons", "x....|.....|.....|.....|....o");
  twins.push_back(read("amazons", "....o|.....|.....|.....|x....")[0]);
  const Sum even = read("cram", "10x10");
  const Sum odd = read("cram", "9x10");
  for (const app::ProofTask& task :
       {app::ProofTask{twins, store.zero()}, {even, store.zero()}, {odd, Outcome::kNext}}) {
    const Lines lines = certificate(solver, task);
    EXPECT_LT(lines.size(), 10);
    expect_strategy_wins(lines, 2);
  }
}

TEST_F(Certificates, LargeBoardsThatOnePlayerWinsAreAddedByTheirOutcomes) {
  Sum sum = read("domineering", "8x9");
  sum.push_back(read("domineering", "8x9")[0]);
  const app::ProofTask task{sum, internal::WinnerClaim{Player::kRight, Player::kLeft}};
  expect_accepted(task);
}

TEST_F(Certificates, AHugeHeapIsProvedByItsPeriod) {
  const Lines lines = lines_for(read("kayles", "1000000000000000000+7"), Asked::kValue);
  EXPECT_THAT(lines, Contains("period 0 12 from 71"));
  EXPECT_EQ(fact(verdict(lines).value(), "value"), "*3");
}

TEST_F(Certificates, PeriodsAreAccepted) {
  for (const auto& [ruleset, period, preperiod] : {std::tuple("dawsons-kayles", "34", "53"),
                                                   {"octal:0.156", "349", "3479"},
                                                   {"octal:0.127", "4", "46578"},
                                                   {"subtraction:1,3,4", "7", "0"}}) {
    Sequence sequence(games().find(ruleset), store.budget(), 1);
    sequence.extend_to(200'000);
    Lines lines;
    internal::write_period_certificate(ruleset, sequence,
                                       [&](std::string_view line) { lines.emplace_back(line); });
    const referee::Claim claim = verdict(lines).value();
    EXPECT_EQ(fact(claim, "period"), period);
    EXPECT_EQ(fact(claim, "preperiod"), preperiod);
    // The last nimber is needed, too.
    std::string& nimbers = lines[lines.size() - 3];
    nimbers.erase(nimbers.rfind(' '));
    EXPECT_FALSE(verdict(lines));
  }
}

TEST_F(Certificates, NothingIsWrittenThatTheClaimDoesNotUse) {
  const Lines lines = lines_for(read("clobber", "checkered:3x4"), Asked::kOutcome);
  std::set<std::string> cited;
  std::size_t steps = 0;
  for (const std::string& line : lines) {
    steps += line.starts_with("step ") ? 1 : 0;
    if (line.find(':') == std::string::npos) continue;
    for (const auto reason : referee::fields(std::string_view(line).substr(line.find(':')), ' ')) {
      for (const auto item : referee::fields(reason, ',')) cited.emplace(item);
    }
  }
  ASSERT_GT(steps, 10);
  for (std::size_t step = 0; step < steps; ++step)
    EXPECT_TRUE(cited.contains(std::to_string(step)));
}

TEST(CertificatesInLittleMemory, WhatTheTablesLostIsSearchedAgain) {
  const Sum sum = read("toads-and-frogs", "xxxxxx......oooooo");
  const auto steps_within = [&](std::size_t memory) {
    GameStore store(memory);
    Solver solver(store, {.threads = 1});
    const Lines lines = certificate(solver, task_for(solver, sum, Asked::kOutcome));
    EXPECT_EQ(fact(verdict(lines).value(), "outcome"), "N");
    return lines.size();
  };
  // The writer forgets steps as well, and so writes some twice.
  EXPECT_GT(steps_within(6 << 20), steps_within(1 << 30) * 3 / 2);
}

TEST(CertificatesOnThreads, AreAccepted) {
  GameStore store;
  Solver solver(store, {.threads = 2});
  const Sum sum = read("domineering", "5x7");
  const auto claim = verdict(certificate(solver, task_for(solver, sum, Asked::kValue)));
  EXPECT_TRUE(claim && is_true(*claim, store, solver));
}

}  // namespace
}  // namespace sente::test
