// Keeping to a cut, tried so early that small boards need it, against the naive engine.
#include "sente/internal/game_access.h"
#include "sente/internal/partizan/cut_trials.h"
#include "solver/harness.h"

namespace sente::test {
namespace {

using internal::EngineSettings;
using internal::Worker;

EngineSettings eager_cuts(int workers) {
  EngineSettings settings = kEagerSearch;
  settings.workers = workers;
  settings.use_bounds = false;
  settings.cuts_after = 8;
  return settings;
}

Sum after(const Summand& summand, Player player, const std::string& move) {
  for (const Position::Option& option : std::get<Position>(summand).options(player)) {
    if (option.move == move) return {option.leaves.begin(), option.leaves.end()};
  }
  throw Error("there is no move " + move);
}

// Gives how many of the questions were settled by a cut.
int expect_winners_of_values(int workers, int count, int least_cells, int most_cells) {
  GameStore games;
  Solver exact(games, {.threads = 1, .method = Method::kExhaustive});
  internal::Crew crew(games.budget(), 1);
  Random random(count);
  int settled = 0;
  for (int i = 0; i < samples(count); ++i) {
    TunedSolver search(games, eager_cuts(workers));
    const Sum position = board(random_board(random, least_cells, most_cells));
    const Game value = exact.value(position);
    // A cut wins only if the hero has something to spare.
    const Game rest = games.number(Dyadic(random.between(-6, 6), 2) - value.mean());
    const Sum sum{position[0], rest};
    for (const Player first : kPlayers) {
      const std::optional<Move> move = search.winning_move(sum, first);
      EXPECT_EQ(move.has_value(), wins_moving_first(first, value + rest)) << i;
      if (move && move->component == 0) {
        const Game left = exact.value(after(position[0], first, move->name));
        EXPECT_FALSE(wins_moving_first(opponent(first), left + rest)) << i;
      }
      const internal::Component part = search.engines().components(position).at(0);
      const auto sides = crew.race([&](Worker& worker) {
        return part.partizan->kept_cut(worker, part.position, internal::GameAccess::value(rest),
                                       move ? first : opponent(first), first);
      });
      settled += sides ? 1 : 0;
    }
  }
  return settled;
}

TEST(KeptCuts, NameTheWinnerAndAMoveThatWins) {
  EXPECT_GE(expect_winners_of_values(1, 300, 16, 24), samples(300) / 15);
}

TEST(KeptCutsThreads, NameTheWinnerAndAMoveThatWins) { expect_winners_of_values(3, 40, 22, 25); }

TEST(KeptCuts, GiveTheNaiveEnginesValues) {
  GameStore games;
  Oracle oracle;
  Random random(5);
  for (int i = 0; i < samples(120); ++i) {
    const Sum sum = board(random_board(random, 12, 17));
    EXPECT_TRUE(oracle.has_value(sum, TunedSolver(games, eager_cuts(1)).solve(sum).value));
  }
}

TEST(KeptCuts, ShortenTheSearchOfABoardThatIsNotClose) {
  const auto nodes_with = [](std::uint64_t cuts_after) {
    GameStore games;
    TunedSolver search(games, {.cuts_after = cuts_after});
    const Sum sum = board(
        "...#.......|...........|...........|...........|.#.........|"
        "...........|.#.........");
    EXPECT_TRUE(search.winning_move(sum, Player::kRight));
    return search.nodes();
  };
  const std::uint64_t with_cuts = nodes_with(EngineSettings().cuts_after);
  if (samples(2) < 2) GTEST_SKIP() << "the search without cuts is too slow under a sanitizer";
  EXPECT_LT(4 * with_cuts, nodes_with(UINT64_MAX / 2));
}

void work_for(Worker& worker, std::uint64_t nodes) {
  for (std::uint64_t node = 0; node < nodes; ++node) worker.visit();
}

TEST(CutTrials, KeepToTheirAllowanceAndPassOnTheTimeOfOneThatFails) {
  Budget budget(std::size_t{1} << 30);
  internal::Crew(budget, 1).race([](Worker& worker) {
    internal::CutTrials trials;
    trials.add(3 * kMoveWorth, 20);
    trials.add(kMoveWorth, 20);
    const auto hero_wins = [&](std::size_t trial) {
      work_for(worker, 50'000);
      return trial == 1;
    };
    EXPECT_EQ(trials.run(worker, 20'000, hero_wins), std::nullopt);
    EXPECT_LT(worker.nodes(), 22'000);
    EXPECT_EQ(trials.run(worker, 200'000, hero_wins), 1);
    return true;
  });
}

TEST(OpenSearches, LeaveASearchThatAnotherWorkerHasSettled) {
  std::uint64_t nodes = 0;
  internal::OpenSearches open(nodes);
  const auto unknown = [] { return std::optional<bool>(); };
  const auto known_later = [&] { return nodes > 500 ? std::optional(true) : std::nullopt; };
  const auto no_shortcut = [](std::uint64_t) { return std::optional<bool>(); };
  const auto search = [&] {
    for (; nodes < 10'000; ++nodes) open.run(100, {unknown, no_shortcut}, [] { return false; });
    return false;
  };
  EXPECT_TRUE(open.run(100, {known_later, no_shortcut}, search));
  EXPECT_LT(nodes, 600);
}

}  // namespace
}  // namespace sente::test
