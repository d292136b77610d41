#include "heaps/octal_sequence.h"

#include <algorithm>
#include <limits>
#include <string>

#include "heaps/periodicity.h"
#include "sente/error.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// The part of a block that cannot be shared leaves little for more threads to gain.
constexpr int kMostThreads = 8;

}  // namespace

OctalSequence::OctalSequence(const HeapCode& code, Budget& budget, int threads, Kernels kernels)
    : game_(code),
      budget_(budget),
      threads_(std::min(threads, kMostThreads)),
      kernels_(kernels),
      nimbers_(budget) {
  append(0);
}

void OctalSequence::append(std::uint32_t nimber) {
  constexpr std::uint32_t kLargest = std::numeric_limits<SmallNimber>::max();
  if (nimber > kLargest) {
    throw LimitError(LimitError::Kind::kSize,
                     "heap " + std::to_string(size()) + " has a nimber above " +
                         std::to_string(kLargest) + ", the largest for an octal code");
  }
  nimbers_.push_back(static_cast<SmallNimber>(nimber));
  size_.store(nimbers_.size(), std::memory_order_relaxed);
}

void OctalSequence::look_for_period() {
  if (period_ || size_when_looked_ == size()) return;
  period_ = proved_period(game_, nimbers_.span(), budget_);
  size_when_looked_ = size();
  if (period_) space_.reset();
}

void OctalSequence::check_reach(std::uint64_t last) const {
  if (!game_.may_prove_period() && last >= budget_.memory_limit() / sizeof(SmallNimber)) {
    throw LimitError(LimitError::Kind::kMemory,
                     "the nimbers up to heap " + std::to_string(last) +
                         " do not fit in memory, and no period can be proved for this game");
  }
}

void OctalSequence::extend_to(std::uint64_t last) {
  check_reach(last);
  std::optional<HelperTasks> helpers;
  while (!period_ && size() <= last) {
    const std::uint64_t next_look = size_when_looked_ + size_when_looked_ / 8 + 64;
    const std::uint64_t end = std::min(next_look - 1, last) + 1;
    if (game_.leaving_two.empty()) {
      extend_by_subtraction(end);
    } else {
      extend_by_splits(end, helpers);
    }
    if (size() >= next_look) look_for_period();
  }
}

void OctalSequence::extend_by_splits(std::uint64_t end, std::optional<HelperTasks>& helpers) {
  try {
    while (size() < end) {
      if (!space_ || !space_->is_ready_for(size())) {
        space_.emplace(game_, nimbers_.span(), budget_, kernels_);
      }
      const bool shares = threads_ > 1 && space_->is_worth_sharing();
      if (shares && !helpers) helpers.emplace(threads_);
      append(space_->next(shares ? &*helpers : nullptr));
    }
  } catch (...) {
    space_.reset();  // It may have stopped halfway through a heap.
    throw;
  }
}

void OctalSequence::extend_by_subtraction(std::uint64_t end) {
  // The last heap to have an option of each nimber. A nimber is at most the number of options.
  std::vector<std::uint64_t> seen_at(game_.leaving_one.size() + 2);
  for (std::uint64_t heap = size(); heap < end; ++heap) {
    poll(budget_);
    game_.for_each_remainder(heap, [&](std::uint64_t left) {
      if (nimbers_[left] < seen_at.size()) seen_at[nimbers_[left]] = heap;
    });
    std::uint32_t nimber = 0;
    while (seen_at[nimber] == heap) ++nimber;
    append(nimber);
  }
}

}  // namespace sente::internal
