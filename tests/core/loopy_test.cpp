// Loopy values, against published answers and against plain play on graphs.
#include "sente/loopy.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "core/samples.h"
#include "sente/calculator.h"
#include "sente/warning.h"
#include "support/reference.h"

namespace sente::test {
namespace {

// A game on a graph, which starts at node 0.
struct PlainNode {
  std::vector<std::size_t> left;
  std::vector<std::size_t> right;

  auto& operator[](Player player) { return player == Player::kLeft ? left : right; }
  const auto& operator[](Player player) const { return player == Player::kLeft ? left : right; }
};
using PlainGraph = std::vector<PlainNode>;

PlainGraph plain_negative(PlainGraph graph) {
  for (auto& node : graph) std::swap(node.left, node.right);
  return graph;
}

PlainGraph plain_sum(const PlainGraph& g, const PlainGraph& h) {
  PlainGraph sum(g.size() * h.size());
  for (std::size_t i = 0; i < sum.size(); ++i) {
    for (const Player player : kPlayers) {
      for (const std::size_t to : g[i / h.size()][player])
        sum[i][player].push_back(to * h.size() + i % h.size());
      for (const std::size_t to : h[i % h.size()][player])
        sum[i][player].push_back(i - i % h.size() + to);
    }
  }
  return sum;
}

// By retrograde analysis, for each player who may start.
std::array<std::optional<Player>, 2> plain_winners(const PlainGraph& graph) {
  std::vector<PerPlayer<std::optional<Player>>> winners(graph.size());
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t i = graph.size(); i-- > 0;) {
      for (const Player mover : kPlayers) {
        if (winners[i][mover]) continue;
        bool all_lose = true;
        for (const std::size_t to : graph[i][mover]) {
          if (winners[to][opponent(mover)] == mover) winners[i][mover] = mover;
          all_lose &= winners[to][opponent(mover)] == opponent(mover);
        }
        if (all_lose) winners[i][mover] = opponent(mover);
        changed |= winners[i][mover].has_value();
      }
    }
  }
  return {winners[0].left, winners[0].right};
}

// Whether Left, moving second in H - G, can win or else keep play from settling in G (for onsides)
// or in H (for offsides). It is the textbook nest of fixed points.
bool plain_side_at_most(const PlainGraph& g, const PlainGraph& h, Player favoured) {
  using States = std::vector<std::array<bool, 2>>;
  States safe(g.size() * h.size(), {true, true});
  for (;;) {
    States good(safe.size(), {false, false});
    for (States before; before != good;) {
      before = good;
      for (std::size_t i = 0; i < safe.size(); ++i) {
        for (const int side : {0, 1}) {
          const Player mover = kPlayers[side];
          std::vector<bool> results;
          for (const std::size_t to : g[i / h.size()][opponent(mover)]) {
            results.push_back(
                (favoured == Player::kLeft ? good : safe)[to * h.size() + i % h.size()][1 - side]);
          }
          for (const std::size_t to : h[i % h.size()][mover]) {
            results.push_back(
                (favoured == Player::kLeft ? safe : good)[i - i % h.size() + to][1 - side]);
          }
          const auto wins = std::count(results.begin(), results.end(), true);
          good[i][side] = mover == Player::kLeft ? wins > 0 : wins == std::ssize(results);
        }
      }
    }
    if (good == safe) return safe[0][1];
    safe = good;
  }
}

class Loopy : public WithGames {
 protected:
  std::string reply(const std::string& line) {
    try {
      return to_string(calculator.evaluate(line).value());
    } catch (const InputError& error) {
      return std::string("input: ") + error.what();
    }
  }

  void expect_results(const std::vector<Row>& rows) {
    for (const Row& row : rows) {
      const std::string& expression = row.at("expression");
      const std::string text = reply(expression);
      if (text == row.at("result")) continue;
      EXPECT_EQ(reply("(" + expression + ") == (" + row.at("result") + ")"), "true")
          << expression << " gave " << text;
      EXPECT_EQ(reply("(" + text + ") == (" + row.at("result") + ")"), "true") << text;
    }
  }

  // Most moves lead on to later nodes, as graphs with many cycles are nearly all on, off or dud.
  PlainGraph any_graph(std::size_t most_nodes) {
    PlainGraph graph(2 + below(most_nodes - 1));
    for (std::size_t i = 0; i + 1 < graph.size(); ++i) {
      for (const Player player : kPlayers) {
        for (std::size_t count = below(8) == 0 ? 0 : 1 + below(2); count > 0; --count) {
          graph[i][player].push_back(below(5) == 0 ? below(i + 1)
                                                   : i + 1 + below(graph.size() - i - 1));
        }
      }
    }
    return graph;
  }

  static LoopyGame value_in(GameStore& games, const PlainGraph& plain) {
    LoopyGraph graph(games);
    for (std::size_t i = 0; i < plain.size(); ++i) graph.add_node();
    for (std::size_t i = 0; i < plain.size(); ++i) {
      for (const Player player : kPlayers) {
        for (const std::size_t to : plain[i][player]) graph.add_move(i, player, to);
      }
    }
    return graph.value(0);
  }
  LoopyGame value(const PlainGraph& plain) { return value_in(store, plain); }

  // Bach's carousel, whose sides are no stoppers.
  static PlainGraph carousel() {
    return {{{7, 1}, {7}}, {{5}, {5, 2}}, {{6, 3}, {6}}, {{4}, {4, 0}},
            {{5}, {5}},    {{7}, {}},     {{7}, {7}},    {}};
  }

  Calculator calculator{store};
};

TEST_F(Loopy, AgreesWithCgsuite) { expect_results(data_rows("reference/loopy.tsv")); }

TEST_F(Loopy, AgreesWithAllTheReferenceAnswers) {
  SENTE_REFERENCE_OR_SKIP(rows, "loopy.tsv");
  expect_results(rows);
}

TEST_F(Loopy, OrderIsThatOfThePlainDifference) {
  int stoppers = 0;
  int comparable = 0;
  for (int i = 0; i < 500; ++i) {
    const PlainGraph g = i % 50 == 0 ? carousel() : any_graph(8);
    const PlainGraph h = any_graph(8);
    const LoopyGame a = value(g);
    const LoopyGame b = value(h);
    const bool at_most =
        plain_side_at_most(g, h, Player::kLeft) && plain_side_at_most(g, h, Player::kRight);
    const bool at_least =
        plain_side_at_most(h, g, Player::kLeft) && plain_side_at_most(h, g, Player::kRight);
    ASSERT_EQ(a <= b, at_most) << to_string(a) << " and " << to_string(b);
    ASSERT_EQ(a >= b, at_least) << to_string(a) << " and " << to_string(b);
    ASSERT_EQ(a == b, at_most && at_least) << to_string(a) << " and " << to_string(b);
    comparable += at_most ? 1 : 0;
    if (!a.is_stopper() || !b.is_stopper()) continue;
    stoppers += a.as_short() ? 0 : 1;
    ASSERT_EQ(a <= b, plain_winners(plain_sum(h, plain_negative(g)))[1] != Player::kRight);
  }
  EXPECT_GT(stoppers, 30);
  EXPECT_GT(comparable, 70);
}

TEST_F(Loopy, SumsAreWonAsThePlainSumsAre) {
  int draws = 0;
  for (int i = 0; i < 400; ++i) {
    const PlainGraph g = i % 100 == 0 ? carousel() : any_graph(7);
    const PlainGraph h = any_graph(6);
    const PlainGraph k = any_graph(4);
    const LoopyGame difference = value(g) - value(h);
    const PlainGraph plain = plain_sum(g, plain_negative(h));
    ASSERT_TRUE(difference == value(plain)) << to_string(value(g)) << " - " << to_string(value(h));
    const LoopyGame sum = difference + value(k);
    ASSERT_EQ((std::array{sum.winner(Player::kLeft), sum.winner(Player::kRight)}),
              plain_winners(plain_sum(plain, k)))
        << to_string(sum);
    draws += sum.outcome() == 'D' ? 1 : 0;
  }
  EXPECT_GT(draws, 40);
}

TEST_F(Loopy, ReadsBackAndDoesNotDependOnTheOrderOfComputation) {
  const WarningScope quiet(nullptr);
  for (int i = 0; i < 400; ++i) {
    const PlainGraph g = i % 100 == 0 ? carousel() : any_graph(12);
    const PlainGraph h = any_graph(4);
    const LoopyGame game = value(g) + value(h);
    GameStore other;
    const LoopyGame twin = value_in(other, h) + value_in(other, g);
    for (const Notation notation :
         {Notation::kStandard, Notation::kShared, Notation::kBraces, Notation::kLatex}) {
      const std::string text = to_string(game, notation);
      ASSERT_TRUE(parse_loopy_game(store, text) == game) << text;
      ASSERT_EQ(to_short_string(game, 15, notation).text, text.substr(0, 15));
      if (game.has_stopper_sides()) {
        ASSERT_EQ(to_string(twin, notation), text);
      }
    }
  }
}

TEST_F(Loopy, SaysWhenASideIsNoStopper) {
  const LoopyGame bach = value(carousel());
  EXPECT_FALSE(bach.has_stopper_sides());
  EXPECT_TRUE(LoopyGame::from_sides(bach.onside(), bach.offside()) == bach);
  EXPECT_TRUE(-(-bach) == bach);
  std::string warning;
  const WarningScope scope([&](const std::string& message) { warning = message; });
  reply(to_string(bach));
  EXPECT_THAT(warning, testing::HasSubstr("no stopper"));
}

TEST_F(Loopy, FindsTheSidesOfALongCycle) {
  // The players go round in turn, and only Right can get off, at one place.
  PlainGraph ring(121);
  for (std::size_t i = 0; i < 120; ++i) ring[i][kPlayers[i % 2]].push_back((i + 1) % 120);
  ring[119].right.push_back(120);
  EXPECT_EQ(to_string(value(ring)), "0");
}

TEST_F(Loopy, KeepsToTheBudget) {
  GameStore small(4 << 20);
  EXPECT_EQ(limit_met([&] { parse_loopy_game(small, "^[on] + *3000 + ^3000"); }),
            LimitError::Kind::kMemory);
  EXPECT_EQ(to_string(parse_loopy_game(small, "over + over")), "over");
}

}  // namespace
}  // namespace sente::test
