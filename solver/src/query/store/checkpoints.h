#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "query/store/checkpoint_log.h"
#include "sente/internal/query/context.h"
#include "sente/internal/query/result_store.h"

namespace sente::internal {

// What the solver has found, kept in a store until one task is done. docs/store.md describes the
// three forms: snapshots, a log, and portable facts. A failure to save gets one warning, and the
// work goes on.
class Checkpoints {
 public:
  // Gives the context's solver what earlier runs of the task saved.
  Checkpoints(Context& context, ResultStore& store, std::span<const Ruleset> rulesets,
              Convention convention, std::string task);

  // Has a log kept in place of snapshots. The solver must then keep its tables and work alone.
  void keep_log(bool of_genus);

  static Cadence cadence() { return {0.25, 0.02}; }
  // Whether saving once more, as work is cut short, would not keep the user waiting.
  static bool is_quick(const Cadence& saving) { return saving.cost() < 0.4; }

  // For the solver of another rank to start from.
  std::vector<std::string> snapshots();
  // Saves what the solver of rank `part` had.
  void save(int part, const std::string& snapshot);
  // These save what the context's solver has. It may be at work meanwhile.
  void save_if_due();
  // For a run that is cut short. It saves only what is quick to save.
  void save_last();
  // For a task that is done. The move order that it has learned stays.
  void drop();

 private:
  void read_portable_facts();
  void or_warn(const std::function<void()>& saving);
  void save_entries();
  void add_to_log();
  void shorten_log();
  void save_for_other_builds();
  void save_move_orders();

  Context& context_;
  ResultStore& store_;
  const std::vector<Ruleset> rulesets_;
  const Convention convention_;
  const std::string task_;
  CheckpointLog log_;
  std::unique_ptr<NewsWriter> news_;
  unsigned thrift_ = 0;        // What is added to the least worth that the log takes.
  unsigned least_thrift_ = 0;  // It rises whenever the log has grown too long.
  double replay_seconds_ = 0;
  Stopwatch since_logging_;
  Cadence cadence_ = cadence();
  Cadence for_other_builds_{2, 0.02};
  bool has_signed_ = false;
  bool has_warned_ = false;
};

}  // namespace sente::internal
