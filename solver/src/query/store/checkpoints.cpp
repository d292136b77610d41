#include "query/store/checkpoints.h"

#include <utility>

#include "facade/solver_core.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// The learned move orders are kept as the checkpoint of a task that never ends.
constexpr const char* kMoveOrders = "move orders";

}  // namespace

Checkpoints::Checkpoints(Context& context, ResultStore& store, std::span<const Ruleset> rulesets,
                         std::string task)
    : context_(context), store_(store), task_(std::move(task)) {
  SolverCore& core = context.solver().core();
  core.engines();  // They must exist before another thread takes a snapshot.
  for (const std::string& orders : store_.checkpoints(kMoveOrders)) core.restore(rulesets, orders);
  for (const std::string& snapshot : load()) core.restore(rulesets, snapshot);
}

void Checkpoints::drop() {
  save_as(kMoveOrders, 0, context_.solver().core().move_orders());
  store_.drop_checkpoints(task_);
}

void Checkpoints::save_as(const std::string& task, int part, const std::string& snapshot) {
  try {
    if (!snapshot.empty()) store_.save_checkpoint(task, part, snapshot);
  } catch (const Error& error) {
    if (std::exchange(has_warned_, true)) return;
    warn(std::string("no checkpoint was saved: ") + error.what());
  }
}

void Checkpoints::save_own() {
  cadence_.run([&] { save(0, context_.solver().core().snapshot()); });
}

void Checkpoints::save_if_due() {
  if (cadence_.is_due()) save_own();
}

void Checkpoints::save_last() {
  if (is_quick(cadence_)) save_own();
}

}  // namespace sente::internal
