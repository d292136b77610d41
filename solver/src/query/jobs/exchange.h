// How the ranks that work on one question help each other. Each passes on its costly findings, and
// the marks of the positions that it is busy with. So they spread over the tree as threads do.
//
// A finding holds its whole position, and the marks only order the work. All goes through the root,
// so that nothing is still on its way once the root has ended the work.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "parallel/crew.h"
#include "sente/internal/query/cluster.h"
#include "sente/internal/query/context.h"
#include "sums/news.h"

namespace sente::internal {

// For the thread that sends messages. The context's solver may be at work meanwhile, but not when
// this is made or destroyed.
class Exchange {
 public:
  Exchange(Context& context, std::span<const Ruleset> rulesets, Convention convention);
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange();

  void send_if_due();
  // For a message with the tag kNews.
  void accept(const Cluster::Message& message);
  // The work of the other ranks, as far as they have told of it.
  std::uint64_t others_nodes() const { return others_nodes_; }

 private:
  struct Source {
    std::unique_ptr<NewsReader> reader;
    std::vector<Crew::Mark> marks;
  };

  void pass_on(int origin, const std::string& bytes);

  Cluster& cluster_;
  Crew& crew_;
  std::unique_ptr<NewsWriter> news_;
  std::uint64_t sent_nodes_;
  std::uint64_t others_nodes_ = 0;
  std::vector<Crew::Mark> sent_marks_;
  std::vector<Source> sources_;  // By rank.
  Cadence cadence_;
};

}  // namespace sente::internal
