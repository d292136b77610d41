#pragma once

#include <span>
#include <string>
#include <vector>

#include "sente/internal/query/context.h"
#include "sente/internal/query/result_store.h"

namespace sente::internal {

// The costliest entries of the solver's tables, kept in a store until one task is done. A failure
// to save them gets one warning, and the work goes on.
class Checkpoints {
 public:
  // Gives the context's solver what earlier runs of the task saved.
  Checkpoints(Context& context, ResultStore& store, std::span<const Ruleset> rulesets,
              std::string task);

  static Cadence cadence() { return {0.25, 0.02}; }
  // Whether saving once more, as work is cut short, would not keep the user waiting.
  static bool is_quick(const Cadence& saving) { return saving.cost() < 0.4; }

  std::vector<std::string> load() { return store_.checkpoints(task_); }
  // Saves what the solver of rank `part` had.
  void save(int part, const std::string& snapshot) { save_as(task_, part, snapshot); }
  // These save what the context's solver has. It may be at work meanwhile.
  void save_if_due();
  // For a run that is cut short. It does nothing unless saving is quick.
  void save_last();
  // For a task that is done. The move order that it has learned stays.
  void drop();

 private:
  void save_as(const std::string& task, int part, const std::string& snapshot);
  void save_own();

  Context& context_;
  ResultStore& store_;
  std::string task_;
  Cadence cadence_ = cadence();
  bool has_warned_ = false;
};

}  // namespace sente::internal
