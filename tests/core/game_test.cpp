// Numbers, the value store, and what it runs on.
#include "sente/game.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <thread>
#include <unordered_set>

#include "core/samples.h"
#include "sente/internal/recursion.h"
#include "sente/surreal.h"

namespace sente::test {
namespace {

using Kind = LimitError::Kind;

// On both sides of each edge of the 32-bit and 64-bit representations.
std::vector<Dyadic> awkward_numbers() {
  std::vector<Dyadic> numbers{0};
  for (const int power : {-200, -64, -63, -62, -17, -16, 0, 13, 14, 31, 62, 63, 64, 200}) {
    for (const Dyadic& nudge : {Dyadic(0), Dyadic(-1), Dyadic(1, 16), Dyadic(-1, 16)}) {
      numbers.push_back(Dyadic(1).scaled(power) + nudge);
      numbers.push_back(-numbers.back());
    }
  }
  return numbers;
}

// Surreal computes with GMP's rationals alone.
TEST(Dyadic, AgreesWithRationalArithmetic) {
  const std::vector<Dyadic> numbers = awkward_numbers();
  for (const Dyadic& a : numbers) {
    const Surreal x = a;
    EXPECT_EQ(a.to_string(), to_string(x));
    EXPECT_TRUE(a.floor().is_integer() && a.floor() <= a && a < a.floor() + 1) << a;
    for (const Dyadic& b : numbers) {
      const Surreal y = b;
      ASSERT_EQ(a + b, (x + y).as_dyadic()) << a << " " << b;
      ASSERT_EQ(a * b, (x * y).as_dyadic()) << a << " " << b;
      ASSERT_EQ(a <=> b, x <=> y) << a << " " << b;
      ASSERT_EQ((a - b + b).hash(), a.hash());
    }
  }
}

TEST(Dyadic, TheSimplestBetweenIsTheFirstMetOnTheWayDownTheTree) {
  for (int low = -70; low < 70; ++low) {
    for (int high = low + 1; high < 70; ++high) {
      Dyadic x;
      Dyadic step = 1;
      int day = 0;
      for (int last = 0; x <= Dyadic(low, 4) || x >= Dyadic(high, 4); ++day) {
        const int direction = x <= Dyadic(low, 4) ? 1 : -1;
        if (step < 1 || direction == -last) step = step.scaled(-1);
        x = x + step * direction;
        last = direction;
      }
      ASSERT_EQ(Dyadic::simplest_between(Dyadic(low, 4), Dyadic(high, 4)), x);
      ASSERT_EQ(x.birthday(), day);
    }
  }
}

TEST(Dyadic, RefusesToOutgrowItsLimit) {
  const Dyadic large = Dyadic(1).scaled(Dyadic::kMaxBits - 1);
  EXPECT_EQ(limit_met([&] { return large + large; }), Kind::kSize);
  EXPECT_EQ(limit_met([] { return Dyadic(1, Dyadic::kMaxBits) * Dyadic(1, 1); }), Kind::kSize);
}

class Values : public WithGames {
 protected:
  int height(int form) {
    int days = 0;
    for (const Player player : kPlayers) {
      for (const int option : naive.options(form, player))
        days = std::max(days, height(option) + 1);
    }
    return days;
  }

  void expect_as_defined(const std::vector<Sample>& samples, int sums) {
    for (const auto& [game, form] : samples) {
      ASSERT_EQ(naive.form_of(game), naive.canonical(form)) << game;
      ASSERT_EQ(naive.form_of(-game), naive.canonical(naive.negative(form))) << game;
      ASSERT_EQ(game.birthday(), height(naive.canonical(form))) << game;
      ASSERT_EQ(game.outcome(), outcome_of(naive.wins_moving_first(Player::kLeft, form),
                                           naive.wins_moving_first(Player::kRight, form)));
      for (int i = 0; i < 10; ++i) {
        const Sample other = any_of(samples);
        ASSERT_EQ(game <= other.game, naive.leq(form, other.form)) << game << " " << other.game;
        ASSERT_EQ(game == other.game, naive.equal(form, other.form)) << game << " " << other.game;
      }
    }
    for (int i = 0; i < sums; ++i)
      expect_sum_as_defined(any_of(samples).game, any_of(samples).game);
  }

  void expect_sum_as_defined(Game g, Game h) {
    ASSERT_EQ(naive.form_of(g + h), naive.sum(naive.form_of(g), naive.form_of(h)))
        << g << " + " << h;
  }

  // Made option by option, as adding x would only move the offset.
  Game rebuilt(Game game, const Dyadic& x) {
    if (game.is_number()) return store.number(game.left_stop() + x);
    PerPlayer<std::vector<Game>> options;
    for (const Player player : kPlayers) {
      for (const Game option : game.options(player)) options[player].push_back(rebuilt(option, x));
    }
    return store.game(options.left, options.right);
  }
};

TEST_F(Values, TheFormsBornByDayTwoHave22Values) {
  const std::vector<Game> day_one{store.zero(), store.number(1), store.number(-1), store.nimber(1)};
  const auto subset = [&](unsigned bits) {
    std::vector<Game> games;
    for (unsigned i = 0; i < 4; ++i) {
      if ((bits >> i & 1) != 0) games.push_back(day_one[i]);
    }
    return games;
  };
  std::unordered_set<Game> values;
  for (unsigned form = 0; form < 256; ++form) {
    values.insert(store.game(subset(form % 16), subset(form / 16)));
  }
  EXPECT_EQ(values.size(), 22);
}

TEST_F(Values, MixedGamesAreAsDefined) { expect_as_defined(mixed(400), 300); }

TEST_F(Values, DicoticGamesAreAsDefined) { expect_as_defined(dicotic(400), 200); }

TEST_F(Values, NumbersTooFineForFixedPointAreAsDefined) {
  expect_as_defined(grow({"0", "*", "1/32768", "1/65536", "-1/65536", "1/131072", "3/131072",
                          "1/65536*", "-1/131072^", "1/262144"},
                         2, 150),
                    20);
}

TEST_F(Values, LargeAndFineOffsetsOnlyTranslate) {
  const std::vector<Sample> samples = mixed(60);
  const std::vector<Dyadic> shifts = awkward_numbers();
  for (const Dyadic& x : shifts) {
    for (int i = 0; i < 12; ++i) {
      const Game g = any_of(samples).game;
      const Game h = any_of(samples).game;
      const Dyadic y = any_of(shifts);
      const Game moved = rebuilt(g, x);
      ASSERT_EQ(moved, g + x);
      ASSERT_EQ(moved <=> rebuilt(h, x), g <=> h);
      ASSERT_EQ(moved + rebuilt(h, y), rebuilt(g + h, x + y));
      ASSERT_EQ(-moved, rebuilt(-g, -x));
      ASSERT_EQ(moved.right_stop(), g.right_stop() + x);
      ASSERT_EQ(moved.mean(), g.mean() + x);
    }
  }
}

TEST_F(Values, TwoNumbersMakeTheSimplestNumberOrASwitch) {
  const std::vector<Dyadic> numbers = awkward_numbers();
  for (const Dyadic& x : numbers) {
    const std::array left{store.number(x)};
    ASSERT_EQ(store.game(left, {}).as_number(), x < 0 ? 0 : x.floor() + 1);
    for (const Dyadic& y : numbers) {
      const Game game = store.game(left, std::array{store.number(y)});
      if (x < y) {
        ASSERT_EQ(game.as_number(), Dyadic::simplest_between(x, y));
        // With stars, the ends themselves fit.
        const Game closed =
            store.game(std::array{store.nimber(1) + x}, std::array{store.nimber(1) + y});
        ASSERT_EQ(closed.as_number(), std::min({x, y, game.left_stop()}, [](auto& a, auto& b) {
                    return a.birthday() < b.birthday();
                  }));
      } else {
        ASSERT_EQ(game.temperature(), (x - y).scaled(-1));
        ASSERT_EQ(game + game, store.number(x + y));
      }
    }
  }
}

TEST_F(Values, UpsAndStarsHaveTheFormsOfTheirSumsAndOneRepresentation) {
  std::vector<int> nimbers;
  for (int n = 0; n < 6; ++n) nimbers.push_back(naive.form(nimbers, nimbers));
  const int up = naive.form({nimbers[0]}, {nimbers[1]});
  std::vector<Sample> all;
  for (const int sign : {1, -1}) {
    int ups = nimbers[0];
    for (int count = 0; count < 5;
         ++count, ups = naive.sum(ups, sign > 0 ? up : naive.negative(up))) {
      for (std::uint64_t n = 0; n < nimbers.size(); ++n) {
        const Game game = store.number_up_star({0, std::int64_t{sign} * count, n});
        all.push_back({game, naive.sum(ups, nimbers[n])});
        ASSERT_EQ(naive.form_of(game), all.back().form) << game;
        ASSERT_EQ(rebuilt(game, Dyadic(-3, 1)), game + Dyadic(-3, 1));
        ASSERT_EQ(game.birthday(), height(all.back().form)) << game;
      }
    }
  }
  for (const Sample& g : all) {
    for (const Sample& h : all) {
      ASSERT_EQ(g.game <= h.game, naive.leq(g.form, h.form)) << g.game << " " << h.game;
      ASSERT_EQ(naive.form_of(store.game(std::array{g.game}, std::array{h.game})),
                naive.canonical(naive.form({g.form}, {h.form})));
    }
  }
}

// Past its star bound a nimber is replaced in comparisons, and from *16 its moves may be ignored.
TEST_F(Values, LargeNimbersAreAsDefined) {
  for (const Sample& sample :
       grow({"0", "0", "*", "*2", "*3", "^", "v*", "1", "-1", "Tiny(1)", "^<2>"}, 2, 40)) {
    for (std::uint64_t n = 2; n < 20; ++n) {
      const Game star = store.nimber(n);
      ASSERT_EQ(sample.game <= star, naive.leq(sample.form, naive.form_of(star))) << sample.game;
      ASSERT_EQ(star <= sample.game, naive.leq(naive.form_of(star), sample.form)) << sample.game;
    }
    expect_sum_as_defined(sample.game, store.nimber(16 + below(2)));
  }
}

TEST_F(Values, AreAnOrderedGroup) {
  const std::vector<Sample> samples = mixed(100);
  for (int i = 0; i < 1500; ++i) {
    const Game g = any_of(samples).game;
    const Game h = any_of(samples).game;
    const Game k = any_of(samples).game;
    ASSERT_EQ((g + h) + k, g + (k + h));
    ASSERT_EQ((g + h) - h, g);
    ASSERT_EQ(-(g + h), -g - h);
    ASSERT_EQ(g + k <=> h + k, g <=> h);
    ASSERT_EQ(-h <=> -g, g <=> h);
    ASSERT_TRUE(!(g <= h && h <= k) || g <= k);
    ASSERT_EQ(g <= h && h <= g, g == h);
  }
}

TEST_F(Values, MayBeFarDeeperThanTheStack) {
  constexpr int kDepth = 50'000;

  const Game star = store.nimber(1);
  Game chain = star;
  for (int i = 1; i <= kDepth; ++i)
    chain = store.game(std::array{store.number(i)}, std::array{chain});
  EXPECT_EQ(chain.birthday(), kDepth + 1);
  EXPECT_EQ(-(-chain), chain);
  EXPECT_EQ((chain + star).outcome(), Outcome::kLeft);
}

TEST_F(Values, OfTwoStoresDoNotMix) {
  GameStore other;
  EXPECT_THROW(store.nimber(1) + other.nimber(1), Error);
}

using ValuesThreads = WithGames;

TEST_F(ValuesThreads, AreTheSameFromManyThreadsWithTinyCaches) {
  const std::vector<Sample> samples = mixed(25);
  std::vector<std::string> sums;
  std::vector<Game> expected;
  for (int i = 0; i < 200; ++i) {
    sums.push_back(to_string(any_of(samples).game) + " + " + to_string(any_of(samples).game) +
                   " + 20000");
    expected.push_back(read(sums.back()));
  }
  GameStore shared(4 << 20);
  std::array<std::vector<Game>, 8> found;
  {
    std::vector<std::jthread> threads;
    for (std::vector<Game>& games : found) {
      threads.emplace_back([&] {
        for (const std::string& sum : sums) games.push_back(parse_game(shared, sum));
        for (const Game game : games) static_cast<void>(game.temperature());
      });
    }
  }
  for (const std::vector<Game>& games : found) EXPECT_EQ(games, found[0]);
  for (std::size_t i = 0; i < sums.size(); ++i) {
    ASSERT_EQ(to_string(found[0][i]), to_string(expected[i]));
    ASSERT_EQ(found[0][i].temperature(), expected[i].temperature());
  }
}

TEST(Budget, StopsEndlessWorkAndLeavesTheStoreUsable) {
  const std::string endless = "^1000000000000 + {1|0}";
  GameStore small(2 << 20);
  EXPECT_EQ(limit_met([&] { parse_game(small, endless); }), Kind::kMemory);
  EXPECT_LE(small.budget().memory_used(), small.budget().memory_limit());

  GameStore store;
  store.budget().start(1e-9);
  EXPECT_EQ(limit_met([&] { parse_game(store, endless); }), Kind::kTime);
  store.budget().start();
  store.budget().interrupt();
  EXPECT_THROW(parse_game(store, endless), Interrupted);
  store.budget().start();
  EXPECT_EQ(to_string(parse_game(store, "^1000 + {1|0}")), "{1^1000|^1000}");
}

TEST(Budget, KeepsRoomForWhatIsNeeded) {
  Budget budget(900);
  EXPECT_TRUE(budget.try_charge_spare(500));
  EXPECT_FALSE(budget.try_charge_spare(400));
  budget.charge(400);
  EXPECT_EQ(limit_met([&] { budget.charge(1); }), Kind::kMemory);
  EXPECT_EQ(limit_met([&] { budget.charge(SIZE_MAX); }), Kind::kMemory);
  budget.refund(900);
  EXPECT_EQ(budget.memory_used(), 0);
}

int descend(Budget& budget, int depth) {
  if (depth == 0) throw InputError("the bottom");
  return 1 + internal::recurse(budget, [&] { return descend(budget, depth - 1); });
}

TEST(Recursion, CarriesErrorsUpThroughNewStacksAndRefundsThem) {
  Budget budget(std::size_t{1} << 30);
  EXPECT_THROW(descend(budget, 200'000), InputError);
  EXPECT_EQ(budget.memory_used(), 0);
  Budget small(1 << 20);
  EXPECT_EQ(limit_met([&] { descend(small, 100'000'000); }), Kind::kMemory);
}

}  // namespace
}  // namespace sente::test
