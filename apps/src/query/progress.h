#pragma once

#include <memory>
#include <stop_token>

#include "query/session.h"
#include "sente/internal/machine.h"

namespace sente::app {

// While it lives, shows how far the search has got, and the time, positions and memory spent.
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
