#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "parallel/helper_tasks.h"
#include "parallel/reach_control.h"
#include "sente/budget.h"
#include "sente/internal/parallel/worker.h"

namespace sente::internal {

// The workers of one solver (see worker.h), as oneTBB's tasks.
class Crew {
 public:
  struct OutOfNodes {};

  // While it lives, work throws OutOfNodes after about this many more nodes.
  class NodeLimit {
   public:
    NodeLimit(Crew& crew, std::uint64_t nodes) : crew_(crew) {
      crew.max_nodes_ = crew.nodes() + nodes;
    }
    NodeLimit(const NodeLimit&) = delete;
    NodeLimit& operator=(const NodeLimit&) = delete;
    ~NodeLimit() { crew_.max_nodes_ = UINT64_MAX; }

   private:
    Crew& crew_;
  };

  // While it lives, the work is known to be for a value.
  class SeekingValue {
   public:
    explicit SeekingValue(Crew& crew) : crew_(crew) { crew.goal_ = ReachControl::Goal::kValue; }
    SeekingValue(const SeekingValue&) = delete;
    SeekingValue& operator=(const SeekingValue&) = delete;
    ~SeekingValue() { crew_.goal_ = ReachControl::Goal::kOutcome; }

   private:
    Crew& crew_;
  };

  // Takes 0 for all the cores that this process may use. Gives fewer than are asked for, and warns,
  // if a ulimit leaves no room for their stacks. Throws InputError.
  static int thread_count(int asked);

  Crew(Budget& budget, int threads);
  // One worker, to stand in for that of `whole` with this index, on a question of its own.
  Crew(const Crew& whole, int index);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  int size() const { return static_cast<int>(workers_.size()); }
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  // That of the first worker, which runs on the thread that asks.
  Trail& trail() { return workers_.front()->trail(); }

  // For new engines, which start with small relaxations again.
  void forget_effort(int reach = ReachControl::kLeast);
  // The order of moves depends on this, so a question that starts with it again retraces its steps.
  int reach_at_start() const { return reach_at_start_.load(std::memory_order_relaxed); }

  // Busy marks, for the crews of other ranks. `expect_company` must come first, while this one is
  // idle, and the others may then be called from another thread.
  using Mark = std::uint64_t;
  void expect_company();
  std::vector<Mark> own_marks() const;
  void replace_foreign_marks(std::span<const Mark> before, std::span<const Mark> now);

  // Gives the result of the first worker to finish `work`, or throws what that one threw.
  template <class Work>
  auto race(Work work) {
    std::optional<std::invoke_result_t<Work, Worker&>> first;
    run([&](Worker& worker) {
      auto result = work(worker);
      if (!finished_.exchange(true)) first.emplace(std::move(result));
    });
    return *std::move(first);
  }

 private:
  friend class Worker;

  void run(const std::function<void(Worker&)>& work);
  void take_part(Worker& worker);
  void report(Worker& worker);
  void check_in(Worker& worker);
  void start_helpers();
  static void help(void* subject, std::uint32_t index);

  Budget& budget_;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::shared_ptr<BusyMarks> marks_;
  std::optional<HelperTasks> helpers_;
  std::uint64_t max_nodes_ = UINT64_MAX;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> searched_ = 0;
  std::uint64_t forgotten_ = 0;  // The nodes of earlier engines.
  ReachControl reach_control_;   // The first worker's alone.
  ReachControl::Goal goal_ = ReachControl::Goal::kOutcome;
  std::atomic<int> reach_ = ReachControl::kLeast;

  // Of the question in hand.
  std::atomic<const std::function<void(Worker&)>*> work_ = nullptr;
  std::atomic<const Budget*> inner_budget_ = nullptr;
  std::atomic<int> reach_at_start_ = ReachControl::kLeast;
  std::uint64_t helpers_start_at_ = 0;
  bool helpers_started_ = false;
  std::atomic<int> helpers_done_ = 0;
  std::atomic<bool> finished_ = false;
  std::exception_ptr failure_;
};

}  // namespace sente::internal
