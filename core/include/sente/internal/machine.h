// All that core and solver ask of the operating system. core/src/runtime/linux has the answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace sente::internal {

// ---- What this process may use.

struct MemoryBound {
  std::size_t bytes;
  const char* source;  // Such as "ulimit -v" or "the control group".
};

// The least of the physical memory, the control group's limit and memory_within_ulimits().
MemoryBound usable_memory_bound();
inline std::size_t usable_memory() { return usable_memory_bound().bytes; }

// What `ulimit -v` or `ulimit -d` leaves for a budget, if either is set. They count addresses and
// not pages in use, so a quarter is kept back for stacks and for the allocator.
std::optional<MemoryBound> memory_within_ulimits();
// How many threads have room for their stacks in that quarter. At least 1.
int threads_within_ulimits();

// The control group's CPU quota in cores, rounded up, if it has one.
std::optional<int> cpu_quota();
// By the affinity mask and the quota. At least 1.
int usable_cores();

// ---- Memory.

// The heap, stacks and tables of this process that are in memory now; 0 if that cannot be told.
std::size_t resident_memory();
// Hands back what the allocator keeps for later.
void release_freed_memory();

struct AddressRange {
  std::uintptr_t begin;
  std::uintptr_t end;
};

// Terabytes of addresses that nothing uses, and that the system would hand out last.
AddressRange find_vacant_addresses();
std::size_t page_size();
// Puts zeroed pages at exactly this place. False if it is taken, or if the system has no more.
bool map_pages(std::byte* place, std::size_t bytes);
void unmap_pages(std::byte* place, std::size_t bytes);

// ---- Threads.

// The stack of the calling thread, which grows down from its end.
std::optional<AddressRange> own_stack();

// Unlike std::thread, it has a stack of a known size, whatever `ulimit -s` says.
class Thread {
 public:
  static constexpr std::size_t kStackBytes = 8 << 20;

  // Null if the system refuses another thread. `work` must not throw.
  static std::unique_ptr<Thread> try_start(std::function<void()> work,
                                           std::size_t stack_bytes = kStackBytes);
  // Waits until the work has ended.
  virtual ~Thread() = default;
};

}  // namespace sente::internal
