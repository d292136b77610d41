#pragma once

#include <thread>

#include "query/session.h"

namespace sente::app {

// From a second after its birth to its death, shows the time, positions and memory spent, if
// stderr is a terminal and --quiet was not given.
class Progress {
 public:
  explicit Progress(Session& session);

 private:
  std::jthread thread_;
};

}  // namespace sente::app
