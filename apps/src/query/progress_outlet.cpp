#include "query/progress_outlet.h"

#include <unistd.h>

namespace sente::app {

ProgressOutlet::ProgressOutlet(Session& session)
    : console_(session.console()),
      log_every_(session.options().progress_every),
      is_open_(log_every_ || (!session.options().quiet && isatty(STDERR_FILENO) != 0)) {}

void ProgressOutlet::show(std::string_view line) const {
  if (log_every_) {
    console_.log(line);
  } else if (Console::can_show_status()) {
    console_.set_status(line);
  }
}

}  // namespace sente::app
