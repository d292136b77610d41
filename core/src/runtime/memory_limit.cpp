#include "sente/internal/memory_limit.h"

#include <array>
#include <atomic>
#include <chrono>

#include "sente/error.h"
#include "sente/internal/machine.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// A sanitizer's own memory is many times the program's.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool kIsSanitized = true;
#elif defined(__has_feature)
constexpr bool kIsSanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
constexpr bool kIsSanitized = false;
#endif

// In this time a thread can fill only a few megabytes, and a look takes a thousandth of it.
constexpr std::chrono::steady_clock::duration kTimeBetweenLooks = std::chrono::milliseconds(4);

struct ProcessLimit {
  std::atomic<std::size_t> stated = 0;
  std::atomic<std::size_t> with_allowance = 0;  // 0 if there is no limit.
  std::array<char, 64> bar{};  // Made early, as it is needed when memory has run out.
  std::atomic<std::chrono::steady_clock::rep> next_look = 0;
};
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
constinit ProcessLimit process_limit;

std::size_t safe_part_of(MemoryBound bound) { return bound.bytes / 8 * 7; }

std::string no_room_by(MemoryBound bound) {
  return bound.source + std::string(" leaves no room for more");
}

}  // namespace

std::size_t memory_that_fits(std::size_t bytes) {
  const MemoryBound bound = usable_memory_bound();
  const std::size_t most = safe_part_of(bound);
  if (bytes <= most) return bytes;
  warn("the memory limit is lowered from " + memory_text(bytes) + " to " + memory_text(most) +
       ", as " + no_room_by(bound));
  return most;
}

void hold_process_to(std::optional<std::size_t> bytes, int threads) {
  const MemoryBound bound = usable_memory_bound();
  const std::size_t limit = bytes.value_or(safe_part_of(bound));
  process_limit.stated = limit;
  process_limit.bar = {};
  if (bytes && limit >= safe_part_of(bound)) {
    ("; " + no_room_by(bound)).copy(process_limit.bar.data(), process_limit.bar.size() - 1);
  }
  process_limit.with_allowance = kIsSanitized ? 0 : limit + memory_allowance(limit, threads);
}

void check_process_memory() {
  const std::size_t most = process_limit.with_allowance.load(std::memory_order_relaxed);
  if (most == 0) return;
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  if (now.count() < process_limit.next_look.load(std::memory_order_relaxed)) return;
  process_limit.next_look.store((now + kTimeBetweenLooks).count(), std::memory_order_relaxed);
  if (resident_memory() <= most) return;
  release_freed_memory();
  if (resident_memory() <= most) return;
  // The other threads must stop too, so they look at once.
  process_limit.next_look.store(0, std::memory_order_relaxed);
  throw_memory_limit(process_limit.stated);
}

const char* bar_to_more_memory() {
  return process_limit.bar[0] != 0 ? process_limit.bar.data() : nullptr;
}

std::string memory_text(std::size_t bytes) {
  if (bytes >= std::size_t{1} << 20) return std::to_string(bytes >> 20) + "M";
  return bytes >= 1024 ? std::to_string(bytes >> 10) + "K" : std::to_string(bytes) + " bytes";
}

void throw_memory_limit(std::size_t limit) {
  throw LimitError(LimitError::Kind::kMemory,
                   "the memory limit of " + memory_text(limit) + " was reached");
}

}  // namespace sente::internal
