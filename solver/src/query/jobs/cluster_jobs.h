// Jobs over all the threads of all the ranks. Each rank gets more as it finishes what it has.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "query/jobs/exchange.h"
#include "query/jobs/thread_jobs.h"
#include "query/store/checkpoints.h"
#include "sente/internal/query/cluster.h"

namespace sente::internal {

// The root's side; `serve` is the helpers'. The root works too, and without a cluster does it all.
class ClusterJobs {
 public:
  // With `checkpoints`, every rank starts from them, and what it learns is added to them.
  ClusterJobs(Context& context, std::span<const Ruleset> rulesets, const Work& work,
              Checkpoints* checkpoints = nullptr);
  ClusterJobs(const ClusterJobs&) = delete;
  ClusterJobs& operator=(const ClusterJobs&) = delete;
  ~ClusterJobs();

  void submit(Job job) { waiting_.emplace(job.id, std::move(job.input)); }
  // One job for each rank, whose id is the rank.
  void submit_to_each(const std::string& input);
  // The job still gets its one reply.
  void cancel(std::uint64_t id);
  // How many more jobs could start at once.
  std::size_t vacancies() const;
  // Waits a few milliseconds at most. Throws as ThreadJobs::collect does, or what a job of status
  // kFailed threw.
  std::vector<Reply> collect();
  // For work that shares its tables.
  std::uint64_t helpers_nodes() const { return exchange_ ? exchange_->others_nodes() : 0; }

 private:
  // What the root knows of one rank.
  struct Site {
    std::size_t width = 0;  // Until a helper has reported, it gets nothing.
    std::size_t load = 0;
    double pace = 1;  // The seconds that a job has lately taken.
  };

  void tell_helpers(Cluster::Tag tag, const std::string& bytes);
  void hand_out();
  void accept(int rank, std::vector<Reply> replies);

  Cluster* cluster_;
  Checkpoints* checkpoints_;
  std::optional<Exchange> exchange_;
  ThreadJobs own_;
  std::size_t most_ahead_;
  std::vector<Site> sites_;
  std::map<std::uint64_t, std::string> waiting_;
  std::vector<Reply> replies_;
};

}  // namespace sente::internal
