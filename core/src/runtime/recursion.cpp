#include "sente/internal/recursion.h"

#include <algorithm>
#include <cstddef>
#include <exception>

#include "sente/error.h"
#include "sente/internal/charge.h"
#include "sente/internal/depth_watch.h"
#include "sente/internal/inner_budget.h"
#include "sente/internal/list_budget.h"
#include "sente/internal/machine.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// Room for the frames between two levels of a recursion, and for unwinding an exception. They
// hold a few dozen positions, and the largest graphs take 26 KiB each.
constexpr std::size_t kHeadroom = 2 << 20;

std::uintptr_t find_stack_floor() {
  const std::optional<AddressRange> stack = own_stack();
  if (!stack) return UINTPTR_MAX;
  // An unlimited stack would grow outside the budget.
  return stack->end - std::min(stack->end - stack->begin, Thread::kStackBytes) + kHeadroom;
}

// What each new stack takes over from the one before.
struct Depth {
  int full_stacks = 0;
  DepthWatch* watch = nullptr;
};
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
constinit thread_local Depth depth;

// Work that goes on on a new stack, in the same surroundings.
struct Continuation {
  const std::function<void()>& work;
  Depth start{depth.full_stacks + 1, depth.watch};
  const Budget* inner_budget = InnerBudget::current();
  Budget* list_budget = ListBudget::current();
  WarningScope::Handler warnings = WarningScope::current();
  std::exception_ptr failure = nullptr;

  void operator()() {
    depth = start;
    const InnerBudget inner(inner_budget);
    const ListBudget lists(list_budget);
    const WarningScope scope(std::move(warnings));
    try {
      work();
    } catch (...) {
      failure = std::current_exception();
    }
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
  Charge charge(budget);
  charge.add(Thread::kStackBytes);
  // A thread is the portable way to a new stack, and the sanitizers understand it. This one waits.
  Continuation continuation{work};
  if (Thread::try_start(std::ref(continuation)) == nullptr) {
    throw LimitError(LimitError::Kind::kSize,
                     "the work is so deep that it needs another stack, which the system refused");
  }
  if (continuation.failure) std::rethrow_exception(continuation.failure);
}

}  // namespace sente::internal
