// Threads and their stacks.
#include <malloc.h>
#include <pthread.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "sente/internal/machine.h"

namespace sente::internal {
namespace {

class PosixThread final : public Thread {
 public:
  PosixThread(std::function<void()> work, std::size_t stack_bytes) : work_(std::move(work)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    started_ = pthread_create(&thread_, &attributes, run, &work_) == 0;
    pthread_attr_destroy(&attributes);
  }
  PosixThread(const PosixThread&) = delete;
  PosixThread& operator=(const PosixThread&) = delete;
  ~PosixThread() override {
    if (started_) pthread_join(thread_, nullptr);
  }

  bool has_started() const { return started_; }

 private:
  static void* run(void* work) {
    (*static_cast<std::function<void()>*>(work))();
    return nullptr;
  }

  std::function<void()> work_;
  pthread_t thread_{};
  bool started_ = false;
};

// The C library gives each new thread a heap of its own, which takes 64 MiB of addresses however
// little it holds. So under a ulimit, threads share as many heaps as fit in a twelfth of a budget.
void limit_heaps() {
#if defined(M_ARENA_MAX)
  constexpr std::size_t kHeapBytes = 64 << 20;
  if (const std::optional<MemoryBound> room = memory_within_ulimits()) {
    const std::size_t heaps = 1 + room->bytes / 12 / kHeapBytes;
    mallopt(M_ARENA_MAX, static_cast<int>(std::min<std::size_t>(heaps, 1024)));
  }
#endif
}

}  // namespace

std::unique_ptr<Thread> Thread::try_start(std::function<void()> work, std::size_t stack_bytes) {
  static std::once_flag first;
  std::call_once(first, limit_heaps);
  auto thread = std::make_unique<PosixThread>(std::move(work), stack_bytes);
  return thread->has_started() ? std::move(thread) : nullptr;
}

std::optional<AddressRange> own_stack() {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return std::nullopt;
  void* bottom = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &bottom, &size);
  pthread_attr_destroy(&attributes);
  const auto begin = reinterpret_cast<std::uintptr_t>(bottom);
  return AddressRange{begin, begin + size};
}

}  // namespace sente::internal
