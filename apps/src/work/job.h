// Work that comes as many independent jobs. Questions and answers are bytes, so that a job runs the
// same on a thread here as on another machine.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "sente/error.h"
#include "sente/solver.h"

namespace sente::app {

struct Job {
  std::uint64_t id = 0;  // Lower ones start first.
  std::string question;
};

struct Reply {
  enum class Status {
    kAnswered,
    kBadInput,
    kTimeout,  // The job's own time limit.
    kLimit,    // Memory or size.
    kFailed,
    kCancelled,
    kUnstarted,  // Handed back, with its question as the text.
  };

  std::uint64_t id = 0;
  Status status = Status::kAnswered;
  std::string text;  // The answer, or what went wrong.
  std::uint64_t nodes = 0;
  double seconds = 0;
  int rank = 0;  // Where it was done.
};

// For work that is no use with a job missing.
inline void rethrow_if_failed(const Reply& reply) {
  if (reply.status == Reply::Status::kBadInput) throw InputError(reply.text);
  // The text has the remedy already, and this kind adds none.
  if (reply.status != Reply::Status::kAnswered)
    throw LimitError(LimitError::Kind::kSize, reply.text);
}

struct Work {
  enum class Threads {
    // One a job while there are jobs for most threads, and otherwise all on each job in turn. When
    // memory is full, the session starts afresh, so nothing may hold a Game from job to job.
    kAsNeeded,
    kOneEach,
    kAllOnEach,
  };

  Threads threads = Threads::kAsNeeded;
  std::optional<double> time_limit{};  // For each job.
  // Called on many threads at once, and perhaps again for a question that it was called off from.
  std::function<std::string(Solver& solver, const std::string& question)> answer{};
};

}  // namespace sente::app
