#pragma once

#include "sente/budget.h"

namespace sente::internal {

// While it lives, every Budget::check on this thread also checks `budget`, if that is not null. So
// one of several questions that share a store can have a time limit of its own, or be called off.
class InnerBudget {
 public:
  explicit InnerBudget(const Budget* budget);
  InnerBudget(const InnerBudget&) = delete;
  InnerBudget& operator=(const InnerBudget&) = delete;
  ~InnerBudget();

  // To be handed to a thread that helps this one.
  static const Budget* current();

 private:
  const Budget* outer_;
};

}  // namespace sente::internal
