// The search that keeps components apart: each of its shortcuts alone, against the naive engine.
#include "sente/error.h"
#include "sente/make_ruleset.h"
#include "solver/harness.h"

namespace sente::test {
namespace {

using internal::EngineSettings;
using internal::RulesetAccess;

std::vector<Ruleset> short_partizan_rulesets() {
  std::vector<Ruleset> rulesets;
  for (const RulesetInfo& info : catalogue().list()) {
    const Ruleset game = ruleset(info.example_name());
    if (!game.is_impartial() && !game.is_loopy()) rulesets.push_back(game);
  }
  return rulesets;
}

struct Sample {
  Position position;
  Game value;
};

// Random positions with their values, which the naive engine has confirmed.
std::vector<Sample> samples_of(GameStore& games, const Ruleset& game, Random& random) {
  Solver exact(games, {.threads = 1, .method = Method::kExhaustive});
  Oracle oracle;
  std::vector<Sample> found;
  for (int i = 0; i < 16; ++i) {
    const auto bytes = RulesetAccess::rules(game).generate(random, 3 + i % 5);
    if (!bytes) break;
    const Sum sum{RulesetAccess::position(game, *bytes)};
    found.push_back({std::get<Position>(sum[0]), exact.value(sum)});
    EXPECT_TRUE(oracle.has_value(sum, found.back().value));
  }
  return found;
}

// Asks about sums of up to four positions, beside a value that keeps the game close.
void expect_winners_of_sums(const EngineSettings& settings) {
  const std::vector<std::string> nudges{"0", "0", "*", "^", "v*", "*2", "+-1/2", "1/4", "Tiny(1)"};
  for (const Ruleset& game : short_partizan_rulesets()) {
    GameStore games;
    Random random(7);
    const std::vector<Sample> pool = samples_of(games, game, random);
    ASSERT_FALSE(pool.empty()) << game.name();
    for (const int small : {0, 8}) {
      EngineSettings chosen = settings;
      chosen.small = small;
      TunedSolver search(games, chosen);
      for (int i = 0; i < samples(200); ++i) {
        Sum sum;
        Game total = games.zero();
        std::string text = game.name();
        for (int count = 1 + i % 4; count > 0; --count) {
          const Sample& sample = pool[random.next() % pool.size()];
          sum.emplace_back(sample.position);
          total = total + sample.value;
          text += " " + sample.position.to_string();
        }
        const Game rest =
            parse_game(games, nudges[random.next() % nudges.size()]) - games.number(total.mean());
        for (const Player first : kPlayers) {
          ASSERT_EQ(search.wins(sum, rest, first), wins_moving_first(first, total + rest))
              << text << " + " << to_string(rest) << ", small " << small;
        }
      }
    }
  }
}

constexpr EngineSettings kPlainSearch{.use_bounds = false,
                                      .use_merging = false,
                                      .use_means = false,
                                      .use_atomic_weights = false,
                                      .learns_after = UINT32_MAX};

EngineSettings plain_with(bool EngineSettings::*shortcut) {
  EngineSettings settings = kPlainSearch;
  settings.*shortcut = true;
  return settings;
}

TEST(Sums, WithNoShortcut) { expect_winners_of_sums(kPlainSearch); }
TEST(Sums, WithBoundsAlone) { expect_winners_of_sums(plain_with(&EngineSettings::use_bounds)); }
TEST(Sums, WithMergingAlone) { expect_winners_of_sums(plain_with(&EngineSettings::use_merging)); }
TEST(Sums, WithMeansAlone) { expect_winners_of_sums(plain_with(&EngineSettings::use_means)); }
TEST(Sums, WithAtomicWeightsAlone) {
  expect_winners_of_sums(plain_with(&EngineSettings::use_atomic_weights));
}
TEST(Sums, WithLearningAlone) {
  EngineSettings settings = kPlainSearch;
  settings.learns_after = 0;
  expect_winners_of_sums(settings);
}
TEST(SumsThreads, WithEverything) { expect_winners_of_sums({.workers = 2, .learns_after = 0}); }

// Long rows of Clobber fall into many infinitesimals, which is where atomic weights decide.
TEST(Sums, OfManyRowsOfClobberAgreeWithTheirValues) {
  GameStore games;
  Solver exact(games, {.threads = 1, .method = Method::kExhaustive});
  TunedSolver weighed(games, plain_with(&EngineSettings::use_atomic_weights));
  TunedSolver plain(games, kPlainSearch);
  Random random(8);
  for (int i = 0; i < samples(200); ++i) {
    std::string row;
    for (int cell = 0; cell < 26; ++cell) row += cell % 5 == 4 ? '.' : "xo"[random.next() % 2];
    const Sum sum = read(ruleset("clobber"), row);
    const Game value = exact.value(sum);
    for (const Player first : kPlayers) {
      ASSERT_EQ(weighed.wins(sum, games.zero(), first), wins_moving_first(first, value)) << row;
      ASSERT_EQ(plain.wins(sum, games.zero(), first), wins_moving_first(first, value)) << row;
    }
  }
  EXPECT_LT(weighed.nodes(), plain.nodes());
}

TEST(Sums, TheMoveThatIsNamedWins) {
  for (const Ruleset& game : short_partizan_rulesets()) {
    GameStore games;
    Random random(9);
    const std::vector<Sample> pool = samples_of(games, game, random);
    Solver exact(games, {.threads = 1, .method = Method::kExhaustive});
    TunedSolver search(games, {.small = 0, .learns_after = 0});
    for (std::size_t i = 0; i + 1 < pool.size(); i += 20 / samples(20)) {
      const Sum sum{pool[i].position, pool[i + 1].position};
      for (const Player first : kPlayers) {
        const std::optional<Move> move = search.winning_move(sum, first);
        ASSERT_EQ(move.has_value(), wins_moving_first(first, pool[i].value + pool[i + 1].value));
        EXPECT_TRUE(exact.verify(sum, first, move).agrees) << game.name();
      }
    }
  }
}

// Left takes one token, and Right takes `takes`. The hint hides Left's move, and invents another.
struct Misranked {
  using Position = std::uint32_t;
  Position takes = 1;

  void options(Position heap, Player player, auto&& emit) const {
    const Position taken = player == Player::kLeft ? 1 : takes;
    if (heap >= taken) emit(heap - taken);
  }
  void rank(Position heap, Player player, const auto& /*appraise*/, auto&& emit) const {
    if (heap > 0) emit(0, kMoveWorth, 0);
    if (player == Player::kRight) options(heap, player, [&](Position to) { emit(to, 0, 0); });
  }
  static int complexity(Position heap) { return static_cast<int>(4 * heap); }
  static Position read(std::string_view text) { return std::stoi(std::string(text)); }
  static std::string print(Position heap) { return std::to_string(heap); }
};

// Both rulesets have the same name, and one solver is asked about each in turn.
TEST(Sums, NeitherAHintNorANameChangesAValue) {
  GameStore games;
  Solver solver(games, {.threads = 1});
  const std::array rulesets{make_ruleset("take", Misranked{2}), make_ruleset("take", Misranked{3})};
  for (int heap = 0; heap < 14; ++heap) {
    for (const Ruleset& game : rulesets) {
      const Sum sum = read(game, std::to_string(heap));
      const std::optional<Move> move = solver.winning_move(sum, Player::kLeft);
      const Game value = solver.solve(sum).value;
      EXPECT_TRUE(Oracle().has_value(sum, value));
      EXPECT_EQ(move.has_value(), wins_moving_first(Player::kLeft, value));
    }
  }
}

}  // namespace
}  // namespace sente::test
