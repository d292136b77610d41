// Chooses Worker::reach. Larger parts make tighter relaxations, so a smaller search, but each must
// be evaluated once. The reach rises while those evaluations cost less than the search, and falls
// back when they cost more. It changes no answer.
#pragma once

#include <algorithm>
#include <cstdint>

#include "sente/internal/parallel/worker.h"

namespace sente::internal {

class ReachControl {
 public:
  static constexpr int kLeast = kLeastReach;

  enum class Goal : bool { kOutcome, kValue };

  explicit ReachControl(int reach = kLeast) : reach_(reach) {}

  // Given how many nodes have been searched so far, and how many evaluated.
  int review(std::uint64_t searched, std::uint64_t evaluated, Goal goal) {
    const bool is_thrifty = goal == Goal::kValue && evaluated > kLeastThrifty;
    const auto allowed_by = [&](std::uint64_t count) {
      return static_cast<std::int64_t>(count - searched_) *
             (is_thrifty ? kThriftyEvaluationsPerNode : kEvaluationsPerNode);
    };
    const auto spent = static_cast<std::int64_t>(evaluated - evaluated_);
    const bool is_overdrawn = is_thrifty && searched > searched_ + kLeastInterval &&
                              spent > std::max<std::int64_t>(credit_, 0) + allowed_by(next_review_);
    if (searched < next_review_ && !is_overdrawn) return reach_;
    const std::int64_t allowed = allowed_by(searched);
    credit_ += allowed - spent;
    if (searched == 0) {
      credit_ = kFirstCredit;
    } else if (credit_ > spent) {
      reach_ = std::min(reach_ + 1, kMost);
    } else if (credit_ < 0 && spent > allowed) {
      reach_ = std::max(reach_ - 1, kLeast);
    }
    evaluated_ = evaluated;
    searched_ = searched;
    next_review_ = searched + kLeastInterval + searched / 10;
    return reach_;
  }

 private:
  static constexpr int kMost = 64;
  // About the ratio of their times.
  static constexpr int kEvaluationsPerNode = 7;
  // The searches for a value are of smaller positions, which gain less from large parts. So once
  // this many have been evaluated, a node pays for fewer, and overspending is cut short.
  static constexpr std::uint64_t kLeastThrifty = 2'000'000;
  static constexpr int kThriftyEvaluationsPerNode = 4;
  static constexpr int kFirstCredit = 96097;
  static constexpr int kLeastInterval = 1000;

  int reach_;
  std::int64_t credit_ = 0;
  std::uint64_t next_review_ = 0;
  std::uint64_t searched_ = 0;
  std::uint64_t evaluated_ = 0;
};

}  // namespace sente::internal
