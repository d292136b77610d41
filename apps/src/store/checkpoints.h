#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "query/session.h"
#include "store/result_store.h"
#include "work/cadence.h"

namespace sente::app {

// The costliest entries of the solver's tables, kept in a store until one task is done. A failure
// to save them is reported once, and the work goes on.
class Checkpoints {
 public:
  // Gives the session's solver what earlier runs of the task saved.
  Checkpoints(Session& session, ResultStore& store, std::span<const Ruleset> rulesets,
              std::string task);

  static Cadence cadence() { return {0.25, 0.02}; }
  static void restore(Session& session, std::span<const Ruleset> rulesets,
                      std::string_view snapshot);

  std::vector<std::string> load() { return store_.checkpoints(task_); }
  // What the solver of rank `part` had.
  void save(int part, const std::string& snapshot);
  // These save what the session's solver has. It may be at work meanwhile.
  void save_if_due();
  // For a run that is cut short, unless saving would keep the user waiting.
  void save_last();
  void drop() { store_.drop_checkpoints(task_); }

 private:
  void save_own();

  Session& session_;
  ResultStore& store_;
  std::string task_;
  Cadence cadence_ = cadence();
  bool has_warned_ = false;
};

}  // namespace sente::app
