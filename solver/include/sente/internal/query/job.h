// Work that comes as many independent jobs. A job's input and output are bytes, so that it runs the
// same on a thread here as on another machine.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sente/error.h"
#include "sente/solver.h"

namespace sente::internal {

class Context;

struct Job {
  std::uint64_t id = 0;  // Lower ones start first.
  std::string input;
};

struct Reply {
  enum class Status {
    kAnswered,
    kBadInput,
    kLimit,  // Of memory, of size, or of the job's own time.
    kFailed,
    kCancelled,
    kUnstarted,  // The job is handed back, with its input as the text.
  };

  std::uint64_t id = 0;
  Status status = Status::kAnswered;
  std::string text;                                  // The output, or what went wrong.
  LimitError::Kind limit = LimitError::Kind::kSize;  // Which one, for kLimit.
  std::uint64_t nodes = 0;
  double seconds = 0;
  int rank = 0;                 // Where it was done.
  std::exception_ptr thrown{};  // For kFailed, if that was in this process.
  std::string partial{};        // For kLimit, the output of an UnfinishedJob.

  // What the job failed with, or null if it was answered.
  std::exception_ptr failure() const;
};

// What a job may throw at a limit, to hand in what it has.
class UnfinishedJob : public LimitError {
 public:
  UnfinishedJob(const LimitError& limit, std::string output)
      : LimitError(limit), output_(std::move(output)) {}
  const std::string& output() const { return output_; }

 private:
  std::string output_;
};

struct Work {
  enum class Threads {
    // One thread a job while there are jobs for most threads, and otherwise all threads on each job
    // in turn. When memory is full the context starts afresh, so no job may keep a Game.
    kAsNeeded,
    kOneEach,
    kAllOnEach,
  };

  Threads threads = Threads::kAsNeeded;
  std::optional<double> time_limit{};  // For each job.
  // Is called on many threads at once, and perhaps again for a job that it was called off from.
  std::function<std::string(Solver& solver, const std::string& input)> run{};
  // Tells a helper which Work this is, where its own arguments do not.
  std::string topic{};
  // For jobs that are parts of one question, on kAllOnEach: the play whose findings the ranks
  // share.
  std::optional<Convention> shared_tables{};
};

// A helper's side of a cluster: it does the root's jobs until it is dismissed.
void serve(Context& context, const std::function<Work(std::string_view topic)>& work_for);

}  // namespace sente::internal
