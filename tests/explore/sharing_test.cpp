// Long searches, crowds, limits, and starting and stopping.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <list>

#include "apps/sente_command.h"
#include "explore/running_server.h"
#include "explore/scheduler.h"

namespace sente::test {
namespace {

using app::explore::Scheduler;
using testing::HasSubstr;

// No machine will ever answer it.
Json endless() { return sum_of({term("domineering", "12x12")}); }

void expect_quick_answer(const RunningServer& server) {
  Json answer = server.ask("analyse", sum_of({term("domineering", "2x2")}));
  EXPECT_EQ(answer["value"]["value"]["text"], "+-1") << answer["error"];
}

TEST(Sharing, LongSearchesReportAndBlockNoQuickOne) {
  RunningServer server;
  std::list<Call> calls;
  // They are more than all the desks.
  while (calls.size() < 8) calls.emplace_back(server.port(), server.post("analyse", endless()));
  EXPECT_EQ(calls.front().next("position")["moves"]["left"].size(), 132);
  EXPECT_FALSE(calls.front().next("known").is_null());
  EXPECT_GT(calls.front().next("progress")["seconds"], 0);
  expect_quick_answer(server);

  const Call silent(server.port(), "");
  const Finished finished = server.stop();
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.err, "");
}

// A place in the long lane comes free only when its job has ended.
TEST(Sharing, ToHangUpIsToCancel) {
  const RunningServer server;
  const Json slow = {{"line", "domineering(\"12x12\")"}};
  const auto gets_long_turn = [](Call& call) {
    for (Json event; !(event = call.next("progress")).is_null();) {
      if (event["seconds"] > 1) return true;
    }
    return false;
  };
  std::list<Call> calls;
  while (calls.size() <= Scheduler::kMostLongRequests) {
    calls.emplace_back(server.port(), server.post("calculate", slow));
  }
  // All but the one that is refused go on for ever, so they are read in turn.
  for (Json event; event.is_null() || event["event"] != "error";) {
    event = calls.front().next("");
    calls.splice(calls.end(), calls, calls.begin());
    if (event["event"] == "error") {
      EXPECT_EQ(event["kind"], "busy");
    }
  }
  calls.clear();
  Call again(server.port(), server.post("calculate", slow));
  EXPECT_TRUE(gets_long_turn(again));
}

TEST(Sharing, AClassGetsAnswersOrBusy) {
  const RunningServer server("--no-open --host 127.0.0.1 --time-limit 2");
  std::list<Call> calls;
  while (calls.size() < Scheduler::kMostRequests + 16) {
    calls.emplace_back(server.port(), server.post("analyse", endless()));
  }
  int refused = 0;
  for (Call& call : calls) {
    refused += call.status() == 503 ? 1 : 0;
    EXPECT_THAT(call.events().back()["kind"], testing::AnyOf(Json("busy"), Json("limit")));
  }
  EXPECT_GT(refused, 0);
}

TEST(Sharing, ThirtyQuickRequestsAreAllAnswered) {
  const RunningServer server("--no-open --host 127.0.0.1");
  const Json offer = Json::parse(Call(server.port(), server.request("GET /api/rulesets")).body());
  EXPECT_EQ(offer["limits"]["seconds"], 30);
  std::list<Call> calls;
  while (calls.size() < 30) {
    const Json request =
        sum_of({term("nim", "1"), term("value", std::to_string(calls.size() + 1))});
    calls.emplace_back(server.port(), server.post("analyse", request));
  }
  int number = 0;
  for (Call& call : calls) {
    EXPECT_EQ(call.next("value")["value"]["text"], std::to_string(++number) + "*");
  }
}

TEST(Sharing, TheTimeLimitIsForEachRequest) {
  const RunningServer server("--no-open --time-limit 1.5");
  Json answer = server.ask("analyse", endless());
  EXPECT_THAT(answer["error"]["message"], HasSubstr("time limit of 1.5 s"));
  expect_quick_answer(server);
}

TEST(Sharing, ASlowRowIsPutOff) {
  const RunningServer server;
  Call call(server.port(),
            server.post("table", {{"ruleset", "domineering"}, {"range", "12x12 2x2"}}));
  EXPECT_EQ(call.next("row")["position"], "2x2");
}

TEST(Sharing, MemoryIsBoundedAndComesBack) {
  RunningServer server("--no-open --memory 64M");
  for (int round = 0; round < 3; ++round) {
    Json answer = server.ask("calculate", {{"line", "count(numbers_born_by(20))"}});
    EXPECT_THAT(answer["error"]["message"], HasSubstr("memory limit"));
    expect_quick_answer(server);
  }
  EXPECT_LT(server.stop().peak_kib, 128 << 10);
}

TEST(Starting, ItOpensTheBrowserUnlessToldNotTo) {
  const std::string browser = R"(
      mkfifo opened; printf '#!/bin/sh\necho "$1" >opened\n' >xdg-open; chmod +x xdg-open
      PATH=$PWD:$PATH)";
  const RunningServer opening("", browser);
  EXPECT_EQ(shell("cat opened", opening.folder().path()).out, "http://" + opening.host() + "/\n");

  const std::string no_browser = "PATH='" SENTE_BINARY_DIR "':$PWD\n";
  const std::string tools = "ln -s \"$(type -P head)\" \"$(type -P cat)\" .\n";
  for (const std::string flags : {"", "--no-open"}) {
    RunningServer server(flags, tools + no_browser);
    expect_quick_answer(server);
    EXPECT_EQ(server.stop().err.find("xdg-open") != std::string::npos, flags.empty());
  }
}

TEST(Starting, APortInUseIsRefused) {
  const RunningServer server;
  const Finished second = shell("sente explore --no-open --port " + std::to_string(server.port()));
  EXPECT_EQ(second.status, 1);
  EXPECT_THAT(second.err, HasSubstr("it is in use"));
}

}  // namespace
}  // namespace sente::test
