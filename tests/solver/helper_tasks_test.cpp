#include "parallel/helper_tasks.h"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>
#include <vector>

namespace sente::test {
namespace {

using internal::HelperTasks;

// Each task waits for all the others, so this ends only if they run at once, without the caller.
TEST(HelperTasksThreads, RunAtOnceAlsoAfterSleeping) {
  // It is made before the threads, as ThreadSanitizer does not see a task being handed over.
  std::atomic<unsigned> arrived;
  HelperTasks helpers(5);
  ASSERT_EQ(helpers.threads(), 5);
  for (int round = 0; round < 4; ++round) {
    arrived = 0;
    helpers.start(
        [](void* subject, std::uint32_t index) {
          auto& bits = *static_cast<std::atomic<unsigned>*>(subject);
          for (bits |= 1U << index; bits != 0b11110;) std::this_thread::yield();
        },
        &arrived);
    while (arrived != 0b11110) std::this_thread::yield();
    helpers.wait();
    std::this_thread::sleep_for(std::chrono::milliseconds(10 * round));
  }
}

TEST(HelperTasksThreads, TakeEachStepOfALoopOnce) {
  for (const int threads : {1, 3}) {
    HelperTasks helpers(threads);
    std::vector<int> calls(100);
    for (std::uint32_t count = 0; count <= calls.size(); ++count) {
      helpers.for_each(count, [&](std::uint32_t index) { ++calls[index]; });
    }
    for (int index = 0; index < 100; ++index) EXPECT_EQ(calls[index], 100 - index);
  }
}

}  // namespace
}  // namespace sente::test
