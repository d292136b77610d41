// What the commands print, tested on the real program.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "apps/sente_command.h"

namespace sente::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string answer(const std::string& command) {
  const Finished run = shell(command);
  EXPECT_EQ(run.status, 0) << command;
  EXPECT_EQ(run.err, "") << command;
  return run.out;
}

json answer_json(const std::string& command) {
  const std::string out = answer(command + " --json");
  EXPECT_EQ(out.find('\n'), out.size() - 1) << "not one line: " << out;
  return json::parse(out);
}

json without_stats(json fields) {
  EXPECT_EQ(fields.erase("stats"), 1);
  return fields;
}

struct Exchange {
  const char* command;
  const char* expected;
};

void expect_outputs(std::initializer_list<Exchange> rows) {
  for (const Exchange& row : rows) EXPECT_EQ(answer(row.command), row.expected) << row.command;
}

TEST(Solve, PrintsAShortAnswer) {
  expect_outputs({
      {"sente solve domineering 2x3",
       "value    {2|-1/2}\n"
       "outcome  N  (whoever moves first wins)\n"
       "Left     wins with b1-b2, leaving 2\n"
       "Right    wins with a1-b1, leaving -1/2\n"},
      {"sente solve domineering 2x1",
       "value    1\n"
       "outcome  L  (Left wins, whoever moves first)\n"
       "Left     wins with a1-a2, leaving 0\n"
       "Right    has no move\n"},
      {"sente solve domineering 2x1 1x2",
       "value    0\n"
       "outcome  P  (whoever moves first loses)\n"
       "Left     loses; best is a1-a2 in the first summand (domineering 2x1), leaving -1\n"
       "Right    loses; best is a1-b1 in the second summand (domineering 1x2), leaving 1\n"},
  });
}

TEST(Solve, ShowsAPersonOnlyTheMovesThatMatter) {
  EXPECT_THAT(answer("sente solve nim 9"), HasSubstr("wins with 9->0, leaving 0\nRight "));
  EXPECT_EQ(answer_json("sente solve nim 9").at("moves").at("left").size(), 9);
  EXPECT_THAT(answer("sente solve nim 9+9"), HasSubstr(" or 4 more, which --json lists\nRight "));
}

TEST(Solve, JsonHasEveryField) {
  const json fields = answer_json("sente solve domineering 2x3 --threads 1");
  EXPECT_TRUE(fields.at("stats").at("nodes").is_number_unsigned());
  EXPECT_GT(fields.at("stats").at("nodes"), 0);
  EXPECT_TRUE(fields.at("stats").at("seconds").is_number_float());
  EXPECT_EQ(fields.at("stats").at("threads"), 1);
  EXPECT_EQ(without_stats(fields), json::parse(R"({
    "ruleset": "domineering", "position": "2x3",
    "components": [{"ruleset": "domineering", "position": "2x3"}],
    "value": "{2|-1/2}", "outcome": "N", "left_stop": "2", "right_stop": "-1/2",
    "mean": "3/4", "temperature": "5/4", "all_best_moves": true, "warnings": [],
    "regions": [{"ruleset": "domineering", "position": "2x3", "component": 0,
                 "value": "{2|-1/2}", "mean": "3/4", "temperature": "5/4"}],
    "moves": {"left": [{"move": "b1-b2", "component": 0, "leaves": "2", "wins": true}],
              "right": [{"move": "a1-b1", "component": 0, "leaves": "-1/2", "wins": true}]}})"));
}

TEST(Solve, ReadsEveryWayOfWritingASum) {
  for (const auto& [sum, value] : std::initializer_list<Exchange>{
           {"domineering 5x6", "-3/2"},
           {"Domineering 2X3", "{2|-1/2}"},
           {"domineering 2×3", "{2|-1/2}"},
           {"domineering 2 x 3", "{2|-1/2}"},
           {"domineering '2 x 3'", "{2|-1/2}"},
           {"domineering 2x 3 2 ×1", "{3|1/2}"},
           {"domineering '...|...'", "{2|-1/2}"},
           {"domineering 2x3 3x2", "0"},
           {"domineering '2x1 + .|.+1x4'", "0"},
           {"domineering 2x1 + 2x1", "2"},
           {"\"Dawson's Kayles\" 10", "*3"},
           {"nim 3+5", "*6"},
           {"nim 3 5 + 8", "*14"},
           {"nim 3 + dawsons_kayles 10", "0"},
           {"domineering 2x1 + nim 5 + value -1/2", "1/2*5"},
           {"value -3", "-3"},
           {"value +-1", "+-1"},
           {"value -^", "v"},
           {"value -v + nim 1", "^*"},
           {"value 1 + 1/2 + value +-1", "{5/2|1/2}"},
       }) {
    const json fields = answer_json(std::string("sente solve ") + sum);
    EXPECT_EQ(fields.at("value"), value) << sum;
    // The report's own name for the question asks the same question.
    const std::string position = fields.at("position");
    const std::string ruleset = fields.at("ruleset");
    const std::string again = ruleset == "sum" ? "$words" : ruleset + " \"$words\"";
    EXPECT_EQ(answer_json("set -f; words='" + position + "'; sente solve " + again).at("value"),
              value)
        << sum;
  }
}

TEST(Solve, NamesTheSummandOfEachMove) {
  const json fields = answer_json("sente solve domineering 1x1 + nim 1+4 + value '*2'");
  EXPECT_EQ(fields.at("ruleset"), "sum");
  EXPECT_EQ(fields.at("components").at(3), json::parse(R"({"ruleset":"value","position":"*2"})"));
  const json move = fields.at("moves").at("left").at(0);
  EXPECT_EQ(move.at("leaves"), "0");
  EXPECT_EQ(fields.at("components").at(move.at("component").get<int>()).at("position"), "4");
}

TEST(Solve, FlagsMayStandAnywhere) {
  const std::string expected = answer("sente solve domineering 2x3");
  for (const char* words :
       {"--threads 1 solve domineering 2x3", "solve domineering --quiet 2x3",
        "solve --memory=0.5GiB --time-limit 1e3 -- domineering 2x3",
        "solve domineering 2x3 --threads 1 --threads 2 --memory 1000000T 2>/dev/null"}) {
    EXPECT_EQ(answer(std::string("sente ") + words), expected) << words;
  }
}

TEST(Solve, ObeysTheNotation) {
  EXPECT_EQ(answer_json("sente solve domineering 2x2 --notation braces").at("value"), "{1|-1}");
  EXPECT_THAT(answer("sente solve domineering 2x3 --notation latex"), HasSubstr("\\"));
}

TEST(Solve, GivesOneAnswerWhateverTheThreadsMethodAndMemory) {
  for (const std::string sum : {"domineering 4x6", "domineering 3x7 '..#..|.....|.....' + nim 2",
                                "dawsons-kayles 100+31"}) {
    const json expected = without_stats(answer_json("sente solve --threads 1 " + sum));
    for (const char* flags : {"--threads 2", "--threads 8", "--method exhaustive",
                              "--method exhaustive --threads 3 --memory 16M"}) {
      EXPECT_EQ(without_stats(answer_json("sente solve " + sum + " " + flags)), expected)
          << sum << " " << flags;
    }
  }
}

TEST(Outcome, NamesTheWinnerAndAWinningMove) {
  expect_outputs({
      {"sente outcome domineering 2x1",
       "outcome  L  (Left wins, whoever moves first)\n"
       "Left     wins with a1-a2\n"
       "Right    loses moving first\n"},
      {"sente outcome domineering 2x1 --first Right",
       "winner   Left  (when Right moves first)\n"
       "Right    loses moving first\n"},
  });
  EXPECT_EQ(without_stats(answer_json("sente outcome domineering 1x2 --first right")),
            json::parse(R"({
    "ruleset": "domineering", "position": "1x2",
    "components": [{"ruleset": "domineering", "position": "1x2"}],
    "first": "right", "winner": "right", "warnings": [],
    "moves": {"left": [],
              "right": [{"move": "a1-b1", "component": 0, "leaves": null, "wins": true}]}})"));
}

TEST(Outcome, ComparesABoardWithAValue) {
  // 5x6 is -3/2.
  for (const auto& [value, outcome] :
       std::initializer_list<Exchange>{{"3/2", "P"}, {"1", "R"}, {"3/2^", "L"}, {"'3/2*'", "N"}}) {
    EXPECT_EQ(
        answer_json(std::string("sente outcome domineering 5x6 + value ") + value).at("outcome"),
        outcome);
  }
}

TEST(Verify, SaysWhatWasChecked) {
  for (const std::string question : {"solve domineering 3x3 + nim 2", "outcome domineering 3x4",
                                     "outcome nim 3+3 --first left"}) {
    const json fields = answer_json("sente " + question + " --verify");
    EXPECT_EQ(fields.at("verified"), true) << question;
    EXPECT_NE(fields.at("verification"), "") << question;
    EXPECT_THAT(answer("sente " + question + " --verify"), HasSubstr("\nverified ")) << question;
    EXPECT_FALSE(answer_json("sente " + question).contains("verified")) << question;
  }
}

TEST(Verify, DoesNotCallARepetitionAVerification) {
  const json naive = answer_json("sente solve domineering 3x3 --verify");
  EXPECT_EQ(naive.at("routes"), json::array({"naive"}));
  EXPECT_EQ(naive.at("independent"), true);
  const std::string huge = "sente solve nim 1000000 --verify";
  EXPECT_EQ(answer_json(huge).at("routes"), json::array({"repeat"}));
  EXPECT_EQ(answer_json(huge).at("independent"), false);
  EXPECT_THAT(answer(huge), HasSubstr("\nrepeated "));
}

TEST(Json, AFailureIsOneObjectWithTheMessageOfStderr) {
  for (const auto& [arguments, status] : std::initializer_list<std::pair<std::string, int>>{
           {"solve dominering 2x2", 2},
           {"outcome nim 3 --threads many", 2},
           {"outcome nim 3 --frist left", 2},
           {"solve digraph 'a>a:L' --misere", 2},
           {"solve nim @absent", 1},
           {"solve nim 3 --store /", 1},
           {"solve domineering 999x999", 3},
           {"solve domineering 11x11 --time-limit 0.1", 3},
           {"outcome domineering 11x11 --misere --memory 8M", 3}}) {
    const Finished run = shell("sente --json " + arguments);
    EXPECT_EQ(run.status, status) << arguments;
    const json fields = json::parse(run.out);
    EXPECT_EQ("sente: " + fields.at("error").get<std::string>() + "\n", run.err);
    EXPECT_EQ(fields.contains("known"), status == 3) << arguments;
    EXPECT_EQ(fields.value("complete", true), status != 3) << arguments;
  }
  EXPECT_EQ(shell("sente table dominering 2x2 --columns outcome --json").out, "");
}

TEST(Json, ListsTheWarningsOfStderr) {
  const Finished run = shell("sente solve value '5/2^6' + value '5/2^6' --memory 1000000T --json");
  const json warnings = json::parse(run.out).at("warnings");
  std::string said;
  for (const std::string warning : warnings) said += "sente: " + warning + "\n";
  EXPECT_EQ(said, run.err);
  EXPECT_GE(warnings.size(), 2);
}

// With 60 moves to spare, Left has won before the search begins; the value is out of reach.
TEST(Limit, WhatWasProvedIsPrinted) {
  const std::string question = "sente solve domineering 8x8 + value 60 --threads 1";
  // The probes have little time, which a busy machine may not give them at the first try.
  const auto prints = [](const std::string& command, const std::string& text) {
    for (int tries = 0; tries < 10; ++tries) {
      const Finished run = shell(command);
      EXPECT_EQ(run.status, 3);
      if (run.out.find(text) != std::string::npos) return true;
    }
    return false;
  };
  EXPECT_TRUE(prints(question + " --time-limit 0.05", "\noutcome  L\nLeft     wins with "));
  EXPECT_TRUE(prints(question + " --time-limit 0.05 --json",
                     R"("outcome":"L","winners":{"left":"left","right":"left"})"));
}

TEST(Report, CallsNoLosingMoveBestBesideAWinningOne) {
  const ScratchFolder folder;
  const auto page = [&](const std::string& sum) {
    return shell("sente solve " + sum + " --report r.html >/dev/null; cat r.html", folder.path())
        .out;
  };
  EXPECT_THAT(page("nim 2"), HasSubstr("wins, and no move is better"));
  EXPECT_THAT(page("nim 2"), testing::Not(HasSubstr("loses, and no move is better")));
  EXPECT_THAT(page("nim 2+2"), HasSubstr("loses, and no move is better"));
}

TEST(Table, WritesEachFormat) {
  expect_outputs({
      {"sente table domineering 2x2..3",
       "position  outcome  value\n"
       "2x2       N        +-1\n"
       "2x3       N        {2|-1/2}\n"},
      {"sente table domineering 2x3 --format csv", "position,outcome,value\n2x3,N,{2|-1/2}\n"},
      {"sente table domineering 2x3 --format csv --columns moves,birthday",
       "moves,birthday\nLeft: b1-b2; Right: a1-b1,3\n"},
      {"sente table domineering '#..|..#|#.#' '.#|..' --format csv --columns position",
       "position\n\"#..|..#|#.#\"\n\".#|..\"\n"},
      {"sente table domineering 2x3 --format csv --columns nimber", "nimber\n\"\"\n"},
      {"sente table domineering 2x3 --format TSV", "position\toutcome\tvalue\n2x3\tN\t{2|-1/2}\n"},
      {"sente table domineering 2x3 --format jsonl --columns value,nimber,birthday",
       "{\"value\":\"{2|-1/2}\",\"nimber\":null,\"birthday\":3}\n"},
      {"sente table nim 2 --json --columns ruleset,nimber", "{\"ruleset\":\"nim\",\"nimber\":2}\n"},
      {"sente table domineering 2x3 --format markdown",
       "| position | outcome | value |\n|---|---|---|\n| `2x3` | N | `{2\\|-1/2}` |\n"},
      {"sente table domineering '.#|.#' --format latex --columns position,left_stop",
       "\\begin{tabular}{ll}\n\\hline\nposition & left\\_stop \\\\\n\\hline\n"
       "\\texttt{.\\#|.\\#} & $1$ \\\\\n\\hline\n\\end{tabular}\n"},
  });
}

TEST(Table, ExpandsRangesInOrder) {
  expect_outputs({
      {"sente table domineering 1..2x1..3 --columns position | xargs",
       "position 1x1 1x2 1x3 2x1 2x2 2x3\n"},
      {"sente table domineering 1..2 x 4 5x5..5 --columns position | xargs",
       "position 1x4 2x4 5x5\n"},
      {"sente table nim 1..2+1..2 7 --columns nimber | xargs", "nimber 0 3 3 0 7\n"},
      {"sente table dawsons-kayles 0..10 --columns nimber | xargs",
       "nimber 0 0 1 1 2 0 3 1 1 0 3\n"},
      {"echo 3+5 | sente table nim - --columns position,nimber | xargs", "position nimber 3+5 6\n"},
  });
}

TEST(Table, OutcomesBySearchAgreeWithOutcomesByValue) {
  const std::string table = "sente table domineering 1..5x1..5 --format tsv --columns ";
  EXPECT_EQ(answer(table + "position,outcome"),
            answer(table + "position,outcome,value | cut -f1,2"));
}

TEST(Table, RowsHaveTheFieldsOfSolve) {
  json row = answer_json(
      "sente table domineering 3x5 --columns ruleset,position,value,outcome,left_stop,right_stop,"
      "mean,temperature,moves,nodes,seconds");
  const json fields = answer_json("sente solve domineering 3x5");
  EXPECT_GT(row.at("nodes"), 0);
  EXPECT_TRUE(row.at("seconds").is_number());
  row.erase("nodes");
  row.erase("seconds");
  for (const auto& field : row.items()) EXPECT_EQ(field.value(), fields.at(field.key()));
}

TEST(Rulesets, EachExampleRuns) {
  const json list = answer_json("sente rulesets").at("rulesets");
  EXPECT_GE(list.size(), 3);
  for (const json& info : list) {
    const std::string name = info.at("name");
    EXPECT_THAT(answer("sente rulesets"), HasSubstr(name + " "));
    EXPECT_EQ(answer_json("sente rulesets " + name), info);
    EXPECT_THAT(answer("eval \"$(sente rulesets " + name + " | tail -1)\""), HasSubstr("outcome"));
  }
}

TEST(CommandLine, HasItsFlagsAnywhereAndOperandsOfAnyShape) {
  EXPECT_EQ(answer("sente --threads 1 --misere OUTCOME nim 1"),
            answer("sente outcome nim 1 --misere"));
  EXPECT_EQ(answer("sente eval 1 ++ 2"), "3\n");
  EXPECT_EQ(answer("sente eval '-heat(1,1)'"), "-1\n");
  EXPECT_EQ(answer("sente eval table = 2"), "2\n");
  EXPECT_THAT(shell("sente slove table").err, HasSubstr("did you mean 'solve'"));
}

TEST(Help, IsGivenHoweverItIsAskedFor) {
  for (const char* command : {"sente --help", "sente -h", "sente help"}) {
    EXPECT_THAT(answer(command), HasSubstr("\n  outcome "));
  }
  for (const char* command : {"sente table --help", "sente help table", "sente table nim 1 -h"}) {
    EXPECT_THAT(answer(command), HasSubstr("--columns NAMES"));
  }
  EXPECT_THAT(answer("sente --version"), testing::MatchesRegex("sente [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

}  // namespace
}  // namespace sente::test
