// Embeddings, uptimal expansions, the product of forms, and transfinite games.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/samples.h"
#include "sente/calculator.h"
#include "sente/embedding.h"
#include "sente/form.h"
#include "sente/transfinite.h"
#include "sente/uptimal.h"

namespace sente::test {
namespace {

using Foundations = WithGames;

TEST_F(Foundations, AnEmbeddingHasJustTheGivenOrder) {
  for (int round = 0; round < 40; ++round) {
    // Random sets under inclusion, of which only the pairs one apart are given.
    std::vector<unsigned> sets(16);
    for (unsigned i = 0; i < sets.size(); ++i) sets[i] = i;
    std::ranges::shuffle(sets, random);
    const unsigned ignored = below(16);
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t i = 0; i < sets.size(); ++i) {
      for (std::size_t j = 0; j < sets.size(); ++j) {
        const unsigned added = sets[j] ^ sets[i];
        if (sets[i] < sets[j] && std::has_single_bit(added) && (added & ignored) == 0)
          pairs.emplace_back(i, j);
      }
    }
    const std::vector<Game> games = embed(store, sets.size(), pairs);
    for (std::size_t i = 0; i < sets.size(); ++i) {
      for (std::size_t j = 0; j < sets.size(); ++j) {
        ASSERT_EQ(games[i] <= games[j],
                  (sets[i] & ~sets[j]) == 0 && ((sets[i] ^ sets[j]) & ignored) == 0);
      }
    }
  }
}

TEST_F(Foundations, EveryUptimalComesBackFromItsValue) {
  for (int round = 0; round < 300; ++round) {
    UptimalExpansion given{Dyadic(static_cast<std::int64_t>(below(5)) - 2, 1), {}, below(4)};
    for (std::size_t count = below(5); count > 0; --count)
      given.digits.push_back(static_cast<std::int64_t>(below(7)) - 3);
    while (!given.digits.empty() && given.digits.back() == 0) given.digits.pop_back();
    const Game game = uptimal(store, given);
    const std::optional<UptimalExpansion> found = uptimal_expansion(game);
    ASSERT_TRUE(found.has_value()) << to_string(given);
    ASSERT_EQ(to_string(*found), to_string(given));
    ASSERT_EQ(read("uptimal('" + to_string(given) + "')"), game);
  }
}

// From the definition, with no short cuts.
Game plain_product(Form g, Form h) {
  PerPlayer<std::vector<Game>> options;
  for (const Player p : kPlayers) {
    for (const Player q : kPlayers) {
      for (const Form a : g.options(p)) {
        for (const Form b : h.options(q)) {
          (p == q ? options.left : options.right)
              .push_back(plain_product(a, h) + plain_product(g, b) - plain_product(a, b));
        }
      }
    }
  }
  return g.value().store().game(options.left, options.right);
}

TEST_F(Foundations, TheProductOfFormsFollowsItsDefinitionAndDistributes) {
  FormStore forms(store);
  std::vector<Form> all;
  for (const char* text : {"0", "1", "-2", "1/2", "*", "*2", "^"})
    all.push_back(forms.canonical(read(text)));
  const std::vector<Form> leaves(all.begin(), all.begin() + 5);
  for (int i = 0; i < 12; ++i)
    all.push_back(forms.form(std::array{any_of(leaves)}, std::array{any_of(leaves)}));
  for (int round = 0; round < 60; ++round) {
    const Form g = any_of(all);
    const Form h = any_of(all);
    const Form k = any_of(leaves);
    ASSERT_EQ(conway_product(g, h), plain_product(g, h)) << to_string(g) << " by " << to_string(h);
    ASSERT_EQ(conway_product(g, h + k), conway_product(g, h) + conway_product(g, k));
  }
}

// Hot games with ω among their leaves are ordered as they are with a large integer in its place, as
// long as no simplicity rule chooses between the two.
TEST_F(Foundations, TransfiniteGamesActAsShortOnesWithALargeNumber) {
  Calculator calculator(store);
  const std::vector<std::string> leaves{"0", "1", "-1/2", "*", "^", "w", "-w", "w+*", "w-1"};
  const auto hot = [&](const std::string& a, const std::string& b) {
    return "{" + a + "|" + b + "}";
  };
  const auto any = [&] {
    const auto small = [&] {
      return any_of(std::vector<std::string>(leaves.begin(), leaves.begin() + 5));
    };
    const std::string threat = hot(small(), small() + "-w");
    return any_of(std::vector<std::string>{any_of(leaves), threat,
                                           hot("w+" + small(), threat + "," + small()),
                                           "Tiny(w+" + small() + ")", "-" + threat});
  };
  const auto ask = [&](const std::string& w, const std::string& line) {
    return calculator.evaluate("w = " + w + "; " + line).value();
  };
  int transfinite = 0;
  for (int round = 0; round < 60; ++round) {
    const std::string g = "(" + any() + ") + (" + any() + ")";
    const std::string h = "(" + any() + ")";
    const std::string line = "[compare(" + g + "," + h + "), outcome(" + g + "+" + h + "), " + g +
                             "+" + h + "-" + h + "==" + g + "]";
    ASSERT_EQ(to_string(ask("ω", line)), to_string(ask("1024", line))) << line;
    ASSERT_EQ(to_string(ask("ω", "outcome(" + g + " + *ω)")),
              to_string(ask("1024", "outcome(" + g + " + *64)")))
        << g;
    const Answer value = ask("ω", g + (round % 4 == 0 ? " + *(2ω+1)" : ""));
    transfinite += value.transfinite() != nullptr ? 1 : 0;
    for (const Notation notation :
         {Notation::kStandard, Notation::kShared, Notation::kBraces, Notation::kLatex}) {
      ASSERT_EQ(to_string(ask("0", to_string(value, notation))), to_string(value))
          << to_string(value, notation);
    }
  }
  EXPECT_GT(transfinite, 25);
}

}  // namespace
}  // namespace sente::test
