// The shortcuts to a costly value, reduced forms and stops, tried so early that small boards take
// them.
#include "sente/error.h"
#include "sente/infinitesimals.h"
#include "sente/internal/game_access.h"
#include "sente/internal/partizan/reduced_rest.h"
#include "sente/internal/partizan/stop_search.h"
#include "sente/internal/random_grid.h"
#include "solver/harness.h"

namespace sente::test {
namespace {

using internal::EngineSettings;
using internal::GameAccess;

constexpr std::uint64_t kNever = UINT64_MAX / 2;

EngineSettings eager(int workers, std::uint32_t reduces_from, std::uint64_t stops_after) {
  EngineSettings settings = kEagerSearch;
  settings.workers = workers;
  settings.reduces_from = reduces_from;
  settings.stops_after = stops_after;
  return settings;
}

Game switch_of(GameStore& games, int high, int low) {
  return games.game(std::vector{games.number(high)}, std::vector{games.number(low)});
}

bool wins_with(int handicap, Game game, Player mover) {
  const Dyadic number(mover == Player::kLeft ? handicap : -handicap, 8);
  return wins_moving_first(mover, game - number);
}

// Gives how many of the rests were reduced.
int expect_winners_beside_close_values(int workers, int count, int least_cells, int most_cells) {
  GameStore games;
  Solver exact(games, kExhaustive);
  internal::ReducedForms forms(GameAccess::arithmetic(games));
  Random random(count);
  int reduced = 0;
  for (int i = 0; i < samples(count); ++i) {
    const Sum position = board(random_board(random, least_cells, most_cells));
    const Game value = exact.value(position);
    // Most of these are too close for the reduced form to settle.
    const Game other = exact.value(board(random_board(random, 8, 16)));
    for (const Game lead : {games.zero(), games.nimber(1), other - sente::reduced(other),
                            other - other.left_stop(), games.number(Dyadic(1, 6))}) {
      const Game rest = lead - value;
      reduced += reduce_rest(forms, GameAccess::value(rest), 2) ? 1 : 0;
      for (const Player first : kPlayers) {
        EXPECT_EQ(TunedSolver(games, eager(workers, 2, kNever)).wins(position, rest, first),
                  wins_moving_first(first, lead))
            << i;
      }
    }
  }
  return reduced;
}

TEST(ReducedRests, NameTheWinner) {
  EXPECT_GE(expect_winners_beside_close_values(1, 200, 14, 22), samples(200));
}

TEST(ReducedRestsThreads, NameTheWinner) { expect_winners_beside_close_values(3, 20, 22, 24); }

TEST(ReducedRests, AreLeftAloneIfSmallOrNoSimpler) {
  GameStore games;
  internal::ReducedForms forms(GameAccess::arithmetic(games));
  const Game hot = switch_of(games, 1, -1);
  const Game detailed = hot + games.nimber(2);
  EXPECT_FALSE(reduce_rest(forms, GameAccess::value(hot), 1));
  EXPECT_FALSE(reduce_rest(forms, GameAccess::value(detailed), 1000));
  const auto margin_beside = [&](const Dyadic& number) {
    const auto reduced = reduce_rest(forms, GameAccess::value(detailed + number), 1);
    EXPECT_TRUE(!reduced || reduced->form == GameAccess::value(hot + number));
    return reduced ? reduced->margin : 0;
  };
  EXPECT_EQ(margin_beside(0), internal::kOne / 64);
  EXPECT_EQ(margin_beside(Dyadic(-1, 6)), internal::kOne / 128);
  EXPECT_EQ(margin_beside(Dyadic(1, 8)), 0);
  EXPECT_EQ(margin_beside(Dyadic(1, 40)), 0);
}

TEST(Stops, AreFoundWithTheirLean) {
  GameStore games;
  Solver exact(games, kExhaustive);
  Random random(3);
  for (int i = 0; i < samples(300); ++i) {
    const Game game = exact.value(board(random_board(random, 4, 18)));
    for (const Player mover : kPlayers) {
      const auto wins = [&](int handicap) { return wins_with(handicap, game, mover); };
      const int lead = internal::find_lead(wins).value();
      EXPECT_TRUE(wins(lead) && !wins(lead + 1)) << to_string(game);
    }
  }
  EXPECT_EQ(internal::find_lead([](int) { return true; }), std::nullopt);
  EXPECT_EQ(internal::find_lead([](int) { return false; }), std::nullopt);
}

TEST(Stops, PickAnOptionThatIsNeededAndNoWorse) {
  GameStore games;
  const auto hot = [&](int high, int low) { return switch_of(games, high, low); };
  const std::vector<Game> options{hot(2, 0), hot(5, -1), hot(4, 0), hot(3, 0), hot(2, 1)};
  const auto wins = [&](std::size_t i, Player mover, int handicap) {
    return wins_with(handicap, options[i], mover);
  };
  const auto best_without = [&](std::size_t unneeded) {
    return internal::best_by_stops(Player::kLeft, 0, options.size(),
                                   {wins, [&](std::size_t i) { return i != unneeded; }});
  };
  EXPECT_EQ(best_without(1), 2);
  EXPECT_EQ(best_without(2), 3);
}

TEST(Stops, TakeOnlyASmallShareOfTheTime) {
  Budget budget(std::size_t{1} << 30);
  internal::Crew(budget, 1).race([](internal::Worker& worker) {
    std::uint64_t evaluated = 0;
    std::uint64_t searched = 0;
    const auto evaluate = [&] {
      for (; evaluated < 1'000'000; ++evaluated) worker.visit();
      return true;
    };
    const auto search_for = [&](std::uint64_t nodes) {
      evaluated = searched = 0;
      return internal::in_turns(worker, 10'000, evaluate, [&] {
        for (; searched < nodes; ++searched) worker.visit();
      });
    };
    EXPECT_EQ(search_for(kNever), true);
    EXPECT_LT(searched, 300'000);
    EXPECT_EQ(search_for(20'000), std::nullopt);
    EXPECT_LT(evaluated, 300'000);
    return true;
  });
}

TEST(CostlyValues, EqualTheNaiveEngines) {
  GameStore games;
  Oracle oracle;
  Random random(4);
  for (int i = 0; i < samples(150); ++i) {
    const Sum sum = board(random_board(random, 14, 17));
    const EngineSettings settings = i % 3 == 0   ? eager(1, 2, kNever)
                                    : i % 3 == 1 ? eager(1, UINT32_MAX, 0)
                                                 : eager(1, 2, 0);
    EXPECT_TRUE(oracle.has_value(sum, TunedSolver(games, settings).solve(sum).value)) << i;
  }
}

void expect_exhaustive_solution(const Sum& sum, int workers) {
  GameStore games;
  EXPECT_EQ(describe(TunedSolver(games, eager(workers, 2, 0)).solve(sum)),
            describe(Solver(games, kExhaustive).solve(sum)));
}

TEST(CostlyValuesThreads, EqualTheExhaustiveEngines) {
  Random random(5);
  for (int i = 0; i < samples(60); ++i)
    expect_exhaustive_solution(board(random_board(random, 20, 25)), 1 + 2 * (i % 2));
}

TEST(CostlyValues, EqualTheExhaustiveEnginesInOtherGames) {
  Random random(6);
  for (int i = 0; i < samples(20); ++i) {
    expect_exhaustive_solution(read(ruleset("col"), i % 2 == 0 ? "grid:3x4" : "grid:2x6"),
                               1 + i % 3);
    if (samples(2) < 2) continue;  // The sanitizers' builds lack these games.
    expect_exhaustive_solution(
        read(ruleset("konane"), internal::random_grid(random, 25, "xxoo.", 121)), 1);
    expect_exhaustive_solution(
        read(ruleset("amazons"), internal::random_grid(random, 11, "xo....", 121)), 1);
  }
}

TEST(CostlyValues, HaveMovesThoughTheirStandardTextIsTooLong) {
  GameStore games;
  // Each round repeats the last value, so the text doubles.
  Game value = switch_of(games, 1, -1);
  for (int i = 1; i <= 30; ++i)
    value = games.game(std::vector{value + 2 * i}, std::vector{value - 2 * i});
  EXPECT_THROW(to_string(value), LimitError);
  const auto move = Solver(games, {.threads = 1}).winning_move(Sum{value}, Player::kLeft);
  EXPECT_EQ(move.value().name, to_string(value, Notation::kShared) + "->" +
                                   to_string(value.options(Player::kLeft)[0], Notation::kShared));
}

TEST(CostlyValues, SpareTheOptionsThatReverseToANumber) {
  if (samples(2) < 2) GTEST_SKIP() << "the search is too slow under a sanitizer";
  GameStore games;
  Solver solver(games, {.threads = 1});
  EXPECT_EQ(to_string(solver.value(board("7x7"))), "+-1");
  // Its best option alone takes over fifty million.
  EXPECT_LT(solver.nodes(), 20'000'000);
}

}  // namespace
}  // namespace sente::test
