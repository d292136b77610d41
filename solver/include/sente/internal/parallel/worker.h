// One thread's part in a question.
//
// Every worker runs the whole question, on shared tables, and the first to finish answers it. They
// spread out because each marks what it is working on, and the others leave that until last. The
// marks only change the order of work, so a hash is enough for them.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "sente/internal/parallel/open_searches.h"
#include "sente/internal/parallel/trail.h"

namespace sente::internal {

class Crew;

inline constexpr int kLeastReach = 22;

using BusyMarks = std::array<std::atomic<std::uint32_t>, std::size_t{1} << 14>;
// A mark that came from another rank of a cluster lacks this bit.
inline constexpr std::uint32_t kOwnMark = 1;

class alignas(64) Worker {
 public:
  Worker(Crew& crew, int index) : crew_(crew), index_(index) {}

  int index() const { return index_; }
  std::uint64_t nodes() const { return nodes_; }
  // The complexity up to which the parts of a relaxation are worth evaluating. It grows as the
  // search goes on, so that their cost stays in proportion.
  int reach() const { return reach_; }
  Trail& trail() { return trail_; }
  OpenSearches& open_searches() { return open_searches_; }

  // Counts a position. Throws when the work must stop.
  void visit() {
    if ((++nodes_ & pause_mask_) == 0) [[unlikely]] {
      pause();
    }
  }
  void visit_in_search() {
    ++searched_;
    visit();
  }

  bool has_company() const { return marks_ != nullptr; }
  bool is_busy(std::uint64_t hash) const {
    return has_company() && (mark(hash).load(std::memory_order_relaxed) | kOwnMark) == tag(hash);
  }

  // Marks a position as busy while it lives.
  class Claim {
   public:
    Claim(Worker& worker, std::uint64_t hash) {
      if (worker.marks_ == nullptr || worker.mark(hash).load(std::memory_order_relaxed) != 0)
        return;
      mark_ = &worker.mark(hash);
      mark_->store(tag(hash), std::memory_order_relaxed);
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() {
      if (mark_ != nullptr) mark_->store(0, std::memory_order_relaxed);
    }

   private:
    std::atomic<std::uint32_t>* mark_ = nullptr;
  };

  struct OverCap {};

  // While it lives, the worker throws OverCap after about this many more nodes.
  class Cap {
   public:
    Cap(Worker& worker, std::uint64_t nodes) : worker_(worker), outer_(worker.cap_) {
      worker.cap_ = std::min(outer_, worker.nodes_ + nodes);
    }
    Cap(const Cap&) = delete;
    Cap& operator=(const Cap&) = delete;
    ~Cap() { worker_.cap_ = outer_; }

   private:
    Worker& worker_;
    std::uint64_t outer_;
  };

  // Gives what `work` does, or nothing if that takes more than about this many nodes.
  template <class Work>
  std::optional<std::invoke_result_t<Work>> within(std::uint64_t nodes, Work work) {
    try {
      const Cap cap(*this, nodes);
      return work();
    } catch (const OverCap&) {
      if (nodes_ > cap_) throw;  // An outer call has run out as well.
      return std::nullopt;
    }
  }

 private:
  friend class Crew;
  static constexpr std::uint64_t kCheckEvery = 512;

  static std::uint32_t tag(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 32) | kOwnMark;
  }
  std::atomic<std::uint32_t>& mark(std::uint64_t hash) const {
    return (*marks_)[hash % marks_->size()];
  }
  void pause();

  Crew& crew_;
  int index_;
  BusyMarks* marks_ = nullptr;  // None when it works alone.
  std::uint64_t nodes_ = 0;
  std::uint64_t cap_ = UINT64_MAX;
  // It checks in after a fixed number of nodes, and looks at the limits more often if nodes are
  // slow.
  std::uint64_t pause_mask_ = 0;
  std::int64_t paused_at_ = 0;  // In nanoseconds.
  std::uint64_t reported_ = 0;
  std::uint64_t searched_ = 0;  // Since the last check-in.
  int reach_ = 0;
  Trail trail_;
  OpenSearches open_searches_{nodes_};
};

// Whether a worker may put a position off because another is working on it.
enum class When : bool { kNow, kUnlessBusy };

}  // namespace sente::internal
