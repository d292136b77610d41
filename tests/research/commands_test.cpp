// --all-moves, --compute, --where and the families, through the program.
#include <nlohmann/json.hpp>

#include "apps/scratch_test.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Research : public ScratchTest {
 protected:
  nlohmann::json fields(const std::string& command) const {
    return nlohmann::json::parse(answer("sente " + command + " --json"));
  }
  int matching(const std::string& test) const {
    return fields("census domineering 3x3 --where '" + test + "'").at("matching_positions");
  }
};

TEST_F(Research, SolveListsRegionsOnlyWhereABoardFallsApart) {
  const std::string board = "solve domineering '.#..|.#..' --store s.db";
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(fields(board).at("regions"), nlohmann::json::parse(R"([
        {"ruleset":"domineering","position":"##..|##..","component":0,"value":"+-1","mean":"0",
         "temperature":"1"},
        {"ruleset":"domineering","position":".###|.###","component":0,"value":"1","mean":"1",
         "temperature":"-1"}])"));
  }
  EXPECT_THAT(answer("sente " + board), HasSubstr("regions  temperature"));
  EXPECT_THAT(answer("sente solve nim 3+5"), Not(HasSubstr("regions")));
  EXPECT_TRUE(fields("solve digraph 'a>a'").at("regions").is_null());
}

TEST_F(Research, OutcomeListsEveryMove) {
  EXPECT_THAT(answer("sente outcome nim 2 --misere --first left --all-moves"),
              testing::EndsWith("moves    player  result  move  becomes\n"
                                "         Left    wins    2->1  1\n"
                                "         Left    loses   2->0  0\n"));
  EXPECT_EQ(
      fields("solve nim 1 --all-moves").at("all_moves").at("right"),
      nlohmann::json::parse(
          R"([{"move":"1->0","component":0,"becomes":"0","leaves":"0","wins":true,"draws":false}])"));
}

TEST_F(Research, ARowAtItsLimitSaysWhatIsKnown) {
  const Finished slow = run("sente table domineering 11x11 --json --row-time-limit 0.05");
  EXPECT_EQ(slow.status, 3);
  EXPECT_THAT(slow.out, HasSubstr(R"("complete":false,"known":{)"));
  const Finished large = run("sente table nim 4 --json --compute 'games=born_by(nimber)'");
  EXPECT_EQ(large.status, 3);
  EXPECT_EQ(nlohmann::json::parse(large.out).at("known").at("value"), "*4");
}

TEST_F(Research, ComputedColumnsUseTheFactsAndEachOther) {
  EXPECT_EQ(answer("sente table domineering 2x2..3 --format csv --columns position --compute "
                   "'Heat=temperature/size' --compute 'more = Heat + 1' --compute "
                   "'hot=outcome == N and Heat < 1/4' --compute 'n=nimber' --compute "
                   "'gap=value - domineering(\"2x2\")' --compute 'cram=game(\"cram\", position)'"),
            "position,Heat,more,hot,n,gap,cram\n2x2,1/4,5/4,false,,0,0\n"
            "2x3,5/24,29/24,true,,{3|1||1/2|-3/2},*\n");
  EXPECT_EQ(
      answer("sente table nim 1 --json --compute a=nimber --compute 'B=a>0' --columns position,B"),
      "{\"position\":\"1\",\"B\":true}\n");
  EXPECT_EQ(answer("sente table nim 1..2+1 --matrix --format csv --compute 'n=nimber+1'"),
            "rows,1\n1,1\n2,4\n");
  EXPECT_EQ(answer("sente table nim 1 --misere --format csv --compute 'lost=outcome==P'"),
            "position,outcome,lost\n1,P,true\n");
}

TEST_F(Research, AComputedTextStaysText) {
  const std::string table =
      R"(sente table nim 1 --compute 'a_b="=1&%"' --columns position,a_b --format )";
  EXPECT_THAT(answer(table + "latex"), HasSubstr("a\\_b \\\\\n\\hline\n\\texttt{1} & =1\\&\\%"));
  EXPECT_THAT(answer(table + "spreadsheet"), HasSubstr("'=1&%"));
}

TEST_F(Research, AFailingCellLeavesTheRestOfTheTable) {
  const Finished finished =
      run("sente table nim 0..1 --format csv --columns position,value,error --compute a=1/nimber "
          "--compute 'b=not(a > 1)' --compute c=size");
  EXPECT_EQ(finished.out,
            "position,value,error,a,b,c\n0,0,in a: division by zero (column 2),error,error,0\n"
            "1,*,,1,true,1\n");
  EXPECT_THAT(finished.err, HasSubstr("at '0': in a: division by zero"));
  EXPECT_EQ(finished.status, 2);
}

TEST_F(Research, ABadExpressionIsRefusedBeforeAnySearch) {
  const auto refused = [&](const std::string& definition, const std::string& message) {
    expect_failure("sente table domineering 11x11 --time-limit 5 --compute '" + definition + "'",
                   message, 2);
  };
  refused("value", "expected NAME=EXPR");
  refused("a=", "there is none");
  refused("a=valeu", "did you mean 'value'");
  refused("a=atomic_wieght(value)", "did you mean 'atomic_weight'");
  refused("a=cool(value)", "takes 2 arguments");
  refused("a=(value", "never closed");
  refused("a=a", "unknown name");
  refused("a b=1", "cannot name a column");
  refused("Mean=1", "is taken");
  refused("error=1", "is taken");
  refused("v=1", "means down");
  expect_failure("sente table nim 1 --misere --compute a=value", "no values", 2);
  for (const char* test : {"temperature", "valeu == 0", "size > 1", "outcome < N", "mean > 0 or"}) {
    expect_failure(
        std::string("sente census domineering 6x6 --time-limit 5 --where '") + test + "'", "test",
        2);
  }
}

TEST_F(Research, WhereTakesTheOldSpellingsAndAnyExpression) {
  const int all = fields("census domineering 3x3").at("positions");
  const int next = fields("census domineering 3x3").at("outcomes").at("N");
  for (const char* test : {"outcome == N", "Outcome = n", "value || 0", "outcome(value) == \"N\"",
                           "value = a={0|0}; a or not(value <= 0 or value >= 0)"}) {
    EXPECT_EQ(matching(test), next) << test;
  }
  EXPECT_EQ(matching("outcome != N"), all - next);
  EXPECT_EQ(matching("outcome == P or outcome == N and value > 0"), matching("value == 0"));
  EXPECT_EQ(matching("(outcome == P or outcome == N) and value > 0"), 0);
  EXPECT_EQ(matching("nimber == 1"), matching("value == *"));
  const Finished partly = run("sente census domineering 3x3 --where '1/mean > 0'");
  EXPECT_EQ(partly.status, 0);
  EXPECT_THAT(partly.err, HasSubstr("count as not matching"));
  EXPECT_EQ(run("sente census domineering 3x3 --where 'mean != 0 and 1/mean > 0'").err, "");
  expect_failure("sente census domineering 2x2 --where 'outcome == 3'", "to any position", 2);
}

TEST_F(Research, AHeatMapShowsAnyNumericColumn) {
  const std::string draw = "sente draw table domineering 2x2..3 ";
  EXPECT_THAT(answer(draw + "--columns mean"), HasSubstr(">3/4<"));
  const std::string computed = answer(draw + "--compute Heat=temperature/size");
  EXPECT_THAT(computed, HasSubstr("domineering: Heat"));
  EXPECT_THAT(computed, testing::ContainsRegex("#fffbd6.*\n.*>5/24<"));
  EXPECT_THAT(computed, testing::ContainsRegex("#4a1259.*\n.*>1/4<"));
  EXPECT_THAT(answer(draw + "--compute 'a=\"<b>\"'"), HasSubstr("&lt;b"));
}

TEST_F(Research, OurGraphsAndTreesHaveTheValuesOfNautys) {
  if (lacks("nauty-geng")) GTEST_SKIP() << "needs nauty";
  const std::string counts = " --format tsv | cut -f 4,6 | sort";
  for (const auto& [family, flags] :
       {std::pair("graphs:6", "6"), {"connected:6", "-c 6"}, {"trees:9", "-c 9 8:8"}}) {
    EXPECT_EQ(
        answer(std::string("sente census snort ") + family + counts),
        answer(std::string("nauty-geng -q ") + flags + " | sente census snort --input -" + counts));
  }
}

TEST_F(Research, ACensusOfAStreamStopsAtTheFirstMatch) {
  EXPECT_THAT(
      answer("(echo 1; echo 2; yes 3 || true) | sente census nim --input - --where 'size == 2' "
             "--stop-at-first --format csv"),
      testing::EndsWith("value\n0,0,N,1,2,*2\n"));
  const auto board = fields("census domineering 3x3 --where 'temperature > 0' --stop-at-first");
  ASSERT_EQ(board.at("values").size(), 1);
  EXPECT_EQ(std::ranges::count(board.at("values")[0].at("position").get<std::string>(), '.'), 4);
}

TEST_F(Research, ACensusOfAFamilyDoesNotDependOnThreadsOrTheStore) {
  const std::string census = "sente census snort connected:1..6 --format csv ";
  const std::string expected = answer(census + "--threads 1");
  EXPECT_EQ(answer(census + "--threads 3 --store s.db"), expected);
  EXPECT_EQ(answer(census + "--store s.db"), expected);
}

TEST_F(Research, ACensusRefusesWhatItWouldMiscount) {
  expect_failure("sente census hackenbush trees:4", "numbered", 2);
  expect_failure("sente census domineering graphs:4", "not played on graphs", 2);
  expect_failure("sente census nim shapes:4", "not played on shapes", 2);
  expect_failure("sente census toads-and-frogs shapes:4", "one row", 2);
  expect_failure("sente census digraph graphs:3", "loopy", 2);
  expect_failure("sente census snort graphs:13", "up to graphs:12", 3);
  expect_failure("sente census snort graphs:0", "from 1 up", 2);
  expect_failure("sente census snort forests:3", "trees:N", 2);
  expect_failure("sente census snort graphs:3 --stop-at-first", "needs a test", 2);
  expect_failure("printf '1\\n2\\nq\\n' | sente census nim --input -", "line 3", 2);
}

}  // namespace
}  // namespace sente::test
