#include "io/interrupt.h"

#include <atomic>

#include "sente/error.h"

namespace sente::app {
namespace {

// A signal handler can reach nothing but globals.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
std::atomic<Budget*> current_budget = nullptr;
std::atomic<bool> pressed = false;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void on_interrupt(int /*signal*/) {
  pressed = true;
  if (Budget* budget = current_budget) budget->interrupt();
}

}  // namespace

InterruptHandler::InterruptHandler(Budget& budget)
    : outer_budget_(current_budget.exchange(&budget)) {
  struct sigaction action {};
  action.sa_handler = on_interrupt;  // Without SA_RESTART, so that a blocked write returns.
  sigaction(SIGINT, &action, &outer_action_);
}

InterruptHandler::~InterruptHandler() {
  sigaction(SIGINT, &outer_action_, nullptr);
  current_budget = outer_budget_;
}

void check_interrupt() {
  if (pressed) throw Interrupted();
}

void forget_interrupt() { pressed = false; }

}  // namespace sente::app
