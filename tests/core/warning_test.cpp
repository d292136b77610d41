#include "sente/warning.h"

#include <gmock/gmock.h>

#include <string>
#include <thread>
#include <vector>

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

}  // namespace
}  // namespace sente
