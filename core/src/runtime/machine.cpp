#include "sente/internal/machine.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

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

}  // namespace

std::size_t usable_memory() {
  std::size_t bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  for (const auto& folder : control_groups("memory")) {
    for (const char* file : {"memory.max", "memory.limit_in_bytes"}) {
      if (std::size_t limit = 0; std::ifstream(folder / file) >> limit) {
        bytes = std::min(bytes, limit);
      }
    }
  }
  // Each table reserves addresses for as much as it may ever hold, so they need a wide margin.
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0) {
    bytes = std::min<std::size_t>(bytes, limit.rlim_cur / 4);
  }
  if (rlimit limit{}; getrlimit(RLIMIT_DATA, &limit) == 0) {
    bytes = std::min<std::size_t>(bytes, limit.rlim_cur);
  }
  return bytes;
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

}  // namespace sente::internal
