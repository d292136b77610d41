#include "store/checkpoints.h"

#include <utility>

#include "sente/internal/sums/solver_access.h"

namespace sente::app {

using internal::SolverAccess;

Checkpoints::Checkpoints(Session& session, ResultStore& store, std::span<const Ruleset> rulesets,
                         std::string task)
    : session_(session), store_(store), task_(std::move(task)) {
  restore(session, rulesets, "");
  for (const std::string& snapshot : load()) restore(session, rulesets, snapshot);
}

void Checkpoints::restore(Session& session, std::span<const Ruleset> rulesets,
                          std::string_view snapshot) {
  SolverAccess::restore(session.solver(), rulesets, snapshot);
}

void Checkpoints::save(int part, const std::string& snapshot) {
  try {
    if (!snapshot.empty()) store_.save_checkpoint(task_, part, snapshot);
  } catch (const Error& error) {
    if (std::exchange(has_warned_, true)) return;
    session_.console().warn(std::string("no checkpoint was saved: ") + error.what());
  }
}

void Checkpoints::save_own() {
  cadence_.run([&] { save(0, SolverAccess::snapshot(session_.solver())); });
}

void Checkpoints::save_if_due() {
  if (cadence_.is_due()) save_own();
}

void Checkpoints::save_last() {
  if (cadence_.cost() < 0.4) save_own();
}

}  // namespace sente::app
