// What the parts of the extension module share.
#pragma once

#include <cxxabi.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <unistd.h>

#include <exception>
#include <mutex>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "sente/answer.h"
#include "sente/error.h"
#include "sente/game.h"
#include "sente/internal/inner_budget.h"
#include "sente/warning.h"

namespace sente::python {

namespace py = pybind11;

// Games mix only within a store, and Python's outlive any call, so there is one, never freed.
GameStore& store();
// Throws Error once the store exists.
void limit_memory(std::size_t bytes);

// Takes a Game, a whole number or a Fraction, and text if `reads`. Nothing for any other type.
std::optional<Game> as_game(py::handle value, bool reads);
// The same with text, but it throws TypeError.
Game to_game(py::handle value);
py::object to_fraction(const Dyadic& number);
// A Game, a LoopyGame, a bool, a list, or else its text.
py::object to_object(const Answer& answer);
// The package's exception for the error.
py::object make_exception(const Error& error);

// Carries what a Python hook raised out through the engines.
class HookFailure : public Error {
 public:
  HookFailure() : Error("a hook raised an exception"), cause_(std::current_exception()) {}
  [[noreturn]] void rethrow() const { std::rethrow_exception(cause_); }

 private:
  std::exception_ptr cause_;
};

// While it lives on the main thread, SIGINT interrupts the budget, and still reaches Python.
class InterruptRelay {
 public:
  explicit InterruptRelay(Budget& budget);
  InterruptRelay(const InterruptRelay&) = delete;
  InterruptRelay& operator=(const InterruptRelay&) = delete;
  ~InterruptRelay();

  static void note_main_thread();

 private:
  bool is_active_;
  Budget* outer_ = nullptr;
};

// When Python exits, it ends a daemon thread by unwinding its stack, which no engine survives. So
// the thread waits here for the process to end instead.
template <class Work>
std::invoke_result_t<Work> unless_python_exits(Work work) {
  try {
    return work();
  } catch (const abi::__forced_unwind&) {
    for (;;) pause();
  }
}

// For a call into Python from an engine. What it raises is thrown as a HookFailure.
template <class Work>
std::invoke_result_t<Work> with_gil(Work work) {
  return unless_python_exits([&] {
    const py::gil_scoped_acquire held;
    try {
      return unless_python_exits(work);
    } catch (const py::error_already_set&) {
      throw HookFailure();
    }
  });
}

class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    unless_python_exits([&] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_;
};

// Keeps the warnings of this thread, each once, for when it holds the GIL.
class PendingWarnings {
 public:
  PendingWarnings();
  // Gives them to warnings.warn, and throws if that raises.
  void issue() const;

 private:
  std::mutex mutex_;
  std::vector<std::string> messages_;
  WarningScope scope_;
};

template <class Work>
auto passing_on_warnings(Work work) {
  PendingWarnings warnings;
  if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
    work();
    warnings.issue();
  } else {
    auto result = work();
    warnings.issue();
    return result;
  }
}

// Runs `work` without the GIL, until Ctrl-C or the time limit.
template <class Work>
auto long_call(Work work, std::optional<double> time_limit = std::nullopt) {
  Budget own(0);
  own.start(time_limit);
  try {
    return passing_on_warnings([&] {
      const InterruptRelay relay(own);
      const internal::InnerBudget inner(&own);
      const WithoutGil released;
      return work();
    });
  } catch (const HookFailure& failure) {
    failure.rethrow();
  } catch (const Interrupted&) {
    if (PyErr_CheckSignals() == 0) PyErr_SetNone(PyExc_KeyboardInterrupt);
    throw py::error_already_set();
  }
}

void bind_values(py::module_& module);
void bind_loopy(py::module_& module);
void bind_rulesets(py::module_& module);
void bind_means(py::module_& module);
void bind_questions(py::module_& module);
void bind_families(py::module_& module);
void bind_census(py::module_& module);
void bind_python_rules(py::module_& module);

}  // namespace sente::python
