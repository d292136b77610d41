// What every unbounded recursion needs: stack that does not run out, and a way to be stopped.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

#include "sente/budget.h"

namespace sente::internal {

struct ThreadState {
  std::uintptr_t stack_floor = UINTPTR_MAX;  // Unknown until the thread first recurses.
  std::uint32_t ticks = 0;
};
// A plugin shares the program's copy, and reaches it without a call.
[[gnu::visibility("default"), gnu::tls_model("initial-exec")]]
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
inline constinit thread_local ThreadState thread_state;

// Checks the budget on every 256th call, as reading the clock is too slow to do always.
inline void poll(const Budget& budget) {
  if (++thread_state.ticks % 256 == 0) [[unlikely]] {
    budget.check();
  }
}

// Runs `work` here if there turns out to be room, or else on a new stack charged to the budget.
void run_with_room(Budget& budget, const std::function<void()>& work);

template <class Work>
[[gnu::noinline, gnu::cold]] std::invoke_result_t<Work> call_with_room(Budget& budget, Work work) {
  if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
    run_with_room(budget, work);
  } else {
    std::optional<std::invoke_result_t<Work>> result;
    run_with_room(budget, [&] { result.emplace(work()); });
    return *std::move(result);
  }
}

// Wraps one level of a recursion, whose depth is then bounded by memory alone.
template <class Work>
[[gnu::always_inline]] inline std::invoke_result_t<Work> recurse(Budget& budget, Work work) {
  poll(budget);
  if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) < thread_state.stack_floor)
      [[unlikely]] {
    return call_with_room(budget, work);
  }
  return work();
}

}  // namespace sente::internal
