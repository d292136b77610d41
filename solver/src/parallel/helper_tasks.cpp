#include "parallel/helper_tasks.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <optional>

namespace sente::internal {

struct HelperTasks::Arena {
  explicit Arena(int threads) : slots(threads) {}

  std::optional<tbb::global_control> oversubscription;
  tbb::task_arena slots;
  tbb::task_group tasks;
};

HelperTasks::HelperTasks(int threads, int cores)
    : threads_(threads), arena_(std::make_unique<Arena>(threads)) {
  if (threads > cores) {
    arena_->oversubscription.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }
}

HelperTasks::~HelperTasks() = default;

void HelperTasks::start(Help help, Crew& crew) {
  arena_->slots.execute([&] {
    for (int index = 1; index < threads_; ++index) {
      arena_->tasks.run([help, &crew, index] { help(crew, index); });
    }
  });
}

void HelperTasks::wait() {
  arena_->slots.execute([&] { arena_->tasks.wait(); });
}

}  // namespace sente::internal
