#include <csignal>
#include <exception>

#include "cli/dispatch.h"
#include "cli/failure.h"
#include "io/console.h"
#include "query/failure_json.h"
#include "sente/internal/rules/foreign_exceptions.h"
#include "sente/warning.h"

int main(int argc, char** argv) {
  // A closed pipe or a file past its size limit then fails the write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const sente::WarningScope warnings(
      [](const std::string& message) { sente::app::Console().warn(message); });
  const auto fail = [&](const std::exception& failure) {
    sente::app::print_failure_if_json({argv + 1, argv + argc}, failure);
    return static_cast<int>(sente::app::report(failure));
  };
  try {
    return static_cast<int>(sente::app::dispatch({argv + 1, argv + argc}));
  } catch (const std::exception& failure) {
    return fail(failure);
  } catch (...) {
    return fail(sente::Error("a ruleset threw " + sente::internal::describe_current_exception()));
  }
}
