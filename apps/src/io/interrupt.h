// Ctrl-C.
#pragma once

#include <csignal>

#include "sente/budget.h"

namespace sente::app {

// While it lives, Ctrl-C interrupts the budget and any wait for input or output.
class InterruptHandler {
 public:
  explicit InterruptHandler(Budget& budget);
  InterruptHandler(const InterruptHandler&) = delete;
  InterruptHandler& operator=(const InterruptHandler&) = delete;
  ~InterruptHandler();

 private:
  Budget* outer_budget_;
  struct sigaction outer_action_ {};
};

// Throws Interrupted if Ctrl-C was pressed.
void check_interrupt();

// For a prompt, where Ctrl-C ends one computation and not the program. Restart the clock after it.
void forget_interrupt();

}  // namespace sente::app
