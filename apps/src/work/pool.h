#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "query/session.h"
#include "work/cadence.h"
#include "work/job.h"

namespace sente::app {

// Runs jobs on this process's threads, which all share the tables of the session's solver. One
// thread owns the pool, and must call `collect` often, since that also steers the others.
class Pool {
 public:
  Pool(Session& session, Work work);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool();

  // How many jobs keep it busy.
  std::size_t width() const { return lanes_.size(); }

  void submit(std::vector<Job> jobs);
  // The job still gets its one reply.
  void cancel(std::uint64_t id);
  // Replies kUnstarted to each job that has waited this long.
  void hand_back(double seconds);
  // Waits up to `patience` for replies. Once the session's time is up or Ctrl-C has been pressed,
  // and no reply is left, it throws.
  std::vector<Reply> collect(std::chrono::microseconds patience);
  // Calls off all work, and waits for that.
  void stop();

 private:
  struct Task {
    Job job;
    bool takes_all = false;  // Of the threads.
    std::uint64_t nodes = 0;
    double seconds = 0;
    Stopwatch waiting{};
  };
  struct Lane;
  enum class Ending { kReplied, kCalledOff, kOutOfMemory, kSessionOver };

  void make_solvers();
  bool can_start() const;
  void run(Lane& lane);
  Ending attempt(Lane& lane, Task& task, Reply& reply);
  void settle(Lane& lane, Task task, Ending ending, Reply reply, bool was_fresh);
  void call_off_all();
  void steer();

  Session& session_;
  Work work_;
  std::vector<std::unique_ptr<Lane>> lanes_;

  std::mutex mutex_;
  std::condition_variable startable_;
  std::condition_variable replied_;
  std::deque<Task> queue_;
  std::vector<Reply> replies_;
  std::size_t running_ = 0;
  Stopwatch since_start_;  // Of the latest task.
  bool all_taken_ = false;
  bool gathering_ = false;  // The running tasks are being called off, to take all threads in turn.
  bool fresh_ = true;       // No task has used the session yet.
  bool out_of_memory_ = false;
  bool stopping_ = false;
};

}  // namespace sente::app
