#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

namespace sente::internal {

// Threads for loops that last a tenth of a millisecond and follow each other as fast, which is
// less than a task scheduler takes to wake a thread. The caller works too, and waits only for
// steps that a helper has begun.
class Team {
 public:
  explicit Team(int threads);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  // Calls step(0), ..., step(count - 1), which must not throw.
  void for_each(std::uint32_t count, const std::function<void(std::uint32_t)>& step);

 private:
  bool take_step();
  void help();

  static constexpr std::uint32_t kDisband = UINT32_MAX;

  const std::function<void(std::uint32_t)>* step_ = nullptr;
  alignas(64) std::atomic<std::uint32_t> untaken_ = 0;
  alignas(64) std::atomic<std::uint32_t> done_ = 0;
  std::vector<std::jthread> helpers_;
};

}  // namespace sente::internal
