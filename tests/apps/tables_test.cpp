// `sente table` on files, and `sente census`.
#include <map>
#include <nlohmann/json.hpp>

#include "apps/scratch_test.h"

namespace sente::test {
namespace {

using testing::HasSubstr;
using Tables = ScratchTest;

const std::string kFromFile =
    "sente table domineering --format csv --columns position,value --input ";
const std::string kExpected = "name,position,value\nsmall,2x2,+-1\n\"a, b\",\"..|.#\",*\n";

TEST_F(Tables, ReadAFileHoweverItWasSaved) {
  for (const std::string& text :
       std::vector<std::string>{"name,position\nsmall,2x2\n\"a, b\",..|.#\n",
                                "\xef\xbb\xbfNAME;POSITION\r\nsmall;2x2\r\n;\r\n\r\na, b;..|.#",
                                "My boards\n\nname\tposition\nsmall\t 2x2 \na, b\t..|.#\n",
                                "name,position,value\rsmall,2x2,wrong\r\"a, b\",..|.#,\r",
                                R"({"name":"small","position":"2x2"}
              {"name":"a, b","position":"..|.#"})"}) {
    folder.write("in", text);
    EXPECT_EQ(answer(kFromFile + "in"), kExpected) << text;
    EXPECT_EQ(answer("iconv -f UTF-8 -t UTF-16 in | " + kFromFile + "-"), kExpected) << text;
  }
}

TEST_F(Tables, ReadBackWhatTheyWrite) {
  folder.write("in", kExpected);
  for (const std::string format : {"csv", "tsv", "jsonl", "spreadsheet"}) {
    EXPECT_EQ(answer(kFromFile + "in --format " + format + " | " + kFromFile + "-"), kExpected)
        << format;
  }
}

TEST_F(Tables, PassOtherColumnsThroughUnchanged) {
  const std::string row = R"({"position":"1","id":12345678901234567890123,"f":[1.10,{"g":-1e3}])";
  folder.write("in", row + "}");
  const std::string table = "sente table nim --columns position,outcome --input ";
  EXPECT_EQ(answer(table + "in --json"), row + R"(,"outcome":"N"})" + "\n");
  folder.write("in", "position,=h\n1,=2\n");
  EXPECT_EQ(answer(table + "in --format spreadsheet | " + table + "- --format csv"),
            "position,=h,outcome\n1,=2,N\n");
  folder.write("in", "Position,Value\n1,mine\n");
  EXPECT_THAT(run("sente table nim --input in").err, HasSubstr("'Value' is computed again"));
}

TEST_F(Tables, RefuseWhatWouldMisleadOrLoseData) {
  folder.write("in", "id,graph6\n1,Bw\n2,BW\n");
  expect_failure("sente table snort --input in", "none is named 'position'", 2);
  folder.write("in", "ruleset,position\nNim,1\nkayles,5\n");
  expect_failure("sente table nim --input in", "line 3: this row is of 'kayles'", 2);
  expect_failure("sente table snort grid:2x3 2-3 --matrix", "have the same place", 2);
  expect_failure("sente table nim 1 --output t.xlsx", "no format goes with .xlsx", 2);
  expect_failure("sente solve nim 1 --store s.db --report s.db", "is a database", 2);
  answer("sente solve nim 1 --store s.db");
  expect_failure("sente table nim 2 --output s.db", "is a database", 2);
  EXPECT_THAT(answer("sente solve nim 1 --store s.db"), HasSubstr("value    *"));
}

TEST_F(Tables, KeepTextAsTextInASpreadsheet) {
  folder.write("in", "position,note\n2x2,=1+1\n..#|#..|#.#,1/2\n");
  EXPECT_THAT(answer(kFromFile + "in --format spreadsheet"), HasSubstr("'2x2,'=1+1,'+-1\n"));
}

TEST_F(Tables, MarkABadOrSlowRowAndGoOn) {
  folder.write("in", "2x2\n2xq\n\n11x11\n2x1\n");
  const Finished finished = run(kFromFile + "in --row-time-limit 0.05");
  EXPECT_EQ(finished.out,
            "position,value\n2x2,+-1\n2xq,error (line 2)\n11x11,timeout (line 4)\n2x1,1\n");
  EXPECT_THAT(finished.err, HasSubstr("in, line 2: expected the number of columns"));
  EXPECT_EQ(finished.status, 2);
}

TEST_F(Tables, TakeGraphsFromGeng) {
  if (lacks("nauty-geng")) GTEST_SKIP() << "needs nauty";
  EXPECT_EQ(answer("nauty-geng -q 6 | sente table snort --input - --format csv | wc -l"), "157\n");
}

TEST_F(Tables, DoNotDependOnThreadsOrMemory) {
  const std::string table =
      "sente table domineering 1..5x1..6 --columns position,size,value,moves ";
  const std::string expected = answer(table + "--threads 1");
  EXPECT_EQ(answer(table + "--threads 4"), expected);
  EXPECT_EQ(answer(table + "--threads 2 --memory 4M"), expected);
}

TEST_F(Tables, VerifyEachRow) {
  EXPECT_EQ(answer("sente table domineering 2..4x2..4 --verify"),
            answer("sente table domineering 2..4x2..4"));
  folder.write("liar.cpp", R"(
#include <sente/heap.h>
#include <sente/plugin.h>
struct Liar : sente::HeapRules {
  static constexpr bool kImpartial = true;
  static void options(Position heap, sente::Player, auto&& emit) { if (heap > 0) emit(heap - 1); }
  static std::vector<int> octal_code() { return {0, 3, 3}; }
};
SENTE_PLUGIN(catalogue) { catalogue.add({.name = "liar"}, sente::make_ruleset<Liar>("liar")); })");
  expect_failure("sente table --no-check --plugin liar.cpp liar 0..2 --verify",
                 "the check of 2 disagrees");
  expect_failure("sente solve --no-check --plugin liar.cpp liar 2 --verify", "the check disagrees");
}

TEST_F(Tables, HoldFewRowsHoweverManyThereAre) {
  const auto peak = [&](const std::string& rows) {
    return run("exec sente table nim 1.." + rows + " --memory 4M --output /dev/null").peak_kib;
  };
  EXPECT_LT(peak("300000"), peak("30000") + 8000);
}

TEST_F(Tables, LeaveAGoodFileAloneUnlessTheyFinish) {
  folder.write("out.csv", "good");
  EXPECT_EQ(run("sente table domineering 2x2 11x11 --time-limit 0.1 --output out.csv").status, 3);
  run("timeout -s KILL 0.2 sente table domineering 2x2 11x11 --output out.csv");
  EXPECT_EQ(answer("cat out.csv; ls -A"), "goodout.csv\n");
}

TEST_F(Tables, CompileAsLatex) {
  if (lacks("pdflatex")) GTEST_SKIP() << "needs pdflatex";
  folder.write("in", "position,a_b\n2x4,50% & $ #{\\x}~^\n\"..#|...\",[x] <y>\n5x4,ω ≥ −↑∗\n");
  folder.write("main.tex",
               "\\documentclass{article}\\begin{document}\\input{a}\\input{b}\\end{document}");
  answer("sente table domineering --input in --columns position,value,mean,moves --output a.tex");
  answer("sente table toads-and-frogs xx..oo x.x.oo --output b.tex; pdflatex -halt-on-error main");
  EXPECT_THAT(answer("cat a.tex"), HasSubstr("${-}_{2}$"));
}

class Census : public ScratchTest {
 protected:
  // What a census says, from a table of every board with these letters.
  void expect_table_of_all(const std::string& ruleset, const std::string& cell, int rows,
                           int columns) {
    std::string pattern;
    for (int i = 0; i < rows * columns; ++i)
      pattern += (i > 0 && i % columns == 0 ? "\\|" : "") + cell;
    std::istringstream table(run("printf '%s\\n' " + pattern + " | sente table " + ruleset +
                                 " --input - --json --columns value")
                                 .out);
    std::map<std::string, int> expected;
    for (std::string line; std::getline(table, line);) {
      const auto value = nlohmann::json::parse(line).at("value");
      if (!value.is_null()) ++expected[value];
    }
    const auto census =
        nlohmann::json::parse(answer("sente census " + ruleset + " " + std::to_string(rows) + "x" +
                                     std::to_string(columns) + " --json --limit all"));
    int total = 0;
    for (const auto& [value, count] : expected) total += count;
    EXPECT_EQ(census.at("all_positions"), total) << ruleset;
    EXPECT_EQ(census.at("values").size(), expected.size()) << ruleset;
    for (const auto& entry : census.at("values")) {
      const int classes = entry.at("count");
      EXPECT_LE(classes, expected[entry.at("value")]);
      EXPECT_GE(classes * census.at("symmetries").get<int>(), expected[entry.at("value")]);
    }
  }
};

TEST_F(Census, CountsWhatATableOfEveryBoardCounts) {
  expect_table_of_all("domineering", "{.,#}", 3, 4);
  expect_table_of_all("domineering", "{.,#}", 3, 3);
  expect_table_of_all("cram", "{.,#}", 3, 3);
  expect_table_of_all("clobber", "{.,x,o}", 2, 3);
  expect_table_of_all("nogo", "{.,#,x,o}", 2, 2);
  expect_table_of_all("toads-and-frogs", "{.,#,x,o}", 1, 5);
}

TEST_F(Census, FindsTheHottestDomineeringPosition) {
  const auto census = [&](const std::string& flags) {
    auto fields = nlohmann::json::parse(answer("sente census domineering 4x5 --json " + flags));
    fields.erase("stats");
    return fields;
  };
  const auto all = census("--threads 1");
  EXPECT_EQ(all.at("max_temperature"), "7/4");
  EXPECT_EQ(census("--threads 3 --memory 12M"), all);
  EXPECT_TRUE(census("--where 'temperature >= 2'").at("values").empty());
  const std::string example = census("--where 'value == ^'").at("values").at(0).at("position");
  EXPECT_THAT(answer("sente solve domineering '" + example + "'"), HasSubstr("value    ^\n"));
}

TEST_F(Census, RefusesWhatItCannotCount) {
  expect_failure("sente census nim 3x3", "has no board", 2);
  expect_failure("sente census domineering 9x9", "at most 2^36", 3);
  expect_failure("sente census domineering 3x3 --where 'heat > 1'", "heat", 2);
}

}  // namespace
}  // namespace sente::test
