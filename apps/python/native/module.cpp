#include <algorithm>
#include <atomic>
#include <csignal>
#include <mutex>
#include <string>

#include "bridge.h"
#include "sente/internal/build.h"

namespace sente::python {
namespace {

// The interpreter is one for the process, and a signal handler can reach nothing but globals.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
GameStore* the_store = nullptr;
unsigned long main_thread = 0;
std::atomic<Budget*> relayed = nullptr;
struct sigaction pythons_action {};
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void on_interrupt(int signal) {
  if (Budget* budget = relayed) budget->interrupt();
  pythons_action.sa_handler(signal);
}

bool has_plain_handler() {
  sigaction(SIGINT, nullptr, &pythons_action);
  return (pythons_action.sa_flags & SA_SIGINFO) == 0 && pythons_action.sa_handler != SIG_IGN &&
         pythons_action.sa_handler != SIG_DFL;
}

py::object lenient_text(const std::string& text) {
  return py::reinterpret_steal<py::object>(
      PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

void translate(std::exception_ptr failure) {
  try {
    std::rethrow_exception(std::move(failure));
  } catch (const HookFailure& hook) {
    hook.rethrow();
  } catch (const Error& error) {
    const py::object exception = make_exception(error);
    PyErr_SetObject(py::type::of(exception).ptr(), exception.ptr());
  }
}

}  // namespace

py::object make_exception(const Error& error) {
  const char* name = dynamic_cast<const InputError*>(&error) != nullptr   ? "InputError"
                     : dynamic_cast<const LimitError*>(&error) != nullptr ? "LimitError"
                                                                          : "Error";
  return py::module_::import("sente._errors").attr(name)(lenient_text(error.what()));
}

PendingWarnings::PendingWarnings()
    : scope_([this](const std::string& message) {
        const std::lock_guard lock(mutex_);
        constexpr std::size_t kMost = 100;
        if (messages_.size() < kMost && std::ranges::count(messages_, message) == 0) {
          messages_.push_back(message);
        }
      }) {}

void PendingWarnings::issue() const {
  for (const std::string& message : messages_) {
    py::module_::import("warnings").attr("warn")(lenient_text(message));
  }
}

GameStore& store() {
  static std::once_flag once;
  std::call_once(once, [] {
    if (the_store == nullptr) the_store = new GameStore();
  });
  return *the_store;
}

void limit_memory(std::size_t bytes) {
  if (the_store != nullptr) throw Error("the memory limit must be set before any game is made");
  the_store = new GameStore(bytes);
}

void InterruptRelay::note_main_thread() {
  main_thread =
      py::module_::import("threading").attr("main_thread")().attr("ident").cast<unsigned long>();
}

InterruptRelay::InterruptRelay(Budget& budget)
    : is_active_(PyThread_get_thread_ident() == main_thread &&
                 (relayed != nullptr || has_plain_handler())) {
  if (!is_active_) return;
  outer_ = relayed.exchange(&budget);
  if (outer_ != nullptr) return;
  struct sigaction action = pythons_action;
  action.sa_handler = on_interrupt;
  sigaction(SIGINT, &action, nullptr);
}

InterruptRelay::~InterruptRelay() {
  if (!is_active_) return;
  if (outer_ == nullptr) sigaction(SIGINT, &pythons_action, nullptr);
  relayed = outer_;
}

}  // namespace sente::python

PYBIND11_MODULE(_native, module) {  // NOLINT
  using namespace sente::python;
  InterruptRelay::note_main_thread();
  py::register_local_exception_translator(translate);
  module.attr("VERSION") = SENTE_VERSION;
  module.def("limit_memory", limit_memory, py::arg("bytes"),
             "Caps all that sente holds in this process. Call it before any game is made.");
  bind_values(module);
  bind_loopy(module);
  bind_rulesets(module);
  bind_means(module);
  bind_questions(module);
  bind_families(module);
  bind_census(module);
  bind_python_rules(module);
}
