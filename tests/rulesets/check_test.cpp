// Every built-in passes `check`, and each kind of planted mistake fails it.
#include "sente/check.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <string>

#include "sente/catalogue.h"
#include "sente/heap.h"
#include "sente/internal/check/first_check.h"
#include "sente/make_ruleset.h"

namespace sente::test {
namespace {

using BuiltIn = testing::TestWithParam<RulesetInfo>;

TEST_P(BuiltIn, PassesTheCheck) {
  GameStore games;
  const Ruleset ruleset = Catalogue::built_in().find(GetParam().example_name());
  const CheckReport report =
      check(games, ruleset, {.games = 100, .naive_steps = 20'000, .example = GetParam().example});
  ASSERT_FALSE(report.failure) << report.failure->claim << " at " << report.failure->position
                               << ": " << report.failure->fault;
  EXPECT_GT(report.positions, 100);
  EXPECT_THAT(report.claims,
              testing::Contains(ruleset.is_loopy() ? "outcomes" : "misère outcomes"));
}

INSTANTIATE_TEST_SUITE_P(Catalogue, BuiltIn, testing::ValuesIn(Catalogue::built_in().list()),
                         [](const auto& ruleset) {
                           std::string name = ruleset.param.name;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

// Two piles. Left takes from the first, and Right from the second, so it is worth their difference.
// It tells one lie, of the kind that `lie` names.
struct Piles {
  struct Position {
    int left;
    int right;
  };
  std::string lie;

  void options(Position piles, Player player, auto&& emit) const {
    if (player == Player::kLeft && piles.left > 0) emit(Position{piles.left - 1, piles.right});
    if (player == Player::kRight && piles.right > 0) emit(Position{piles.left, piles.right - 1});
    if (lie == "play ends" && piles.left == 3) emit(Position{4, piles.right});
  }
  void split(Position piles, auto&& emit) const {
    if (lie == "misère" && piles.left > 0 && piles.right > 0) {
      return emit(Position{piles.left - 1, piles.right - 1});
    }
    emit(Position{piles.left, 0});
    if (lie != "split" || piles.left < 3) emit(Position{0, piles.right});
  }
  Normal<Position> normalise(Position piles) const {
    if (lie == "symmetry" && piles.left == 3) return {{0, 3}, false};
    if (lie == "negation" && piles.left == 3) return {piles, true};
    return {piles};
  }
  Bounds bounds(Position piles) const {
    return {-piles.right, lie == "bounds" ? std::min(piles.left, 2) : piles.left};
  }
  void relax(Position piles, Player player, const auto& /*appraise*/, auto&& emit) const {
    if (lie == "relaxations" && piles.left == 3 && player == Player::kRight) piles.left = 0;
    emit(piles);
  }
  static Position read(std::string_view text) {
    return {std::stoi(std::string(text)), std::stoi(std::string(text.substr(text.find(',') + 1)))};
  }
  std::string print(Position piles) const {
    const int shown = lie == "print then read" ? std::min(piles.left, 2) : piles.left;
    return std::to_string(shown) + "," + std::to_string(piles.right);
  }
  static Position generate(Random& random, int size) { return {random.between(0, size), size / 2}; }
};

struct FalselyImpartial : Piles {
  static constexpr bool kImpartial = true;
};

struct WrongFormula : FalselyImpartial {
  static void options(Position piles, Player /*player*/, auto&& emit) {
    for (int left = 0; left < piles.left; ++left) emit(Position{left, 0});
  }
  static void split(Position piles, auto&& emit) { emit(piles); }
  static Bounds bounds(Position /*piles*/) { return {INT_MIN, INT_MAX}; }
  static std::uint64_t nimber(Position piles) { return piles.left % 3; }
  static Position option_with_nimber(Position /*piles*/, std::uint64_t nimber) {
    return {static_cast<int>(nimber), 0};
  }
};

std::string failure_of(const Ruleset& ruleset) {
  GameStore games;
  const CheckReport report = check(games, ruleset, {.games = 64});
  return report.failure ? report.failure->claim + " at " + report.failure->position : "none";
}

TEST(Check, FindsTheSmallestCounterExampleToEachLie) {
  for (const auto& [lie, expected] : std::vector<std::pair<std::string, std::string>>{
           {"", "none"},
           {"play ends", "play ends at [34],0"},
           {"print then read", "print then read at 2,0"},
           {"split", "split at 3,1"},
           {"misère", "split at 1,1"},
           {"symmetry", "symmetry at 3,0"},
           {"negation", "negation at 3,0"},
           {"bounds", "bounds at 3,0"},
           {"relaxations", "relaxations at 3,0"}}) {
    EXPECT_THAT(failure_of(make_ruleset("piles", Piles{lie})), testing::MatchesRegex(expected));
  }
  EXPECT_THAT(failure_of(make_ruleset<FalselyImpartial>("piles")),
              testing::MatchesRegex("impartiality at (1,0|0,1)"));
  EXPECT_THAT(failure_of(make_ruleset<WrongFormula>("piles")),
              testing::StartsWith("values and outcomes at 3,"));
}

TEST(Check, PlaysTheExampleBesideWhatIsGenerated) {
  // The generator makes no pile of 3, but play from the example passes one.
  struct FewPiles : Piles {
    static Position generate(Random& /*random*/, int /*size*/) { return {1, 1}; }
  };
  GameStore games;
  const Ruleset ruleset = make_ruleset("piles", FewPiles{{"bounds"}});
  EXPECT_FALSE(check(games, ruleset, {.games = 64}).failure);
  EXPECT_TRUE(check(games, ruleset, {.games = 64, .example = "5,0"}).failure);
}

TEST(Check, AFirstCheckFailsOnlyWhatWouldBeWrongUnnoticed) {
  const auto verdict = [](const std::string& lie) {
    return internal::first_check(make_ruleset("piles", Piles{lie}), "piles", "", true, 0.2);
  };
  EXPECT_THAT(verdict("bounds").failure,
              testing::HasSubstr("claim     bounds\nposition  3,0\nbecause   its bounds are 0 and "
                                 "2, but it is worth 3\nremedy    correct bounds"));
  const internal::Verdict endless = verdict("play ends");
  EXPECT_EQ(endless.failure, "");
  EXPECT_THAT(endless.warnings, testing::ElementsAre(testing::HasSubstr("has a cycle")));
  const internal::Verdict honest = verdict("");
  EXPECT_TRUE(honest.failure.empty() && honest.warnings.empty() && honest.positions > 10);
}

// Two cells, as the bits of a heap. Left may clear the first, and Right the second.
struct TwoCells : HeapRules {
  static void options(Position row, Player player, auto&& emit) {
    const Position cell = player == Player::kLeft ? 2 : 1;
    if ((row & cell) != 0) emit(row - cell);
  }
  static Position read(std::string_view text) {
    return (text[0] == '.' ? 2 : 0) + (text[1] == '.' ? 1 : 0);
  }
  static std::string print(Position row) { return {"#."[row >> 1 & 1], "#."[row & 1]}; }
  static Position generate(Random& random, int /*size*/) { return random.between(0, 3); }
};

struct FalselyMirrored : TwoCells {
  static CellRules cell_rules() { return {"#.", true, true}; }
};

struct FalselySubtracting : TwoCells {
  static Position most_subtracted() { return 2; }
};

TEST(Check, TestsWhatTheCensusAndTheProofsOfPeriodsRelyOn) {
  EXPECT_THAT(failure_of(make_ruleset<FalselyMirrored>("cells")),
              testing::StartsWith("census symmetry at "));
  EXPECT_EQ(failure_of(make_ruleset<FalselySubtracting>("cells")), "subtraction set at #.");
}

}  // namespace
}  // namespace sente::test
