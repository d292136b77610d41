// The limits that the machine, the control groups and the ulimits put on this process.
#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "sente/internal/machine.h"

namespace sente::internal {
namespace {

// The folders whose limits bind this process: its version 2 group and that group's ancestors, and
// the root of the version 1 controller.
std::vector<std::filesystem::path> control_groups(const char* v1_controller) {
  const std::filesystem::path root = "/sys/fs/cgroup";
  std::vector<std::filesystem::path> folders{root / v1_controller, root};
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::size_t colon = line.find(":/");
    if (colon == std::string::npos) continue;
    const bool unified = line.starts_with("0::");
    if (!unified && line.substr(0, colon).find(v1_controller) == std::string::npos) continue;
    std::filesystem::path folder = unified ? root : root / v1_controller;
    for (const auto& name : std::filesystem::path(line.substr(colon + 2))) {
      folders.push_back(folder /= name);
    }
  }
  return folders;
}

// The sizes in /proc/self/statm, in bytes. They are all 0 if it cannot be read.
struct Footprint {
  std::size_t mapped = 0;    // What `ulimit -v` counts.
  std::size_t writable = 0;  // What `ulimit -d` counts.
  std::size_t resident = 0;  // Without the pages of files, such as the program's code.
};

Footprint footprint() {
  std::size_t mapped = 0;
  std::size_t resident = 0;
  std::size_t of_files = 0;
  std::size_t writable = 0;
  std::size_t unused = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident >> of_files >> unused >> unused >>
      writable;
  return {mapped * page_size(), writable * page_size(),
          (resident - std::min(resident, of_files)) * page_size()};
}

// What the tighter of the two ulimits leaves, after the program and its libraries.
std::optional<MemoryBound> room_in_ulimits() {
  std::optional<MemoryBound> room;
  const auto consider = [&](auto resource, std::size_t Footprint::*counted, const char* source) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
    // Measured once, so that the answer does not shrink as the tables grow.
    static const Footprint at_first = footprint();
    const std::size_t left = limit.rlim_cur - std::min(limit.rlim_cur, at_first.*counted);
    if (!room || left < room->bytes) room = {left, source};
  };
  consider(RLIMIT_AS, &Footprint::mapped, "ulimit -v");
  consider(RLIMIT_DATA, &Footprint::writable, "ulimit -d");
  return room;
}

}  // namespace

std::optional<MemoryBound> memory_within_ulimits() {
  std::optional<MemoryBound> room = room_in_ulimits();
  if (room) room->bytes = room->bytes / 4 * 3;
  return room;
}

// These stacks take half of the quarter that is kept back. The allocator's heaps take half of the
// rest (see threads.cpp), which leaves some for the threads of a second kind of work.
int threads_within_ulimits() {
  const std::optional<MemoryBound> room = room_in_ulimits();
  if (!room) return INT_MAX;
  return static_cast<int>(
      std::min<std::size_t>(1 + room->bytes / 8 / Thread::kStackBytes, INT_MAX));
}

MemoryBound usable_memory_bound() {
  MemoryBound bound{static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * page_size(), "the machine"};
  for (const auto& folder : control_groups("memory")) {
    for (const char* file : {"memory.max", "memory.limit_in_bytes"}) {
      if (std::size_t limit = 0; std::ifstream(folder / file) >> limit && limit < bound.bytes) {
        bound = {limit, "the control group"};
      }
    }
  }
  const std::optional<MemoryBound> by_ulimit = memory_within_ulimits();
  return by_ulimit && by_ulimit->bytes < bound.bytes ? *by_ulimit : bound;
}

std::optional<int> cpu_quota() {
  std::optional<int> cores;
  for (const auto& folder : control_groups("cpu")) {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (!(std::ifstream(folder / "cpu.max") >> quota >> period)) {
      std::ifstream(folder / "cpu.cfs_quota_us") >> quota;
      std::ifstream(folder / "cpu.cfs_period_us") >> period;
    }
    if (quota <= 0 || period <= 0) continue;
    const int allowed = static_cast<int>((quota + period - 1) / period);
    cores = std::min(cores.value_or(allowed), allowed);
  }
  return cores;
}

int usable_cores() {
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : static_cast<int>(std::thread::hardware_concurrency());
  return std::max(1, std::min(cores, cpu_quota().value_or(cores)));
}

std::size_t resident_memory() { return footprint().resident; }

void release_freed_memory() {
#if defined(__GLIBC__)
  malloc_trim(0);
#endif
}

}  // namespace sente::internal
