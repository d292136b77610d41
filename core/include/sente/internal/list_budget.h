#pragma once

#include "sente/budget.h"

namespace sente::internal {

// While it lives, `budget` pays for each SmallVector that outgrows its buffer on this thread, and
// must outlive it. A deep search holds a list of moves at every level, and those can be long.
class ListBudget {
 public:
  explicit ListBudget(Budget* budget);
  ListBudget(const ListBudget&) = delete;
  ListBudget& operator=(const ListBudget&) = delete;
  ~ListBudget();

  // To be handed to a thread that helps this one.
  static Budget* current();

 private:
  Budget* outer_;
};

}  // namespace sente::internal
