// The explorer says what the command line says.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "apps/sente_command.h"
#include "explore/running_server.h"

namespace sente::test {
namespace {

using testing::HasSubstr;

class Answers : public testing::Test {
 protected:
  // What the command that came with an event prints.
  std::string output_of(const Json& event, const std::string& flags = "") const {
    std::string command = event.at("command");
    command.insert(std::min(command.find(" -- "), command.size()), " " + flags);
    const Finished run = shell(command, server.folder().path());
    EXPECT_EQ(run.status, 0) << command << "\n" << run.err;
    return run.out;
  }

  // The sum that the page makes when the move is clicked.
  static Json played(const Json& position, const Json& move) {
    Json sum = position["summands"];
    const auto place = sum.erase(sum.begin() + move["summand"].get<int>());
    sum.insert(place, move["after"].begin(), move["after"].end());
    return sum;
  }

  // Each of the first moves is played, and the position that it leaves is asked about.
  void expect_moves_hold(const Json& request, std::size_t most = SIZE_MAX) const {
    SCOPED_TRACE(request.dump());
    const Json answer = server.ask("analyse", request);
    ASSERT_TRUE(answer.contains("done")) << answer["error"];
    for (const auto& [player, other] : {std::pair("left", "right"), std::pair("right", "left")}) {
      const Json& moves = answer["position"]["moves"][player];
      const Json& results = answer["moves"][player];
      ASSERT_EQ(results.size(), moves.size());
      const Json& start = answer["outcome"]["starts"][player];
      if (!start["move"].is_null()) {
        EXPECT_EQ(results[start["move"].get<int>()]["wins"], start["wins"]);
      }
      for (std::size_t i = 0; i < std::min(moves.size(), most); ++i) {
        Json next = request;
        next["sum"] = played(answer["position"], moves[i]);
        const Json after = server.ask("analyse", next);
        ASSERT_TRUE(after.contains("done")) << next << after["error"];
        const Json& reply = after["outcome"]["starts"][other];
        EXPECT_EQ(results[i]["wins"], reply["wins"] == false && reply["draws"] == false) << next;
        EXPECT_EQ(results[i]["draws"], reply["draws"]) << next;
        if (!request.contains("misere")) {
          EXPECT_EQ(results[i]["leaves"]["text"].get<std::string>(),
                    after["value"]["value"]["text"].get<std::string>().substr(0, 400))
              << next;
        }
      }
    }
  }

  RunningServer server;
};

TEST_F(Answers, ASumOfSeveralRulesets) {
  const Json request =
      sum_of({term("domineering", "..#.|..#."), term("nim", "1+2"), term("value", "-1/2")});
  const Json answer = server.ask("analyse", request);
  EXPECT_EQ(answer["value"]["value"]["text"], "{3/2*3|-1/2*3}");
  EXPECT_EQ(answer["value"]["mean"]["number"], 0.5);
  EXPECT_EQ(answer["value"]["temperature"]["number"], 1);
  EXPECT_EQ(answer["value"]["thermograph"]["left"][0]["value"]["number"], 1.5);
  EXPECT_EQ(answer["outcome"]["outcome"], "N");
  EXPECT_EQ(answer["position"]["summands"][2]["term"], 1);
  const Json& hottest = answer["regions"]["regions"][0];
  EXPECT_EQ(hottest["value"]["text"], "+-1");
  EXPECT_EQ(hottest["sites"], Json({0, 1, 4, 5}));
  EXPECT_EQ(answer["regions"]["regions"].size(), 5);
  const Json& move = answer["position"]["moves"]["left"][0];
  EXPECT_EQ(move["name"], "a1-a2");
  EXPECT_EQ(move["geometry"]["sites"][1]["index"], 4);
  EXPECT_EQ(move["after"], Json::array({term("domineering", "#.#.|#.#.")}));
  EXPECT_EQ(answer["moves"]["left"][0]["best"], true);
  EXPECT_EQ(answer["moves"]["left"][2]["best"], false);
  expect_moves_hold(request);
}

TEST_F(Answers, EveryRulesetCanBeEditedAndPlayed) {
  const Json offer = Json::parse(Call(server.port(), server.request("GET /api/rulesets")).body());
  EXPECT_GE(offer["rulesets"].size(), 30);
  for (const Json& info : offer["rulesets"]) {
    std::string name = info["name"];
    SCOPED_TRACE(name);
    EXPECT_NE(info["editor"]["kind"], "text");
    if (info["example_parameters"] != "")
      name += ":" + info["example_parameters"].get<std::string>();
    // The example of Fox and Geese takes seconds.
    const Json request = sum_of({term(name, name == "fox-and-geese" ? "3x4" : info["example"])});
    expect_moves_hold(request, 1);

    const Json answer = server.ask("analyse", request);
    const Json solved = Json::parse(output_of(answer["position"], "--json"));
    EXPECT_THAT(solved["value"].get<std::string>(),
                testing::StartsWith(answer["value"]["value"]["text"].get<std::string>()));
    EXPECT_EQ(answer["outcome"]["outcome"], solved["outcome"]);

    Json sketches = sum_of({});
    for (const Json& summand : answer["position"]["summands"]) {
      sketches["sum"].push_back({{"ruleset", name}, {"sketch", summand["diagram"]}});
    }
    EXPECT_EQ(server.ask("analyse", sketches)["value"], answer["value"]);
  }
}

TEST_F(Answers, MisereAndLoopyPlay) {
  Json misere = sum_of({term("nim", "1+1")});
  misere["misere"] = true;
  const Json answer = server.ask("analyse", misere);
  EXPECT_EQ(answer["outcome"]["outcome"], "N");
  EXPECT_FALSE(answer.contains("value"));
  EXPECT_EQ(Json::parse(output_of(answer["position"], "--json"))["genus"],
            answer["outcome"]["genus"]);
  expect_moves_hold(misere);
  misere["sum"] = Json::array({term("domineering", "2x3")});
  expect_moves_hold(misere);

  EXPECT_EQ(server.ask("analyse", sum_of({term("digraph", "a>b:L,b>a:R")}))["outcome"]["outcome"],
            "D");
  expect_moves_hold(sum_of({term("digraph", "a>b:L,b>a:R")}));
  expect_moves_hold(sum_of({term("value", "over"), term("nim", "2"), term("value", "+-1")}));
}

TEST_F(Answers, TooManyMovesAreLeftOut) {
  for (const Json& huge : {term("nim", "1000000000000"), term("value", "*1000000000")}) {
    const Json answer = server.ask("analyse", sum_of({huge}));
    EXPECT_EQ(answer["position"]["all_moves"], false);
    EXPECT_EQ(answer["outcome"]["outcome"], "N");
    EXPECT_TRUE(answer.contains("done"));
  }
}

TEST_F(Answers, BadInputNamesItsPlaceAndWarningsComeThrough) {
  const Json error =
      server.ask("analyse", sum_of({term("nim", "1"), term("domineering", "..q")}))["error"];
  EXPECT_EQ(error["kind"], "input");
  EXPECT_THAT(error["message"], testing::AllOf(HasSubstr("summand 2"), HasSubstr("column 3")));
  EXPECT_THAT(server.ask("analyse", sum_of({term("node-kayles", "1-2")}))["warning"]["message"],
              HasSubstr("vertex 0"));
}

TEST_F(Answers, TheCalculatorKeepsVariablesAndExplains) {
  const Json answer = server.ask(
      "calculate", {{"earlier", {"a = domineering(\"2x2\")  # it's hot"}}, {"line", "a + 1/2"}});
  EXPECT_EQ(answer["answer"]["value"]["text"], "{3/2|-1/2}");
  EXPECT_EQ(output_of(answer["answer"]), "{3/2|-1/2}\n");
  EXPECT_EQ(server.ask("calculate", {{"line", "a"}})["error"]["kind"], "input");
  EXPECT_EQ(output_of(server.ask("calculate", {{"line", "--1"}})["answer"]), "1\n");

  const Json explained = server.ask("calculate", {{"line", "explain({^,-1|1})"}})["answer"];
  std::string steps;
  for (const Json& step : explained["steps"]) steps += step.get<std::string>() + "\n";
  EXPECT_THAT(steps, HasSubstr("dominated"));
  EXPECT_EQ(steps, output_of(explained));
}

TEST_F(Answers, ATableIsThatOfTheCommandLine) {
  const Json answer = server.ask("table", {{"ruleset", "domineering"},
                                           {"range", "1..3 x 1..4"},
                                           {"columns", {"value", "temperature"}}});
  std::vector<std::string> lines(answer["table"]["rows"].get<std::size_t>());
  for (const Json& row : answer["row"]) {
    lines.at(row["index"]) = row["csv"];
    if (row["position"] != "2x3") continue;
    EXPECT_EQ(row["place"], Json({2, 3}));
    EXPECT_EQ(row["cells"]["temperature"]["number"], 1.25);
  }
  std::string csv = answer["table"]["csv"];
  for (const std::string& line : lines) csv += line;
  EXPECT_EQ(csv, output_of(answer["table"], "--format csv"));
}

TEST_F(Answers, PicturesAreThoseOfTheCommandLine) {
  for (const char* kind : {"position", "thermograph", "tree", "table"}) {
    for (const char* format : {"svg", "tikz"}) {
      Json request = sum_of({term("domineering", "2x3"), term("value", "-1")});
      request.update({{"kind", kind},
                      {"format", format},
                      {"ruleset", "domineering"},
                      {"range", "1..3x1..3"},
                      {"column", "temperature"}});
      const Json picture = server.ask("picture", request)["picture"];
      EXPECT_EQ(picture["text"], output_of(picture)) << kind;
    }
  }
}

TEST_F(Answers, TextStaysText) {
  const std::string name = "<b>';$(touch made)";
  const std::string graph = "graph { \"" + name + "\" -- b }";
  const Json answer = server.ask("analyse", sum_of({term("snort", graph)}));
  ASSERT_TRUE(answer.contains("done")) << answer;
  EXPECT_EQ(Json::parse(output_of(answer["position"], "--json"))["position"],
            answer["position"]["summands"][0]["position"]);
  EXPECT_EQ(output_of(server.ask("calculate", {{"line", "1 # " + name}})["answer"]), "1\n");
  EXPECT_FALSE(exists(server.folder().path() / "made"));
  const std::string svg = server.ask("picture", sum_of({term("snort", graph)}))["picture"]["text"];
  EXPECT_THAT(svg, testing::Not(HasSubstr("<b>")));
}

TEST(Plugins, ThoseOfTheCommandLineAreOffered) {
  const RunningServer server("--no-open --plugin '" SENTE_SOURCE_DIR
                             "/examples/plugins/ski_jumps.cpp'");
  const Json offer = Json::parse(Call(server.port(), server.request("GET /api/rulesets")).body());
  Json answer;
  for (const Json& info : offer["rulesets"]) {
    if (info["name"] != "ski-jumps") continue;
    answer = server.ask("analyse", sum_of({term("ski-jumps", info["example"])}));
  }
  ASSERT_TRUE(answer.contains("done")) << answer;
  const Finished run = shell(answer["position"]["command"].get<std::string>() + " --json");
  EXPECT_EQ(Json::parse(run.out)["value"], answer["value"]["value"]["text"]);
}

}  // namespace
}  // namespace sente::test
