#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/command.h"
#include "work/ranks.h"

namespace sente::app {

// This process's part in a command: the root, which reads, writes and hands out the work, or a
// helper that mpirun started. A process by itself is a root without helpers.
class Cluster {
 public:
  enum class Tag { kBriefing, kJobs, kCancel, kReplies, kCheckpoint, kStop, kStopped };
  struct Message {
    int from;
    Tag tag;
    std::string bytes;
  };

  // A helper waits here until the root has work. So only the root reports a bad command.
  explicit Cluster(const Arguments& arguments);
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  ~Cluster();

  int size() const { return ranks_ ? ranks_->size() : 1; }
  bool is_root() const { return !ranks_ || ranks_->rank() == 0; }
  // Whether this is a helper that the root has no more use for.
  bool is_dismissed() const { return dismissed_; }
  // The command's options, with this process's share of its machine as the defaults.
  const Options& options() const { return options_; }

  // The root's first word to all helpers.
  void brief(const std::string& briefing);
  const std::string& briefing() const { return briefing_; }

  void send(int to, Tag tag, std::string bytes);
  // Does not wait.
  std::optional<Message> receive();

 private:
  Message await();

  std::unique_ptr<Ranks> ranks_;
  Options options_;
  std::string command_;
  std::string briefing_;
  bool dismissed_ = false;
};

}  // namespace sente::app
