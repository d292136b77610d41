#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "heaps/sparse_space.h"
#include "heaps/take_and_break.h"
#include "sente/sequence.h"
#include "tables/growing_array.h"

namespace sente::internal {

// The nimbers of a game with an octal code, heap by heap until they are proved periodic. The
// members are as those of Sequence.
class OctalSequence {
 public:
  OctalSequence(const HeapCode& code, Budget& budget, int threads,
                Kernels kernels = available_kernels().back());

  const TakeAndBreak& game() const { return game_; }
  std::uint64_t size() const { return size_.load(std::memory_order_relaxed); }
  const std::optional<Period>& period() const { return period_; }
  std::uint32_t nimber(std::uint64_t heap) const {
    if (heap >= nimbers_.size()) {
      heap = period_->preperiod + (heap - period_->preperiod) % period_->length;
    }
    return nimbers_[heap];
  }

  // For the next heap.
  void append(std::uint32_t nimber);
  void check_reach(std::uint64_t last) const;
  void extend_to(std::uint64_t last);
  // Extending looks only now and then.
  void look_for_period();

 private:
  void extend_by_splits(std::uint64_t end, std::optional<HelperTasks>& helpers);
  void extend_by_subtraction(std::uint64_t end);

  const TakeAndBreak game_;
  Budget& budget_;
  const int threads_;
  const Kernels kernels_;
  GrowingArray<SmallNimber> nimbers_;
  std::atomic<std::uint64_t> size_ = 0;
  std::optional<SparseSpace> space_;
  std::optional<Period> period_;
  std::uint64_t size_when_looked_ = 0;
};

}  // namespace sente::internal
