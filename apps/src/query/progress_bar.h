#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "query/session.h"
#include "sente/internal/query/cadence.h"

namespace sente::app {

// For work that comes in counted parts. It shows under the same conditions as Progress.
class ProgressBar {
 public:
  // `unit` is what follows a count, such as "rows"; if it is empty, no counts are shown.
  ProgressBar(Session& session, std::string unit);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { session_.console().set_status(""); }

  // `resumed` of the `done` parts came from the store, and so say nothing about the pace.
  void update(std::uint64_t done, std::uint64_t resumed, std::optional<double> total);

 private:
  Session& session_;
  std::string unit_;
  bool shown_;
  internal::Stopwatch clock_;
  double next_ = 1;
};

}  // namespace sente::app
