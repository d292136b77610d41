// The rules that spare a search, each against a method that does not use it.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "sente/catalogue.h"
#include "sente/notation.h"
#include "sente/random.h"
#include "sente/solver.h"

namespace sente::test {
namespace {

class Shortcuts : public testing::Test {
 protected:
  std::vector<Summand> sum_of(const std::string& ruleset, const std::string& text) const {
    const std::vector<Position> positions = catalogue_.find(ruleset).read(text);
    return {positions.begin(), positions.end()};
  }

  // By the definition, from the ruleset's options alone.
  Game by_options(const Position& position) {
    const std::string key = position.to_string();
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    PerPlayer<std::vector<Game>> options;
    for (const Player player : kPlayers) {
      for (const Position::Option& option : position.options(player)) {
        options[player].push_back(by_options(option.leaves.at(0)));
      }
    }
    return known_.emplace(key, store_.game(options.left, options.right)).first->second;
  }

  const Catalogue catalogue_ = Catalogue::built_in();
  GameStore store_;
  Solver solver_{store_, {.threads = 1}};
  std::map<std::string, Game> known_;
};

// With a few loops, and with vertices numbered in no order of height.
std::string random_tree(Random& random, int edges, const std::string& colours) {
  std::vector<int> vertices{0};
  std::vector<int> unused;
  for (int vertex = 1; vertex <= edges; ++vertex) unused.push_back(vertex);
  std::string text;
  for (int i = 0; i < edges; ++i) {
    const int last = static_cast<int>(vertices.size()) - 1;
    const int foot = vertices[random.between(std::max(0, last - 3), last)];
    int top = foot;
    if (!random.one_in(8)) {
      std::swap(unused[random.next() % unused.size()], unused.back());
      vertices.push_back(top = unused.back());
      unused.pop_back();
    }
    const auto name = [](int vertex) {
      return vertex == 0 ? "ground" : "v" + std::to_string(vertex);
    };
    text += (i == 0 ? "" : ",") + name(foot) + "-" + name(top) + ":" +
            colours[random.next() % colours.size()];
  }
  return text;
}

TEST_F(Shortcuts, HackenbushTreesHaveTheValuesOfTheirOptions) {
  Random random(5);
  for (int i = 0; i < 240; ++i) {
    const std::string tree =
        random_tree(random, 1 + i % 10, std::array{"xo", "xoe", "xoeeee"}[i % 3]);
    const std::vector<Summand> sum = sum_of("hackenbush", tree);
    ASSERT_EQ(to_string(solver_.value(sum)), to_string(by_options(std::get<Position>(sum[0]))))
        << tree;
  }
}

// Lines wider than 8 are held in another type of board, and walls part the lines of several rows.
TEST_F(Shortcuts, RunsOfNoGoStonesShrinkWithNoChangeOfValue) {
  Random random(6);
  const auto random_line = [&] {
    std::string line = ".";
    for (int gaps = 0; gaps < 5; ++gaps) {
      line.append(random.between(0, 3), random.one_in(2) ? 'x' : 'o');
      line += random.one_in(6) ? "#." : ".";
    }
    return line;
  };
  for (int i = 0; i < 150; ++i) {
    std::string text = random_line();
    if (i % 5 == 0) {
      text += "|" + std::string(text.size(), '#') + "|.xx." + std::string(text.size() - 4, '#');
    }
    const std::vector<Summand> sum = sum_of("nogo", text);
    ASSERT_EQ(to_string(solver_.value(sum)), to_string(by_options(std::get<Position>(sum[0]))))
        << text;
  }
  const std::uint64_t before = solver_.nodes();
  solver_.value(sum_of("nogo", "..x...o....."));
  const std::uint64_t first = solver_.nodes() - before;
  solver_.value(sum_of("nogo", "..xxx...oo....."));
  EXPECT_LT(10 * (solver_.nodes() - before - first), first);
}

TEST_F(Shortcuts, ALargeHackenbushTreeTakesANodeForEachMove) {
  const Solution solution = solver_.solve(sum_of(
      "hackenbush",
      "0-1:x,1-2:x,2-3:x,2-4:o,4-5:o,3-6:x,5-7:x,6-8:o,7-9:x,9-10:o,6-11:x,9-12:x,10-13:x,6-14:x,"
      "14-15:x,13-16:x,13-17:x,16-18:x,15-19:o,17-20:x,14-21:x,20-22:x,22-23:o,15-24:x,17-25:x,"
      "14-26:o,13-27:o,27-28:o,19-29:o,23-30:o,30-31:o,16-32:o,22-33:o,29-34:x,27-35:o,19-36:o,"
      "33-37:x,23-38:o,29-39:o,19-40:o,20-41:o,39-42:o,40-43:x,26-44:x,21-45:x,39-46:x,34-47:o,"
      "41-48:o,37-49:o,45-50:x"));
  EXPECT_EQ(to_string(solution.value), "105605/16384");
  EXPECT_LE(solver_.nodes(), 50);
}

// The lost positions, by their definition: each pair starts at the least number not used yet.
TEST_F(Shortcuts, WythoffsWinningMoveIsTheFirstThatAScanFinds) {
  constexpr int kMost = 90'000;
  std::vector<int> partner(3 * kMost, -1);
  for (int least = 0, gap = 0; least < kMost; ++least) {
    if (partner[least] >= 0) continue;
    partner[partner[least] = least + gap++] = least;
  }
  Random random(3);
  for (int i = 0; i < 300; ++i) {
    int a = random.between(66'000, kMost - 1);
    int b = i % 3 == 0 ? partner[a] + random.between(-1, 1) : random.between(0, a);
    if (i % 10 == 1) b = random.one_in(2) ? a : 0;
    if (random.one_in(2)) std::swap(a, b);
    const std::string from = std::to_string(a) + "," + std::to_string(b);
    std::string expected;
    for (int take = std::max(a, b); take >= 1 && expected.empty(); --take) {
      for (const auto& [x, y] : {std::pair{a - take, b}, {a, b - take}, {a - take, b - take}}) {
        if (x < 0 || y < 0 || partner[x] != y || !expected.empty()) continue;
        expected = from + "->" + std::to_string(x) + "," + std::to_string(y);
      }
    }
    const auto move = solver_.winning_move(sum_of("wythoff", from), Player::kLeft);
    ASSERT_EQ(move ? move->name : "", expected) << from;
  }
}

TEST_F(Shortcuts, WythoffOutcomesReachTheLargestHeaps) {
  const auto move = [&](const std::string& heaps) {
    const auto found = solver_.winning_move(sum_of("wythoff", heaps), Player::kLeft);
    return found ? found->name.substr(heaps.size()) : "none";
  };
  EXPECT_EQ(move("618033988,999999999"), "none");
  EXPECT_EQ(move("618033988,4000000000"), "->618033988,999999999");
  EXPECT_EQ(move("4000000000,4000000000"), "->0,0");
  // Consecutive Fibonacci numbers are a lost pair every other time.
  EXPECT_EQ(move("1836311903,2971215073"), "none");
  EXPECT_LT(solver_.nodes(), 20);
}

// Twins are listed once, and moves that change the sum alike are compared once.
TEST_F(Shortcuts, TheBestMovesOfManyHeapsAreTheFirstForEachValueLeft) {
  Random random(9);
  for (int round = 0; round < 30; ++round) {
    std::vector<int> heaps(random.between(1, 12));
    std::string text;
    int total = 0;
    for (int& heap : heaps) {
      total ^= heap = random.between(1, 9);
      text += (text.empty() ? "" : "+") + std::to_string(heap);
    }
    std::map<int, std::size_t> expected;  // From the nimber left to the first heap that leaves it.
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      for (int left = 0; left < heaps[i]; ++left) expected.emplace(total ^ heaps[i] ^ left, i);
    }
    std::map<int, std::size_t> found;
    const Solution solution = solver_.solve(sum_of("nim", text));
    for (const Move& move : solution.moves.left) {
      found.emplace(move.leaves->as_number_up_star()->nimber, move.component);
    }
    ASSERT_EQ(found, expected) << text;
    ASSERT_EQ(solution.moves.left.size(), expected.size()) << text;
  }
}

TEST_F(Shortcuts, TenThousandHeapsCostLittleMoreThanTheirDistinctSizes) {
  Random random(2);
  std::vector<int> heaps(10'000);
  std::string text;
  int total = 0;
  for (int& heap : heaps) {
    total ^= heap = random.between(1, 999);
    text += (text.empty() ? "" : "+") + std::to_string(heap);
  }
  const auto move = solver_.winning_move(sum_of("nim", text), Player::kLeft);
  ASSERT_TRUE(move);
  const int heap = heaps[move->component];
  EXPECT_EQ(move->name, std::to_string(heap) + "->" + std::to_string(heap ^ total));
  EXPECT_LT(solver_.nodes(), 100'000);
}

}  // namespace
}  // namespace sente::test
