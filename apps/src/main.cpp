#include <csignal>
#include <exception>

#include "cli/dispatch.h"
#include "cli/failure.h"
#include "io/console.h"
#include "sente/internal/rules/foreign_exceptions.h"
#include "sente/warning.h"

int main(int argc, char** argv) {
  // A closed pipe or a file past its size limit then fails the write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const sente::WarningScope warnings(
      [](const std::string& message) { sente::app::Console().warn(message); });
  try {
    return static_cast<int>(sente::app::dispatch({argv + 1, argv + argc}));
  } catch (const std::exception& failure) {
    return static_cast<int>(sente::app::report(failure));
  } catch (...) {
    const std::string thrown = sente::internal::describe_current_exception();
    return static_cast<int>(sente::app::report(sente::Error("a ruleset threw " + thrown)));
  }
}
