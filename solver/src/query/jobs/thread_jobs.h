#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "parallel/helper_tasks.h"
#include "sente/internal/query/context.h"
#include "sente/internal/query/job.h"

namespace sente::internal {

// Runs jobs in this process as oneTBB tasks, which all share the tables of the context's solver.
// It decides only how many threads a job gets, and what to do when memory is full. One thread owns
// it, and must call `collect` often, since those decisions are made there. If the system will start
// no thread at all, the jobs run there too.
class ThreadJobs {
 public:
  ThreadJobs(Context& context, Work work);
  ThreadJobs(const ThreadJobs&) = delete;
  ThreadJobs& operator=(const ThreadJobs&) = delete;
  ~ThreadJobs();

  // How many jobs keep it busy.
  std::size_t width() const { return slots_.size(); }

  void submit(std::vector<Job> jobs);
  // The job still gets its one reply.
  void cancel(std::uint64_t id);
  // Replies kUnstarted to each job that has waited this long.
  void hand_back(double seconds);
  // Waits up to `patience` for replies. Once the context's time is up or it has been interrupted,
  // and no reply is left, it throws.
  std::vector<Reply> collect(std::chrono::microseconds patience);
  // Calls off all work, and waits for that.
  void stop();

 private:
  struct Queued {
    Job job;
    bool takes_all = false;  // Of the threads.
    // What its earlier attempts have cost.
    std::uint64_t nodes = 0;
    double seconds = 0;
    Stopwatch waiting{};
  };
  struct Slot;
  enum class Ending { kReplied, kCalledOff, kOutOfMemory, kRunOver };

  // Only `attempt` and `drain` are called without the lock.
  void make_solvers();
  bool can_start() const;
  void start_tasks();
  static void drain(void* self, std::uint32_t index);
  void run_next(std::unique_lock<std::mutex>& lock);
  Ending attempt(Slot& slot, Queued& queued, Reply& reply);
  void settle(Slot& slot, Queued queued, Ending ending, Reply reply, bool was_fresh);
  void call_off_all();
  void steer();

  Context& context_;
  Work work_;
  std::vector<std::unique_ptr<Slot>> slots_;

  std::mutex mutex_;
  std::condition_variable replied_;
  std::deque<Queued> queue_;
  std::vector<Reply> replies_;
  std::size_t tasks_alive_ = 0;
  std::size_t running_ = 0;
  Stopwatch since_start_;   // Of the latest job.
  bool all_taken_ = false;  // The running job has all the threads.
  bool gathering_ = false;  // The running jobs are being called off, to take all threads in turn.
  bool fresh_ = true;       // No job has used the context yet.
  bool out_of_memory_ = false;
  bool stopping_ = false;
  HelperTasks tasks_;
};

}  // namespace sente::internal
