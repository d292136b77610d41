// oneTBB's tasks and loops, on as many threads as the system will start.
//
// oneTBB ends the process if it cannot start a thread of its own, which a ulimit or a cluster's
// limit on tasks can cause. So it is lent threads that have started already, and asked for none.
//
// ThreadSanitizer cannot see how an uninstrumented oneTBB orders its hand-over of a task. So
// helper_tasks.cpp alone is built without it, and passes on nothing but an address and an index.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>

namespace sente::internal {

class HelperTasks {
 public:
  // It must not throw.
  using Task = void (*)(void* subject, std::uint32_t index);

  // `threads` counts the caller's. Warns if it gets fewer.
  explicit HelperTasks(int threads);
  HelperTasks(const HelperTasks&) = delete;
  HelperTasks& operator=(const HelperTasks&) = delete;
  ~HelperTasks();

  int threads() const { return threads_; }

  // Runs a task for each index from 1 to threads() - 1, while the caller goes on.
  void start(Task task, void* subject);
  void wait();

  // Calls step(0), ..., step(count - 1), which must not throw. The caller works too.
  void for_each(std::uint32_t count, const std::function<void(std::uint32_t)>& step) {
    // oneTBB orders the steps after this call and before its return. The atomics only show
    // ThreadSanitizer so.
    step_.store(&step, std::memory_order_release);
    run_loop(count, [](void* subject, std::uint32_t index) {
      auto& self = *static_cast<HelperTasks*>(subject);
      (*self.step_.load(std::memory_order_acquire))(index);
      self.steps_done_.fetch_add(1, std::memory_order_release);
    });
    static_cast<void>(steps_done_.load(std::memory_order_acquire));
  }

 private:
  struct Arena;

  void run_loop(std::uint32_t count, Task task);

  int threads_ = 1;
  std::unique_ptr<Arena> arena_;
  std::atomic<const std::function<void(std::uint32_t)>*> step_ = nullptr;
  alignas(64) std::atomic<std::uint32_t> steps_done_ = 0;
};

}  // namespace sente::internal
