// The learned move order: that it helps, that it is repeatable, and that it is only a hint.
#include <cmath>
#include <cstring>

#include "misere/misere_engine.h"
#include "sente/internal/learning/learner.h"
#include "solver/harness.h"
#include "sums/winning_move.h"
#include "support/reference.h"

namespace sente::test {
namespace {

using internal::EngineSettings;

Sum clobber(const std::string& text) { return read(ruleset("clobber"), text); }

internal::Lore& lore_of(TunedSolver& solver, const std::string& name) {
  solver.engines().prepare(ruleset(name));
  return *solver.engines().to_save().at(name).lore;
}

TEST(Learning, TheNetworkFitsWhatItIsTaught) {
  Budget budget(64 << 20);
  internal::Network network(budget);
  ASSERT_TRUE(network.start());
  // The mover wins if just one of two inputs is on, which no sum of weights could say.
  const auto inputs_of = [](std::uint32_t bits) {
    return std::array<internal::Input, 2>{{{1 + bits % 2, 1}, {3 + bits / 2, 1}}};
  };
  const auto wins = [](std::uint32_t bits) { return bits == 1 || bits == 2; };
  for (std::uint32_t i = 0; i < 20'000; ++i) {
    network.learn(inputs_of(i % 4), {Player::kLeft, 9, 4, wins(i % 4) ? 1.0F : 0.0F}, 0.03F);
  }
  internal::Network copy(budget);
  ASSERT_TRUE(copy.start());
  copy.load(network.save());
  for (std::uint32_t bits = 0; bits < 4; ++bits) {
    internal::Network::Row sum{};
    copy.add_up({}, sum);
    const internal::Forecast forecast = copy.forecast(sum, inputs_of(bits), Player::kLeft);
    EXPECT_GT(wins(bits) ? forecast.odds : -forecast.odds, 2);
    EXPECT_NEAR(wins(bits) ? forecast.win_size : forecast.loss_size, wins(bits) ? 9 : 4, 0.5);
  }
}

TEST(Learning, OldLessonsMakeWayAndTheRestStayWhole) {
  Budget budget(64 << 20);
  internal::Lessons lessons(budget);
  ASSERT_TRUE(lessons.start());
  const auto length = [](std::uint64_t number) { return 1 + number * 37 % 300; };
  for (std::uint32_t number = 0; number < 6000; ++number) {
    const std::vector<internal::Input> inputs(length(number), {number, 1});
    lessons.add({inputs, {}, 0});
  }
  ASSERT_GT(lessons.first(), 0);
  ASSERT_GT(lessons.end() - lessons.first(), 500);
  for (std::uint64_t number = lessons.first(); number < lessons.end(); ++number) {
    ASSERT_EQ(lessons[number].inputs.size(), length(number));
    ASSERT_EQ(lessons[number].inputs.front().row, number);
    ASSERT_EQ(lessons[number].inputs.back().row, number);
  }
}

// These are large enough for workers to meet, and for the search to change its mind on the way.
TEST(LearningThreads, WinnersDoNotDependOnThreadsMemoryOrWeights) {
  std::string wild;
  Random random(3);
  for (std::uint32_t row = 0; row < internal::Network::kRows + 9; row += row < 6000 ? 1 : 7) {
    std::array<float, 1 + internal::Network::kWidth> saved{std::bit_cast<float>(row)};
    for (float& weight : std::span(saved).subspan(1))
      weight = static_cast<float>(random.between(-900, 900));
    if (row % 50 == 0) saved[1] = std::nanf("");
    wild.append(reinterpret_cast<const char*>(saved.data()), sizeof saved);
  }
  for (int i = 0; i < samples(8); ++i) {
    std::string text = "xoxox|oxoxo|xoxox|oxox.";
    for (int hole = 0; hole < (samples(20) < 20 ? 4 : 1); ++hole)
      text[6 * random.between(0, 3) + random.between(0, 4)] = '.';
    GameStore roomy;
    const bool wins = TunedSolver(roomy, {.learns_after = UINT32_MAX})
                          .winning_move(clobber(text), Player::kLeft)
                          .has_value();
    for (const int workers : {1, 2, 4}) {
      GameStore games(std::size_t{workers == 4 ? 12U : 500U} << 20);
      TunedSolver solver(games, {.workers = workers, .learns_after = 0});
      if (i % 2 == 1) lore_of(solver, "clobber").load(wild);
      EXPECT_EQ(solver.winning_move(clobber(text), Player::kLeft).has_value(), wins)
          << text << workers;
    }
  }
}

TEST(LearningThreads, NimbersDoNotDependOnTheOrder) {
  GameStore games;
  Solver exact(games, {.threads = 1, .method = Method::kExhaustive});
  Random random(4);
  for (const int workers : {1, 2}) {
    TunedSolver solver(games, {.workers = workers, .small = 4, .learns_after = 0});
    for (int i = 0; i < samples(60); ++i) {
      const Sum sum = read(ruleset("cram"), random_board(random, 14, 20));
      ASSERT_EQ(solver.solve(sum).value, exact.value(sum));
    }
  }
}

TEST(Learning, MiserePlayDoesNotDependOnTheOrder) {
  Budget budget(std::size_t{1} << 30);
  internal::MisereEngine learning(budget, internal::MisereEngine::Reduction::kNone,
                                  {.learns_after = 0});
  Random random(5);
  for (int i = 0; i < samples(200); ++i) {
    const Sum sum = read(ruleset(i % 2 == 0 ? "cram" : "domineering"), random_board(random, 6, 14));
    GameStore games;
    Solver checker(games, {.threads = 1});
    for (const Player first : kPlayers) {
      const Verification verdict =
          checker.verify(sum, first, learning.start(sum, first), Convention::kMisere);
      ASSERT_TRUE(verdict.agrees);
      ASSERT_NE(verdict.method.find("naive"), std::string::npos);
    }
  }
}

#ifndef SENTE_FEW_GAMES
TEST(Learning, SavesWorkAndDoesTheSameOnEveryRun) {
  const Sum sum = read(ruleset("amazons"), ".x.x.|x...x|o...o|.o.o.");
  // Gives 0 if the search takes more than `most`.
  const auto nodes = [&](const EngineSettings& settings, std::uint64_t most = UINT32_MAX) {
    GameStore games;
    internal::Crew crew(games.budget(), 1);
    internal::Engines engines(games, settings);
    const auto components = engines.components(sum);
    const auto wins = crew.race([&](internal::Worker& worker) {
      return worker.within(most, [&] {
        return find_winning_move(engines, worker, components, Player::kLeft).has_value();
      });
    });
    EXPECT_NE(wins, false);
    return wins ? crew.nodes() : 0;
  };
  const std::uint64_t learned = nodes({});
  EXPECT_EQ(nodes({}), learned);
  EXPECT_EQ(nodes({.learns_after = UINT32_MAX}, 2 * learned), 0) << "as quick without learning";
}

TEST(Reference, PublishedWinners) {
  for (const Row& row : data_rows("published_winners.tsv")) {
    GameStore games;
    const Sum sum = read(ruleset(row.at("ruleset")), row.at("position"));
    EXPECT_EQ(Solver(games, {.threads = 1}).winning_move(sum, Player::kLeft) ? "first" : "second",
              row.at("winner"))
        << row.at("ruleset") << " " << row.at("position");
  }
}
#endif

}  // namespace
}  // namespace sente::test
