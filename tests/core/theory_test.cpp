// Each topic of the theory of short games, against its definition and its laws.
#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <unordered_map>

#include "core/samples.h"
#include "sente/cooling.h"
#include "sente/explain.h"
#include "sente/form.h"
#include "sente/infinitesimals.h"
#include "sente/order.h"
#include "sente/products.h"
#include "sente/signs.h"
#include "sente/thermograph.h"

namespace sente::test {
namespace {

using enum Player;

class Theory : public WithGames {
 protected:
  // {left(GL) | right(GR)}.
  template <class Map>
  Game mapped(Game game, Map map) {
    PerPlayer<std::vector<Game>> options;
    for (const Player player : kPlayers) {
      for (const Game option : game.options(player)) options[player].push_back(map(option, player));
    }
    return store.game(options.left, options.right);
  }

  // Each wall in steps of 1/kSteps, found point by point.
  static constexpr int kStepBits = 6;
  static constexpr int kPoints = 4 << kStepBits;
  const PerPlayer<std::vector<Dyadic>>& sampled_walls(Game game) {
    if (walls_.contains(game)) return walls_[game];
    PerPlayer<std::vector<Dyadic>> walls;
    for (int i = 0; i < kPoints; ++i) {
      PerPlayer<Dyadic> at{game.left_stop(), game.left_stop()};
      if (i > 0 && walls.left.back() == walls.right.back()) {
        at = {walls.left.back(), walls.left.back()};
      } else if (!game.is_number()) {
        at = {-100, 100};
        for (const Game g : game.options(kLeft))
          at.left = std::max(at.left, sampled_walls(g).right[i] - Dyadic(i, kStepBits));
        for (const Game g : game.options(kRight))
          at.right = std::min(at.right, sampled_walls(g).left[i] + Dyadic(i, kStepBits));
      }
      for (const Player player : kPlayers) walls[player].push_back(at[player]);
    }
    return walls_[game] = walls;
  }

  Game heated(Game game, Game t) {
    if (game.is_number()) return game;
    return mapped(game,
                  [&](Game g, Player player) { return heated(g, t) + (player == kLeft ? t : -t); });
  }

  Game ordinal(Game base, Game branch) {
    PerPlayer<std::vector<Game>> options{base.options(kLeft), base.options(kRight)};
    for (const Player player : kPlayers) {
      for (const Game option : branch.options(player))
        options[player].push_back(ordinal(base, option));
    }
    return store.game(options.left, options.right);
  }

  // Conway's definition.
  Game conway(Game x, Game y) {
    const std::pair key{to_string(x), to_string(y)};
    if (products_.contains(key)) return products_.at(key);
    PerPlayer<std::vector<Game>> options;
    for (const Player p : kPlayers) {
      for (const Player q : kPlayers) {
        for (const Game a : x.options(p)) {
          for (const Game b : y.options(q)) {
            options[p == q ? kLeft : kRight].push_back(conway(a, y) + conway(x, b) - conway(a, b));
          }
        }
      }
    }
    return products_.emplace(key, store.game(options.left, options.right)).first->second;
  }

  Form form_of(int id) {
    PerPlayer<std::vector<Form>> options;
    for (const Player player : kPlayers) {
      for (const int option : naive.options(id, player)) options[player].push_back(form_of(option));
    }
    return forms.form(options.left, options.right);
  }

  // Plays out the sum, move by move.
  bool wins_misere(Player player, int g, int h) {
    const std::vector<int> in_g = naive.options(g, player);
    const std::vector<int> in_h = naive.options(h, player);
    return (in_g.empty() && in_h.empty()) ||
           std::ranges::any_of(in_g,
                               [&](int to) { return !wins_misere(opponent(player), to, h); }) ||
           std::ranges::any_of(in_h, [&](int to) { return !wins_misere(opponent(player), g, to); });
  }

  FormStore forms{store};

 private:
  std::unordered_map<Game, PerPlayer<std::vector<Dyadic>>> walls_;
  std::map<std::pair<std::string, std::string>, Game> products_;
};

TEST_F(Theory, ThermographsAreAsDefinedAndTraceTheStopsOfTheCooledGame) {
  for (const auto& [game, form] : mixed(120)) {
    const Thermograph graph(game);
    const PerPlayer<std::vector<Dyadic>>& walls = sampled_walls(game);
    for (int i = 0; i < kPoints; ++i) {
      const Dyadic t(i, kStepBits);
      ASSERT_EQ(graph.wall_at(kLeft, t), walls.left[i]) << game << " at " << t;
      ASSERT_EQ(graph.wall_at(kRight, t), walls.right[i]) << game << " at " << t;
      ASSERT_EQ(t >= game.temperature(), walls.left[i] == walls.right[i]) << game << " at " << t;
      if (i % 24 != 0) continue;
      ASSERT_EQ(cool(game, t).left_stop(), walls.left[i]) << game << " at " << t;
      ASSERT_EQ(cool(game, t).right_stop(), walls.right[i]) << game << " at " << t;
    }
    ASSERT_EQ(game.mean(), walls.left.back());
    ASSERT_EQ(graph.mean(), game.mean());
  }
}

TEST_F(Theory, CoolingAndMeansAreAdditive) {
  const std::vector<Sample> samples = mixed(100);
  for (int i = 0; i < 1000; ++i) {
    const Game g = any_of(samples).game;
    const Game h = any_of(samples).game;
    const Dyadic t(static_cast<int>(below(24)) - 3, 3);
    ASSERT_EQ(cool(g + h, t), cool(g, t) + cool(h, t)) << g << " " << h << " " << t;
    ASSERT_EQ((g + h).mean(), g.mean() + h.mean());
    ASSERT_LE((g + h).temperature(), std::max(g.temperature(), h.temperature()));
    ASSERT_TRUE(is_infinitesimal(freeze(g) - g.mean())) << g;
  }
}

TEST_F(Theory, HeatingIsAsDefined) {
  for (const auto& [game, form] : mixed(60)) {
    for (const char* t : {"1", "1/4", "1*", "-1/2", "*"}) {
      ASSERT_EQ(heat(game, read(t)), heated(game, read(t))) << game << " by " << t;
    }
  }
}

TEST_F(Theory, NortonProductsAreAdditiveForPositiveUnits) {
  const std::vector<Sample> samples = grow({"0", "1", "-1", "1/2", "-3/4", "*", "^", "2"}, 1, 60);
  for (const char* text : {"^", "^^*", "1", "2", "1/2", "1*", "{2|1}", "Tiny(1)"}) {
    const Game unit = read(text);
    for (int i = 0; i < 25; ++i) {
      const Game g = any_of(samples).game;
      const Game h = any_of(samples).game;
      ASSERT_EQ(norton(g + h, unit), norton(g, unit) + norton(h, unit))
          << g << " " << h << " " << unit;
    }
  }
}

TEST_F(Theory, MultiplesAreRepeatedSums) {
  for (const auto& [game, form] : mixed(10)) {
    Game sum = store.zero();
    for (int n = 0; n < 7; ++n, sum = sum + game) {
      ASSERT_EQ(multiple(n, game), sum);
      ASSERT_EQ(multiple(-n, game), -sum);
    }
  }
}

TEST_F(Theory, ProductsOfNumbersAndOfNimbersAreConways) {
  std::vector<Game> numbers;
  for (int day = 0; day <= 4; ++day) {
    for (const Dyadic& x : numbers_born_on(day)) numbers.push_back(store.number(x));
  }
  std::vector<Game> nimbers;
  for (int n = 0; n < 18; ++n) nimbers.push_back(store.nimber(n));
  for (const std::vector<Game>& games : {numbers, nimbers}) {
    for (const Game x : games) {
      for (const Game y : games) {
        ASSERT_EQ(product(x, y), conway(x, y)) << x << " " << y;
        if (y.birthday() > 6) continue;
        ASSERT_EQ(ordinal_sum(x, y), ordinal(x, y)) << x << " " << y;
      }
    }
  }
}

TEST(NimProduct, MakesAFieldOfSixtyFourBits) {
  std::mt19937_64 random(1976);
  for (int i = 0; i < 200; ++i) {
    const std::uint64_t a = random() | 1;
    const std::uint64_t b = random();
    const std::uint64_t c = random();
    ASSERT_EQ(nim_product(a, b ^ c), nim_product(b, a) ^ nim_product(c, a));
    ASSERT_EQ(nim_product(a, nim_product(b, c)), nim_product(nim_product(a, b), c));
    ASSERT_EQ(nim_product(a, nim_inverse(a)), 1);
  }
}

TEST_F(Theory, OrdinalSumsAreAsDefined) {
  const std::vector<Sample> samples = mixed(20);
  for (int i = 0; i < 500; ++i) {
    const Game g = any_of(samples).game;
    const Game h = any_of(samples).game;
    ASSERT_EQ(ordinal_sum(g, h), ordinal(g, h)) << g << " " << h;
  }
}

TEST_F(Theory, AtomicWeightsAreAdditiveAndCountUps) {
  const std::vector<Sample> samples = dicotic(150);
  const Game remote = store.nimber(32);
  const Game up = read("^");
  for (const auto& [g, form] : samples) {
    const Game h = any_of(samples).game;
    ASSERT_EQ(atomic_weight(g + h), atomic_weight(g) + atomic_weight(h)) << g << " " << h;
    const Game error = g - norton(atomic_weight(g), up);
    ASSERT_TRUE(remote - up < error && error < remote + up) << g;
  }
}

TEST_F(Theory, ReducedFormsIgnoreInfinitesimalsAndCannotBeReducedFurther) {
  const std::vector<Sample> small = grow({"0", "*", "^", "*2"}, 1, 20);
  const auto nearly_no_better = [](Player player, Game g, Game h) {
    return (player == kLeft ? h - g : g - h).right_stop() >= 0;
  };
  const std::vector<Sample> samples = mixed(150);
  for (const Sample& sample : samples) {
    const Game game = sample.game + any_of(samples).game;
    const Game simple = reduced(game);
    ASSERT_TRUE(is_infinitesimal(game - simple)) << game;
    ASSERT_EQ(reduced(game + any_of(small).game + read("Tiny(1)")), simple) << game;
    if (simple.is_number()) continue;
    ASSERT_GT(simple.left_stop(), simple.right_stop());
    for (const Player player : kPlayers) {
      for (const Game option : simple.options(player)) {
        ASSERT_EQ(reduced(option), option) << game;
        for (const Game other : simple.options(player)) {
          ASSERT_EQ(nearly_no_better(player, option, other), option == other) << game;
        }
        for (const Game reply : option.options(opponent(player))) {
          ASSERT_FALSE(nearly_no_better(player, reply, simple)) << game;
        }
      }
    }
  }
}

TEST_F(Theory, EachDayHasItsValues) {
  const std::array<std::size_t, 4> counts{1, 4, 22, 1474};
  for (int day = 0; day < 4; ++day) {
    const std::vector<Game> values = born_by(store, day);
    EXPECT_EQ(values.size(), counts[day]);
    for (const Game value : values) ASSERT_LE(value.birthday(), day);
  }
  EXPECT_EQ(limit_met([&] { born_by(store, 4); }), LimitError::Kind::kSize);
}

TEST_F(Theory, CoversAreAsDefined) {
  std::vector<Game> games;
  for (const Sample& sample : mixed(25)) games.push_back(sample.game);
  std::vector<std::pair<std::size_t, std::size_t>> expected;
  for (std::size_t i = 0; i < games.size(); ++i) {
    for (std::size_t j = 0; j < games.size(); ++j) {
      const auto between = [&](Game g) { return games[i] < g && g < games[j]; };
      if (games[i] < games[j] && std::ranges::none_of(games, between)) expected.emplace_back(i, j);
    }
  }
  EXPECT_EQ(covers(games), expected);
}

TEST_F(Theory, FormsKeepTheirTrees) {
  const std::vector<Sample> samples = grow({"0", "1", "-1", "*"}, 2, 40);
  for (const Sample& g : samples) {
    const Form form = form_of(g.form);
    ASSERT_EQ(form.value(), g.game);
    ASSERT_EQ(form.is_canonical(), g.form == naive.canonical(g.form));
    ASSERT_EQ(identical(form, forms.canonical(g.game)), form.is_canonical());
    ASSERT_TRUE(identical(-form, form_of(naive.negative(g.form))));
    ASSERT_EQ(read(to_string(form)), g.game);
    for (int i = 0; i < 5; ++i) {
      const Sample h = any_of(samples);
      const Form sum = form + form_of(h.form);
      ASSERT_EQ(identical(form, form_of(h.form)), g.form == h.form);
      ASSERT_TRUE(identical(sum, form_of(h.form) + form));
      const Form spelt = forms.form(sum.options(kLeft), sum.options(kRight));
      ASSERT_TRUE(identical(sum, spelt));
      ASSERT_EQ(sum.is_canonical(), spelt.is_canonical());
      ASSERT_EQ(sum.misere_outcome(), outcome_of(wins_misere(kLeft, g.form, h.form),
                                                 wins_misere(kRight, g.form, h.form)));
    }
  }
}

TEST_F(Theory, EveryStepOfAnExplanationIsTrueAndTheyEndAtTheCanonicalForm) {
  const std::vector<Sample> samples = mixed(40);
  std::set<Simplification::Rule> rules;
  for (int i = 0; i < 1000; ++i) {
    PerPlayer<std::vector<Game>> options;
    for (std::size_t n = below(7); n > 0; --n)
      options[kPlayers[below(2)]].push_back(any_of(samples).game);
    const Game value = store.game(options.left, options.right);
    PerPlayer<std::vector<Game>> replayed = options;
    for (const auto& [rule, player, option, because, replacements] : simplify(store, options)) {
      rules.insert(rule);
      std::vector<Game>& side = replayed[player];
      ASSERT_NE(std::ranges::find(side, option), side.end());
      side.erase(std::ranges::find(side, option));
      const bool dominated = rule == Simplification::Rule::kDominated;
      ASSERT_GT(std::ranges::count(dominated ? side : option.options(opponent(player)), because),
                0);
      const Game gain = dominated ? because - option : value - because;
      ASSERT_GE(player == kLeft ? gain : -gain, store.zero());
      side.insert(side.end(), replacements.begin(), replacements.end());
      ASSERT_EQ(store.game(replayed.left, replayed.right), value);
    }
    for (const Player player : kPlayers) {
      ASSERT_EQ(distinct(replayed[player]), distinct(options[player]));
      ASSERT_TRUE(value.is_number() ||
                  distinct(options[player]) == distinct(value.options(player)));
    }
  }
  EXPECT_EQ(rules.size(), 2);
}

TEST_F(Theory, AComparisonIsExplainedByOneWinOrAnAnswerToEveryMove) {
  const std::vector<Sample> samples = mixed(40);
  for (int i = 0; i < 500; ++i) {
    const Game g = any_of(samples).game;
    const Game h = any_of(samples).game;
    const std::vector<std::string> lines =
        explain_difference(forms.canonical(g), forms.canonical(h), kRight);
    const std::size_t moves = g.options(kRight).size() + (g == -h ? 0 : h.options(kLeft).size());
    ASSERT_EQ(lines[0].find(" holds: ") != std::string::npos, g >= h);
    ASSERT_EQ(lines.size(), 1 + (g >= h ? std::max<std::size_t>(moves, 1) : 1)) << g << " " << h;
  }
}

}  // namespace
}  // namespace sente::test
