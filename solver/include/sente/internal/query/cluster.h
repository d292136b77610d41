#pragma once

#include <memory>
#include <optional>
#include <string>

namespace sente::internal {

class Ranks;

// A program such as mpirun or srun that has started this process as one of several.
struct Launcher {
  std::string name;
  bool is_open_mpi = false;  // Only then can the processes share work.

  // Nothing for a process by itself, and when SENTE_ALONE is set.
  static std::optional<Launcher> detect();
  // Throws InputError, which says that each process would do all of `work`, and what to do.
  [[noreturn]] void refuse(const std::string& work) const;
};

// This process's part in a run: the root, which reads, writes and hands out the work, or a helper
// that mpirun started. A process by itself is a root without helpers.
class Cluster {
 public:
  enum class Tag {
    kBriefing,  // The root starts some work with this, and ends it with kEndWork.
    kJobs,
    kCancel,
    kReplies,
    kCheckpoint,
    kNews,
    kEndWork,
    kWorkEnded,
    kStop,
    kStopped,
  };
  struct Message {
    int from;
    Tag tag;
    std::string bytes;
  };

  // `command` must be the same on all ranks. A helper waits here until the root has work or has
  // ended, so only the root reports a bad command. Throws InputError under any other launcher.
  explicit Cluster(const std::string& command);
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  ~Cluster();

  int size() const;
  int rank() const;
  bool is_root() const { return rank() == 0; }
  // Whether this is a helper that the root has no more use for.
  bool is_dismissed() const { return dismissed_; }

  int ranks_on_machine() const;
  int share_of_cores() const;

  // The root tells all helpers what the next work is.
  void brief(const std::string& briefing);
  // A helper waits for that, or for its dismissal.
  void await_briefing();
  const std::string& briefing() const { return briefing_; }

  void send(int to, Tag tag, std::string bytes);
  // Does not wait.
  std::optional<Message> receive();
  Message await();

 private:
  std::unique_ptr<Ranks> ranks_;
  std::string command_;
  std::string briefing_;
  bool dismissed_ = false;
};

}  // namespace sente::internal
