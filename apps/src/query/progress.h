#pragma once

#include <memory>
#include <stop_token>

#include "query/session.h"
#include "sente/internal/machine.h"

namespace sente::app {

// From a second after its birth to its death, shows the time, positions and memory spent, if
// stderr is a terminal and --quiet was not given.
class Progress {
 public:
  explicit Progress(Session& session);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { stop_.request_stop(); }

 private:
  std::stop_source stop_;
  std::unique_ptr<internal::Thread> thread_;
};

}  // namespace sente::app
