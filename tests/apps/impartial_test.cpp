// `sente sequence`, --misere and loopy games, on the command line.
#include <nlohmann/json.hpp>

#include "apps/scratch_test.h"

namespace sente::test {
namespace {

using testing::HasSubstr;

class Impartial : public ScratchTest {
 protected:
  nlohmann::json json(const std::string& command) const {
    return nlohmann::json::parse(answer("sente " + command + " --json"));
  }
};

// The periods are those of Winning Ways and of Flammenkamp's list.
TEST_F(Impartial, FindsTheKnownPeriods) {
  for (const auto& [code, period, preperiod] :
       std::vector<std::tuple<std::string, int, int>>{{"0.07", 34, 53},
                                                      {"0.77", 12, 71},
                                                      {"0.156", 349, 3479},
                                                      {"0.16", 149459, 105351},
                                                      {"0.56", 144, 326640},
                                                      {"0.127", 4, 46578},
                                                      {"0.376", 4, 2268248},
                                                      {"0.354", 1180, 10061916}}) {
    const auto found = json("sequence octal:" + code + " --to 3e7");
    EXPECT_EQ(found.at("period"), period) << code;
    EXPECT_EQ(found.at("preperiod"), preperiod) << code;
  }
}

TEST_F(Impartial, ClaimsNoPeriodThatIsOnlyObserved) {
  const auto found = json("sequence dawsons-kayles --to 170 --verify");
  EXPECT_TRUE(found.at("period").is_null() && found.at("preperiod").is_null());
  EXPECT_EQ(found.at("computed"), 170);
  EXPECT_EQ(found.at("max_nimber"), 9);
  EXPECT_EQ(found.at("verified"), true);
  EXPECT_EQ(answer("sente sequence kayles --to 5 --print"), "0\n1\n2\n3\n1\n4\n");
}

TEST_F(Impartial, RefusesWhatHasNoSequence) {
  expect_failure("sente sequence cram --to 5", "not an impartial game on single heaps", 2);
  expect_failure("sente sequence kayles --to -5", "whole number", 2);
  expect_failure("sente sequence grundy --to 1e15", "--memory", 3);
  expect_failure("sente sequence octal:0.6 --to 1e9 --time-limit 0.1", "--time-limit", 3);
}

TEST_F(Impartial, APluginHeapGameGetsWhatItsRulesAllow) {
  folder.write("squares.cpp", R"(
#include <sente/heap.h>
#include <sente/plugin.h>
struct Squares : sente::HeapRules {
  static constexpr bool kImpartial = true;
  static void options(Position heap, sente::Player, auto&& emit) {
    for (Position root = 1; root * root <= heap; ++root) emit(heap - root * root);
  }
};
struct Pairs : Squares {
  static void options(Position heap, sente::Player, auto&& emit) {
    for (Position a = 0; 2 * a + 2 <= heap; ++a) emit(a, heap - 2 - a);
  }
  static std::vector<int> octal_code() { return {0, 0, 7}; }
};
SENTE_PLUGIN(catalogue) {
  catalogue.add({.name = "squares"}, sente::make_ruleset<Squares>("squares"));
  catalogue.add({.name = "pairs"}, sente::make_ruleset<Pairs>("pairs"));
})");
  const std::string plugin = " --plugin squares.cpp";
  EXPECT_EQ(answer("sente sequence squares --to 7 --print" + plugin), "0\n1\n0\n1\n2\n0\n1\n0\n");
  EXPECT_TRUE(json("sequence squares --to 3000" + plugin).at("period").is_null());
  EXPECT_EQ(json("sequence pairs --to 3000" + plugin).at("period"), 34);
  EXPECT_EQ(json("solve pairs 10 --misere" + plugin).at("genus"), "3^1431");
  EXPECT_EQ(json("check pairs" + plugin).at("passed"), true);
}

TEST_F(Impartial, PartizanMisereHasAnOutcomeButNoValue) {
  EXPECT_THAT(answer("sente solve domineering 2x2 --misere"),
              HasSubstr("value    none  (in partizan"));
  const auto found = json("solve domineering 2x2 --misere --verify");
  EXPECT_TRUE(found.at("value").is_null() && found.at("genus").is_null());
  EXPECT_EQ(found.at("outcome"), "P");
  expect_failure("sente table nim 1..3 --misere --columns value", "normal play", 2);
}

TEST_F(Impartial, ADrawHasItsOwnOutcome) {
  const auto found = json("outcome digraph 'a>b:L,b>a:R'");
  EXPECT_EQ(found.at("outcome"), "D");
  EXPECT_EQ(found.at("winners"), nlohmann::json({{"left", "draw"}, {"right", "left"}}));
  EXPECT_EQ(json("outcome digraph 'a>a' --first right").at("winner"), "draw");
  expect_failure("sente solve fox-and-geese 4x4 --misere", "is loopy", 2);
  expect_failure("sente table fox-and-geese 4x4 --misere", "is loopy", 2);
}

TEST_F(Impartial, ALoopySumHasSides) {
  const auto found = json("solve digraph 'a>b:L,b>a:R' + nim 1 + value 2over --verify");
  EXPECT_EQ(found.at("value"), "3over & 2over");
  EXPECT_EQ(found.at("onside"), "3over");
  EXPECT_EQ(found.at("offside"), "2over");
  EXPECT_EQ(found.at("verified"), true);
  EXPECT_EQ(json("solve digraph 'a>a,a>b' + nim 2").at("generalised_nimber"), "∞(2)");
  EXPECT_EQ(json("outcome value over + value -1/1024 --verify").at("outcome"), "R");
  expect_failure("sente solve value dud", "only a stopper", 2);
}

}  // namespace
}  // namespace sente::test
