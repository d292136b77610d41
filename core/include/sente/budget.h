#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace sente {

// The memory and time that a GameStore and the solvers on it may use. Safe from any thread.
class Budget {
 public:
  // Half of what this process may use, by the machine's memory, its control group and its ulimit.
  static std::size_t default_memory();

  explicit Budget(std::size_t memory_bytes) : limit_(memory_bytes) {}

  // Starts the clock anew, and forgets any interruption.
  void start(std::optional<double> time_limit_seconds = std::nullopt);
  // Makes running work throw Interrupted. May be called from a signal handler.
  void interrupt() noexcept { interrupted_.store(true, std::memory_order_relaxed); }
  // Throws Interrupted, or LimitError once the time is up.
  void check() const;

  // Accounts for memory that the work cannot do without, or throws LimitError.
  void charge(std::size_t bytes);
  // Accounts for memory that only speeds the work up. Leaves room for `charge`.
  bool try_charge_spare(std::size_t bytes);
  void refund(std::size_t bytes) noexcept { used_.fetch_sub(bytes, std::memory_order_relaxed); }

  std::size_t memory_limit() const { return limit_; }
  std::size_t memory_used() const { return used_.load(std::memory_order_relaxed); }

 private:
  bool try_charge(std::size_t bytes, std::size_t ceiling);

  std::size_t limit_;
  std::atomic<std::size_t> used_ = 0;
  std::atomic<double> deadline_ = 0;  // Seconds on the steady clock, or 0 for none.
  std::atomic<bool> interrupted_ = false;
};

}  // namespace sente
