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

  explicit ReachControl(int reach = kLeast) : reach_(reach) {}

  // Given how many nodes have been searched so far, and how many evaluated.
  int review(std::uint64_t searched, std::uint64_t evaluated) {
    if (searched < next_review_) return reach_;
    const auto spent = static_cast<std::int64_t>(evaluated - evaluated_);
    const auto allowed = static_cast<std::int64_t>(searched - searched_) * kEvaluationsPerNode;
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
  static constexpr int kFirstCredit = 96097;
  static constexpr int kLeastInterval = 1000;

  int reach_;
  std::int64_t credit_ = 0;
  std::uint64_t next_review_ = 0;
  std::uint64_t searched_ = 0;
  std::uint64_t evaluated_ = 0;
};

}  // namespace sente::internal
