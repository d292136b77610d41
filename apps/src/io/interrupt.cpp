#include "io/interrupt.h"

#include <unistd.h>

#include <atomic>
#include <ctime>

#include "sente/error.h"

namespace sente::app {
namespace {

// A signal handler can reach nothing but globals.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
std::atomic<Budget*> current_budget = nullptr;
std::atomic<bool> pressed = false;
std::atomic<std::time_t> first_pressed_at = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void on_interrupt(int /*signal*/) {
  // A plugin's hook may never return. Then pressing again, some seconds on, ends the program.
  const std::time_t now = std::time(nullptr);
  if (!pressed.exchange(true)) first_pressed_at = now;
  if (now - first_pressed_at > 2) _exit(128 + SIGINT);
  if (Budget* budget = current_budget) budget->interrupt();
}

}  // namespace

InterruptHandler::InterruptHandler(Budget& budget)
    : outer_budget_(current_budget.exchange(&budget)) {
  struct sigaction action {};
  action.sa_handler = on_interrupt;  // Without SA_RESTART, so that a blocked write returns.
  sigaction(SIGINT, &action, &outer_action_);
  if (pressed) budget.interrupt();  // It may take the place of a budget that was interrupted.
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
