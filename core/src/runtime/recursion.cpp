#include "sente/internal/recursion.h"

#include <pthread.h>

#include <cstddef>
#include <exception>

#include "sente/error.h"
#include "sente/internal/depth_watch.h"
#include "sente/internal/inner_budget.h"

namespace sente::internal {
namespace {

// Room for the frames between two levels of a recursion, and for unwinding an exception.
constexpr std::size_t kHeadroom = 256 << 10;
constexpr std::size_t kStackBytes = 8 << 20;

std::uintptr_t find_stack_floor() {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return UINTPTR_MAX;
  void* bottom = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &bottom, &size);
  pthread_attr_destroy(&attributes);
  // An unlimited stack would grow outside the budget.
  const std::size_t excess = size > kStackBytes ? size - kStackBytes : 0;
  return reinterpret_cast<std::uintptr_t>(bottom) + excess + kHeadroom;
}

// What each new stack takes over from the one before.
struct Depth {
  int full_stacks = 0;
  DepthWatch* watch = nullptr;
};
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
constinit thread_local Depth depth;

struct Job {
  const std::function<void()>& work;
  Depth start;
  std::exception_ptr failure;
  const Budget* inner = InnerBudget::current();

  static void* run(void* self) {
    Job& job = *static_cast<Job*>(self);
    depth = job.start;
    const InnerBudget inherited(job.inner);
    try {
      job.work();
    } catch (...) {
      job.failure = std::current_exception();
    }
    return nullptr;
  }
};

}  // namespace

DepthWatch::DepthWatch(Alarm alarm)
    : alarm_(std::move(alarm)), outer_(std::exchange(depth.watch, this)) {}

DepthWatch::~DepthWatch() { depth.watch = outer_; }

void DepthWatch::reach(int stacks) {
  if (stacks > deepest_) alarm_(deepest_ = stacks);
}

void run_with_room(Budget& budget, const std::function<void()>& work) {
  if (thread_state.stack_floor == UINTPTR_MAX) thread_state.stack_floor = find_stack_floor();
  if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) >= thread_state.stack_floor) {
    return work();
  }
  if (depth.watch != nullptr) depth.watch->reach(depth.full_stacks + 1);
  // A thread is the portable way to a new stack, and the sanitizers understand it.
  budget.charge(kStackBytes);
  Job job{work, {depth.full_stacks + 1, depth.watch}, nullptr};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  pthread_t thread{};
  const bool started = pthread_create(&thread, &attributes, Job::run, &job) == 0;
  pthread_attr_destroy(&attributes);
  if (started) pthread_join(thread, nullptr);
  budget.refund(kStackBytes);
  if (!started) throw LimitError(LimitError::Kind::kSize, "the system refused more stack");
  if (job.failure) std::rethrow_exception(job.failure);
}

}  // namespace sente::internal
