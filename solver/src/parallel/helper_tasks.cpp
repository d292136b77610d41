#include "parallel/helper_tasks.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <deque>
#include <exception>
#include <string>

#include "sente/internal/machine.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// What oneTBB gives its own threads. A deeper recursion goes on to a stack that is charged for.
constexpr std::size_t kHelperStackBytes = 4 << 20;

// A thread that waits in an arena runs that arena's tasks meanwhile, and sleeps if there are none.
// This one waits for a task that is never run, until that task is dropped.
class LentThread {
 public:
  explicit LentThread(tbb::task_arena& arena) : never_run_(awaited_.defer([] {})) {
    const auto serve = [this, &arena] {
      try {
        arena.execute([this] { awaited_.wait(); });
      } catch (const std::exception&) {
        return;  // oneTBB had no memory for this thread, so the others do its share.
      }
    };
    thread_ = Thread::try_start(serve, kHelperStackBytes);
  }
  LentThread(const LentThread&) = delete;
  LentThread& operator=(const LentThread&) = delete;
  ~LentThread() {
    never_run_ = {};
    thread_.reset();
  }

  bool has_started() const { return thread_ != nullptr; }

 private:
  tbb::task_group awaited_;
  tbb::task_handle never_run_;
  std::unique_ptr<Thread> thread_;
};

}  // namespace

struct HelperTasks::Arena {
  // Every slot is reserved for a thread from outside.
  explicit Arena(int threads) : slots(threads, threads) { slots.initialize(); }

  tbb::task_arena slots;
  tbb::task_group tasks;
  std::deque<LentThread> helpers;
};

HelperTasks::HelperTasks(int threads) : arena_(std::make_unique<Arena>(threads)) {
  while (threads_ < threads && arena_->helpers.emplace_back(arena_->slots).has_started()) {
    ++threads_;
  }
  if (threads_ < threads) {
    warn("the system would start no more threads, so this runs on " + std::to_string(threads_) +
         " and not " + std::to_string(threads));
  }
}

HelperTasks::~HelperTasks() = default;

void HelperTasks::start(Task task, void* subject) {
  arena_->slots.execute([&] {
    for (int index = 1; index < threads_; ++index) {
      arena_->tasks.run([task, subject, index] { task(subject, index); });
    }
  });
}

void HelperTasks::wait() {
  arena_->slots.execute([&] { arena_->tasks.wait(); });
}

void HelperTasks::run_loop(std::uint32_t count, Task task) {
  arena_->slots.execute([&] {
    tbb::parallel_for(std::uint32_t{0}, count, [&](std::uint32_t index) { task(this, index); });
  });
}

}  // namespace sente::internal
