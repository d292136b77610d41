#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "query/progress_outlet.h"
#include "sente/internal/query/cadence.h"

namespace sente::app {

// For work that comes in counted parts.
class ProgressBar {
 public:
  // `unit` is what follows a count, such as "rows"; if it is empty, no counts are shown.
  ProgressBar(Session& session, std::string unit);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { outlet_.clear(); }

  // `resumed` of the `done` parts came from the store, and so say nothing about the pace.
  void update(std::uint64_t done, std::uint64_t resumed, std::optional<double> total);

 private:
  ProgressOutlet outlet_;
  std::string unit_;
  internal::Stopwatch clock_;
  double next_ = outlet_.first_pause();
};

}  // namespace sente::app
