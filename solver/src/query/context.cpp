#include "sente/internal/query/context.h"

#include <cmath>
#include <utility>

#include "facade/solver_core.h"
#include "sente/error.h"
#include "sente/internal/query/cluster.h"

namespace sente::internal {

Context::Context(GameStore& games, query::Settings settings, Cluster* cluster)
    : settings_(std::move(settings)), cluster_(cluster), games_(&games) {
  fit_to_cluster();
  solver_.emplace(games, settings_.solver);
}

Context::Context(std::optional<std::size_t> memory, query::Settings settings, Cluster* cluster,
                 BudgetWatcher watcher)
    : settings_(std::move(settings)), cluster_(cluster), watcher_(std::move(watcher)) {
  fit_to_cluster();
  const int sharers = cluster_ != nullptr ? cluster_->ranks_on_machine() : 1;
  games_ = &own_games_.emplace(memory ? *memory : Budget::default_memory() / sharers);
  solver_.emplace(*games_, settings_.solver);
  watcher_(&budget());
}

Context::~Context() {
  if (watcher_) watcher_(nullptr);
}

void Context::fit_to_cluster() {
  if ((settings_.store || cluster_ != nullptr) &&
      !(settings_.rulesets.find && settings_.rulesets.version)) {
    throw InputError("a store or a cluster needs Settings::rulesets, to tell the rules' version");
  }
  if (cluster_ != nullptr && cluster_->size() == 1) cluster_ = nullptr;
  if (cluster_ == nullptr) return;
  if (settings_.solver.threads == 0) settings_.solver.threads = cluster_->share_of_cores();
  // The root keeps the time for all.
  if (!cluster_->is_root()) settings_.time_limit.reset();
}

SearchProgress Context::progress() { return solver().core().crew.trail().read(); }

void Context::set_certifier(Certifier certifier) {
  solver_->core().certifier = certifier_ = certifier;
}

void Context::restart_clock() {
  clock_ = {};
  if (sets_clock()) budget().start(settings_.time_limit);
}

void Context::stop_clock() {
  if (sets_clock()) budget().start();
}

void Context::resume_clock() {
  if (sets_clock() && settings_.time_limit) budget().start(*settings_.time_limit - seconds());
}

double Context::seconds() const { return std::round(clock_.seconds() * 1e6) / 1e6; }

void Context::start_afresh() {
  solver_.reset();
  if (own_games_) {
    const std::size_t memory = budget().memory_limit();
    watcher_(nullptr);
    games_ = &own_games_.emplace(memory);
    resume_clock();
    watcher_(&budget());
  }
  solver_.emplace(*games_, settings_.solver);
  set_certifier(certifier_);
}

}  // namespace sente::internal
