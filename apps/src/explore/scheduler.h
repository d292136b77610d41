// Shares the machine among requests. Each job has one short turn in the quick lane. If that is not
// enough, it moves to the long lane, whose turns grow. So long searches hold no quick desk, and
// take turns with each other.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <optional>

#include "explore/desk.h"
#include "explore/job.h"
#include "explore/site.h"

namespace sente::app::explore {

// One of a limited number of places, for as long as it lives. Throws Busy if all are taken.
class Admission {
 public:
  Admission(std::atomic<std::size_t>& taken, std::size_t places);
  Admission(const Admission&) = delete;
  Admission& operator=(const Admission&) = delete;
  ~Admission() { --taken_; }

 private:
  std::atomic<std::size_t>& taken_;
};

class Scheduler {
 public:
  static constexpr std::size_t kMostRequests = 64;
  static constexpr std::size_t kMostLongRequests = 12;
  static constexpr std::size_t kMostAnswerBytes = 8 << 20;

  // The memory of `options` is for all requests together. A request's time includes its waiting.
  Scheduler(const Options& options, const Catalogue& loaded, std::optional<double> request_seconds);

  std::unique_ptr<Admission> admit() {
    return std::make_unique<Admission>(requests_, kMostRequests);
  }
  // Runs the job on another thread, while this one passes on its events and its progress. The last
  // event is "done" or "error". If the client goes, the job is stopped.
  void run(Job& job, const Client& client);

 private:
  class Run;

  std::optional<double> time_limit_;
  Lane quick_lane_;
  Lane long_lane_;
  std::atomic<std::size_t> requests_ = 0;
  std::atomic<std::size_t> long_requests_ = 0;
};

}  // namespace sente::app::explore
