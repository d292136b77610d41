// Chooses the complexity up to which components are evaluated. It changes no answer.
//
// A value ends the search in its component, and serves every sum that has it, but costs far more
// than one search does. In Clobber on a line the same few components come up again and again, and
// in Amazons hardly any do. So the limit rises while evaluating takes less than a fixed share of
// the work, and falls when it takes more. The workers share it, as it decides what the keys look
// like.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <mutex>

namespace sente::internal {

class SmallLimit {
 public:
  explicit SmallLimit(int first) : limit_(first) {}

  int get() const { return limit_.load(std::memory_order_relaxed); }

  // Given the work that one worker has done since its last call. Values are worth far more where
  // the same components recur.
  void review(std::int64_t searched, std::int64_t evaluated, bool components_recur) {
    const std::lock_guard lock(mutex_);
    const std::int64_t allowed = searched * (components_recur ? 150 : 15) / 100;
    credit_ += allowed - evaluated;
    const int step = 1 + get() / 12;
    if (credit_ < 0 && evaluated > allowed * 2) {
      limit_.store(std::max(0, get() - step), std::memory_order_relaxed);
    } else if (credit_ > 0 && evaluated * 3 < allowed) {
      limit_.store(std::min(kMost, get() + step), std::memory_order_relaxed);
    }
  }

  // A component of this complexity could not be evaluated in reasonable time.
  void fall_below(int complexity) {
    const std::lock_guard lock(mutex_);
    limit_.store(std::max(0, std::min(get(), complexity - 1)), std::memory_order_relaxed);
  }

 private:
  static constexpr int kMost = 1 << 20;

  std::mutex mutex_;
  std::atomic<int> limit_;
  std::int64_t credit_ = 0;
};

}  // namespace sente::internal
