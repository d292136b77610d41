#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "sente/internal/parallel/trail.h"
#include "sente/internal/proof/certifier.h"
#include "sente/internal/query/cadence.h"
#include "sente/query.h"

namespace sente::internal {

// What every part of the query library works with: the values, a solver, the settings, a clock and
// perhaps a cluster.
class Context {
 public:
  // Is given each new Budget, and null just before one is destroyed.
  using BudgetWatcher = std::function<void(Budget*)>;

  // On the caller's values. `cluster` is null for a process that works alone.
  Context(GameStore& games, query::Settings settings, Cluster* cluster = nullptr);
  // On values of its own, which `start_afresh` frees. `memory` defaults to this process's share.
  Context(std::optional<std::size_t> memory, query::Settings settings, Cluster* cluster,
          BudgetWatcher watcher);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  const query::Settings& settings() const { return settings_; }
  GameStore& games() { return *games_; }
  Budget& budget() { return games_->budget(); }
  Solver& solver() { return *solver_; }
  // Null unless there are other ranks.
  Cluster* cluster() { return cluster_; }

  // May be called from another thread during a question.
  SearchProgress progress();

  // Offers checks the certificate route.
  void set_certifier(Certifier certifier);

  // Grants the time limit anew.
  void restart_clock();
  // Lifts the time limit until the clock is restarted.
  void stop_clock();
  // Sets the time limit again, less the time that has passed.
  void resume_clock();
  double seconds() const;

  // Frees the tables, and the values too if they are its own. The clock runs on.
  void start_afresh();

 private:
  void fit_to_cluster();
  // The Budget of the caller's values may be shared, so it is left alone unless a limit is set.
  bool sets_clock() const { return own_games_ || settings_.time_limit; }

  query::Settings settings_;
  Cluster* cluster_;
  BudgetWatcher watcher_;
  std::optional<GameStore> own_games_;
  GameStore* games_ = nullptr;
  std::optional<Solver> solver_;
  Certifier certifier_ = nullptr;
  Stopwatch clock_;
};

}  // namespace sente::internal
