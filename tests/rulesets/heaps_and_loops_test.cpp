// The heap games that have no octal code, and the loopy games.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "sente/catalogue.h"
#include "sente/error.h"
#include "sente/notation.h"
#include "sente/solver.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class Others : public testing::Test {
 protected:
  std::vector<Summand> sum_of(const std::string& ruleset, const std::string& text) const {
    const std::vector<Position> positions = catalogue_.find(ruleset).read(text);
    return {positions.begin(), positions.end()};
  }
  Game value(const std::string& ruleset, const std::string& text) {
    return solver_.value(sum_of(ruleset, text));
  }
  // For Left starting, and then Right: w, d or l.
  std::string results(const std::string& ruleset, const std::string& text) {
    std::string letters;
    for (const Player first : kPlayers) {
      const Start start = solver_.start(sum_of(ruleset, text), first);
      letters += start.wins ? 'w' : start.draws ? 'd' : 'l';
    }
    return letters;
  }

  const Catalogue catalogue_ = Catalogue::built_in();
  GameStore store_;
  Solver solver_{store_, {.threads = 1}};
};

TEST_F(Others, WythoffFollowsABruteForce) {
  constexpr int kSide = 40;
  std::map<std::pair<int, int>, int> nimbers;
  for (int a = 0; a < kSide; ++a) {
    for (int b = 0; b < kSide; ++b) {
      std::vector<bool> seen(4 * kSide);
      for (int take = 1; take < kSide; ++take) {
        for (const auto& to : {std::pair(a - take, b), {a, b - take}, {a - take, b - take}}) {
          if (to.first >= 0 && to.second >= 0) seen[nimbers[to]] = true;
        }
      }
      const int nimber = nimbers[{a, b}] =
          static_cast<int>(std::find(seen.begin(), seen.end(), false) - seen.begin());
      ASSERT_TRUE(value("wythoff", std::to_string(a) + "," + std::to_string(b)) ==
                  store_.nimber(nimber));
    }
  }
}

// Consecutive Fibonacci numbers are a losing pair every other time.
TEST_F(Others, WythoffOutcomesReachLargeHeaps) {
  EXPECT_EQ(results("wythoff", "(832040, 1346269)"), "ll");
  EXPECT_EQ(results("wythoff", "514229,832040"), "ww");
}

TEST_F(Others, PartizanSubtractionFollowsItsDefinition) {
  std::vector<Game> values;
  for (std::size_t heap = 0; heap < 60; ++heap) {
    const auto options = [&](std::initializer_list<std::size_t> takes) {
      std::vector<Game> left;
      for (const std::size_t take : takes) {
        if (take <= heap) left.push_back(values[heap - take]);
      }
      return left;
    };
    values.push_back(store_.game(options({1, 4}), options({2, 3, 7})));
    ASSERT_TRUE(value("partizan-subtraction:4,1/2..3,7", std::to_string(heap)) == values.back());
  }
  // Outcomes need no values, so they reach much further.
  constexpr std::size_t kLarge = 20'000;
  PerPlayer<std::vector<bool>> wins;
  for (std::size_t heap = 0; heap <= kLarge; ++heap) {
    const auto loses = [&](Player player, std::size_t take) {
      return take <= heap && !wins[player][heap - take];
    };
    wins.left.push_back(loses(Player::kRight, 1) || loses(Player::kRight, 3));
    wins.right.push_back(loses(Player::kLeft, 2) || loses(Player::kLeft, 3));
    if (heap > 40 && heap + 4 < kLarge) continue;
    EXPECT_EQ(results("partizan-subtraction:1,3/2,3", std::to_string(heap)),
              (std::string{wins.left[heap] ? 'w' : 'l', wins.right[heap] ? 'w' : 'l'}));
  }
}

TEST_F(Others, NamedGamesAreTheirOctalCodes) {
  for (int heap = 0; heap < 120; ++heap) {
    const std::string text = std::to_string(heap);
    EXPECT_TRUE(value("kayles", text) == value("octal:.770", text));
    EXPECT_TRUE(value("dawsons-chess", text) == value("dawsons-kayles", std::to_string(heap + 1)));
    EXPECT_TRUE(value("subtraction:1..12", text) == store_.nimber(heap % 13));
  }
}

TEST_F(Others, BadParametersAreRefusedWithTheCause) {
  for (const auto& [name, cause] :
       std::vector<std::pair<std::string, std::string>>{{"octal", "needs a code"},
                                                        {"octal:0.8", "0 to 7"},
                                                        {"octal:0.", "needs digits"},
                                                        {"octal:2.07", "starts with"},
                                                        {"subtraction:0", "at least 1"},
                                                        {"subtraction:1,-2", "positive number"},
                                                        {"subtraction:3..1", "count down"},
                                                        {"subtraction:", "missing"},
                                                        {"partizan-subtraction:1,2", "'/'"},
                                                        {"partizan-subtraction:1/", "missing"},
                                                        {"kayles:3", "no parameters"}}) {
    const auto find = [this, &name = name] { catalogue_.find(name); };
    EXPECT_THAT(find, ThrowsMessage<InputError>(HasSubstr(cause))) << name;
  }
  EXPECT_THAT([&] { sum_of("kayles", "-3"); }, ThrowsMessage<InputError>(HasSubstr("negative")));
  EXPECT_THROW(catalogue_.find("subtraction:1000001"), LimitError);
}

// on, off, dud, over, and a game whose only way to win is to leave the cycle.
TEST_F(Others, DigraphsHaveTheOutcomesOfTheBooks) {
  EXPECT_EQ(results("digraph", "on>on:L"), "wl");
  EXPECT_EQ(results("digraph", "off>off:R"), "lw");
  EXPECT_EQ(results("digraph", "dud>dud"), "dd");
  EXPECT_EQ(results("digraph", "over>zero:L,over>over:R"), "wl");
  EXPECT_EQ(results("digraph", "a>b:L,b>a:R"), "dl");
  EXPECT_EQ(results("digraph", "a>b:L,b>a:R,b:start"), "ld");
  const auto cycle = sum_of("digraph", "a>b:L,b>a:R,a>end:L");
  EXPECT_EQ(solver_.start(cycle, Player::kLeft).move.value().name, "a>end");
}

TEST_F(Others, GeeseTrapTheFoxUnlessItIsPastThem) {
  EXPECT_EQ(results("fox-and-geese", "8x8"), "wl");
  EXPECT_EQ(results("fox-and-geese", "....|x.x.|....|o..."), "lw");
  EXPECT_EQ(catalogue_.find("fox-and-geese").read("4x4")[0].to_string(), ".o..|....|....|x.x.");
}

TEST_F(Others, LoopyGamesSayWhatTheyLack) {
  std::vector<Summand> sum = sum_of("digraph", "a>a");
  EXPECT_THAT([&] { solver_.solve(sum); }, ThrowsMessage<InputError>(HasSubstr("has no value")));
  EXPECT_THAT([&] { solver_.start(sum, Player::kLeft, Convention::kMisere); },
              ThrowsMessage<InputError>(HasSubstr("misère")));
  EXPECT_FALSE(solver_.verify(sum, Player::kLeft, Start{true}, Convention::kNormal).agrees);
  sum.emplace_back(store_.zero());
  EXPECT_TRUE(solver_.start(sum, Player::kLeft).draws);
}

}  // namespace
}  // namespace sente::test
