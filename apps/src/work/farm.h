// Jobs over all the threads of all the ranks. Each rank gets more as it finishes what it has.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "store/checkpoints.h"
#include "work/cluster.h"
#include "work/pool.h"

namespace sente::app {

// The root's side. The root works too.
class Farm {
 public:
  // With `checkpoints`, every rank starts from them, and what it learns is added to them.
  Farm(Session& session, Cluster& cluster, std::span<const Ruleset> rulesets, const Work& work,
       Checkpoints* checkpoints = nullptr);
  Farm(const Farm&) = delete;
  Farm& operator=(const Farm&) = delete;
  ~Farm();

  void submit(Job job) { waiting_.emplace(job.id, std::move(job.question)); }
  // The job still gets its one reply.
  void cancel(std::uint64_t id);
  // How many more jobs could start at once.
  std::size_t vacancies() const;
  // Waits a few milliseconds at most. Throws as Pool::collect does, or what a job failed with.
  std::vector<Reply> collect();

 private:
  struct Site {
    std::size_t width = 0;  // Until a helper has reported, it gets nothing.
    std::size_t load = 0;
    double pace = 1;  // The seconds that a job has lately taken.
  };

  void hand_out();
  void accept(int rank, std::vector<Reply> replies);

  Cluster& cluster_;
  Checkpoints* checkpoints_;
  Pool pool_;
  std::size_t most_ahead_;
  std::vector<Site> sites_;
  std::map<std::uint64_t, std::string> waiting_;
  std::vector<Reply> replies_;
};

// A helper's side: does jobs until it is dismissed.
ExitCode serve(Session& session, Cluster& cluster, const Work& work);

}  // namespace sente::app
