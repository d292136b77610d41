#include "sente/warning.h"

#include <gmock/gmock.h>

#include <string>
#include <thread>
#include <vector>

#include "sente/notation.h"

namespace sente {
namespace {

TEST(WarningThreads, GoToTheInnermostScopeOfTheirOwnThread) {
  std::vector<std::string> heard;
  warn("before");
  {
    const WarningScope scope([&](const std::string& message) { heard.push_back(message); });
    warn("outer");
    {
      const WarningScope silence(nullptr);
      warn("silenced");
    }
    std::thread([] { warn("a stranger's"); }).join();
    std::thread([handler = WarningScope::current()] {
      const WarningScope inherited(handler);
      warn("a helper's");
    }).join();
  }
  warn("after");
  EXPECT_THAT(heard, testing::ElementsAre("outer", "a helper's"));
}

TEST(Warnings, AValueThatDropsAnEarlierLineSaysSo) {
  GameStore games;
  int warnings = 0;
  const WarningScope scope([&](const std::string& /*message*/) { ++warnings; });
  EXPECT_EQ(to_string(parse_game(games, "a = 5\n{a|\n1}\n")), "{5|1}");
  EXPECT_EQ(warnings, 0);
  EXPECT_EQ(to_string(parse_game(games, "5\n-1\n")), "-1");
  EXPECT_EQ(warnings, 1);
}

}  // namespace
}  // namespace sente
