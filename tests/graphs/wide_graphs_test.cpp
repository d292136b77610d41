#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "geometry/samples.h"
#include "sente/error.h"
#include "sente/graph.h"
#include "sente/internal/oracle/naive_engine.h"
#include "sente/notation.h"
#include "sente/solver.h"

namespace sente::test {
namespace {

class WideGraphs : public testing::Test {
 protected:
  Game value(const std::string& ruleset, const std::string& text) {
    return solver.value(std::vector<Summand>{position_in(ruleset, text)});
  }

  GameStore games;
  Solver solver{games, {.threads = 1}};
};

std::string edges_of(const std::string& text) {
  constexpr GraphSyntax kSyntax{256, 1 << 16, "xo", ""};
  return print_graph(read_graph(text, kSyntax), kSyntax);
}

TEST(GraphFamilies, HaveTheirEdges) {
  EXPECT_EQ(edges_of("star:2"), "0-1,0-2");
  EXPECT_EQ(edges_of("tree:2,2"), "0-1,0-2,1-3,1-4,2-5,2-6");
  EXPECT_EQ(edges_of("tree:0,1000000000000"), "0");
  EXPECT_EQ(edges_of("spider:1, 2,0"), "0-1,0-2,2-3");
  EXPECT_EQ(edges_of("caterpillar:1,0,2"), "0-1,1-2,0-3,2-4,2-5");
  EXPECT_EQ(edges_of("prufer:3,3,3,4"), "0-3,1-3,2-3,3-4,4-5");
  EXPECT_EQ(edges_of("petersen:3,1"), "0-1,0-3,3-4,1-2,1-4,4-5,2-0,2-5,5-3");
  EXPECT_EQ(edges_of("petersen:5,2"), edges_of("petersen"));
  EXPECT_EQ(edges_of("queens:1x3"), "a1-b1,a1-c1,b1-c1");
  EXPECT_EQ(position_in("col", "queens:8").diagram()->edges.size(), 728);
}

TEST(GraphFamilies, TakeMoreEdgesAndMarksAndPrintAsTheyWereWritten) {
  EXPECT_EQ(edges_of("spider:1,1,1-2,0:x"), "0-1,0-2,1-2,0:x");
  EXPECT_EQ(edges_of("path:2,2"), "0-1,2");
  EXPECT_EQ(edges_of("queens:1x2,a1:o"), "a1-b1,a1:o");
  for (const char* text : {"queens:16", "queens:3x4", "petersen:128,5", "petersen", "tree:2,7",
                           "grid:16x16", "complete:256"}) {
    EXPECT_EQ(position_in("snort", text).to_string(), text);
  }
}

TEST(GraphFamilies, RefuseWhatIsNoMember) {
  for (const char* text :
       {"petersen:7", "petersen:6,3", "petersen:5,0", "tree:2", "tree:2,-1", "prufer:1,4",
        "queens:0", "queens:3x", "spider:", "spider:1 2", "quens:4"}) {
    EXPECT_THROW(edges_of(text), InputError) << text;
  }
  for (const char* text : {"queens:17", "queens:99999999999999999999", "petersen:129,1", "tree:2,8",
                           "tree:1,99999999999", "spider:200,56", "star:256"}) {
    EXPECT_THROW(edges_of(text), LimitError) << text;
  }
}

TEST_F(WideGraphs, KaylesOnLongPathsAreDawsonsGames) {
  for (const char* length : {"64", "65", "66", "87"}) {
    EXPECT_EQ(value("node-kayles", std::string("path:") + length), value("dawsons-chess", length));
    EXPECT_EQ(value("arc-kayles", std::string("path:") + length), value("dawsons-kayles", length));
  }
}

// OEIS A344227 and A316533.
TEST_F(WideGraphs, NodeKaylesHasThePublishedNimbers) {
  const std::vector<int> queens{1, 1, 2, 1, 3, 1, 2, 3, 1, 0};
  for (std::size_t n = 1; n <= queens.size(); ++n) {
    EXPECT_EQ(value("node-kayles", "queens:" + std::to_string(n)), games.nimber(queens[n - 1]))
        << n;
  }
  const std::vector<int> petersen{1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0};
  for (std::size_t n = 5; n < 5 + petersen.size(); ++n) {
    EXPECT_EQ(value("node-kayles", "petersen:" + std::to_string(n) + ",2"),
              games.nimber(petersen[n - 5]))
        << n;
  }
}

// A dense graph is over in a few moves, so the naive engine can play a wide one.
TEST_F(WideGraphs, AgreeWithTheNaiveEngine) {
  Random random(7);
  for (const int count : {65, 70, 129, 256}) {
    std::string text;
    for (int to = 1; to < count; ++to) {
      for (int from = 0; from < to; ++from) {
        if (!random.one_in(count / 4))
          text += std::to_string(from) + "-" + std::to_string(to) + ",";
      }
    }
    text.pop_back();
    internal::NaiveEngine naive(games.budget());
    const std::string nimber = std::to_string(
        naive.games().options(naive.value(position_in("node-kayles", text)), Player::kLeft).size());
    EXPECT_EQ(value("node-kayles", text), value("nim", nimber)) << count;
  }
}

TEST_F(WideGraphs, PlayAlikeWhereverTheirVerticesAreNumbered) {
  for (const char* ruleset : {"col", "snort", "node-kayles", "arc-kayles"}) {
    const std::vector<Summand> sum{position_in(ruleset, "only:0-63-64-127-128-255-192-63,191-192")};
    const Game whole = solver.value(sum);
    EXPECT_EQ(whole, value(ruleset, "0-1-2-3-4-5-6-1,7-6")) << ruleset;
    EXPECT_EQ(solver.verify(sum, whole).route, "naive");
    EXPECT_TRUE(solver.verify(sum, whole).agrees);
  }
}

// After the first move in Snort, the rest of a complete graph is the mover's.
TEST_F(WideGraphs, HavePartizanValues) {
  EXPECT_EQ(to_string(value("snort", "complete:70")), "+-69");
  EXPECT_EQ(to_string(value("col", "complete:70,0:x")), "-1");
}

template <class Graph>
void expect_one_normal_form_for_two_numberings(bool is_path) {
  Random random(3);
  std::array<Graph, 2> graphs;
  for (int v = 0; v < 256; ++v) {
    const int parent = v == 0 || is_path ? v - 1 : random.between(0, v - 1);
    const Player owner = kPlayers[random.between(0, 1)];
    for (const int copy : {0, 1}) {
      const auto number = [&](int u) { return copy == 0 ? u : (77 * u + 200) % 256; };
      graphs[copy].add_vertex(number(v), copy == 0 ? owner : opponent(owner));
      if (v > 0) graphs[copy].add_edge(number(parent), number(v));
    }
  }
  const auto one = graphs[0].normal(true);
  const auto other = graphs[1].normal(true);
  EXPECT_TRUE(one.position == other.position);
  EXPECT_NE(one.negated, other.negated);
  EXPECT_EQ(one.position.vertices().count(), 256);
  EXPECT_EQ(describe(one.position).edges.size(), 255);
}

TEST_F(WideGraphs, AreRenumberedAtTheFullSize) {
  expect_one_normal_form_for_two_numberings<internal::BitGraph<internal::Bits256>>(true);
  expect_one_normal_form_for_two_numberings<internal::BitGraph<internal::Bits256>>(false);
  expect_one_normal_form_for_two_numberings<internal::EdgeColouredGraph<internal::Bits256>>(false);
}

}  // namespace
}  // namespace sente::test
