#include "sente/internal/query/quotient_run.h"

#include <optional>
#include <utility>

#include "sente/internal/inner_budget.h"
#include "sente/internal/query/result_store.h"

namespace sente::internal {
namespace {

// Keeps a quotient in the store, and starts from the one that is there.
class QuotientKeeper {
 public:
  QuotientKeeper(Context& context, const QuotientSubject& subject, MisereQuotient& quotient,
                 std::uint64_t last)
      : store_(context, subject.rulesets, Convention::kMisere),
        task_(subject.position.empty() ? "quotient" : "quotient " + subject.position),
        quotient_(quotient) {
    for (const std::string& saved : store_.checkpoints(task_)) quotient.resume(saved, last);
    saved_at_ = stage();
  }

  // A run that asked for fewer heaps than the file has makes no progress, and so takes none away.
  void save() {
    if (stage() == saved_at_) return;
    cadence_.run([&] { store_.save_checkpoint(task_, 0, quotient_.save()); });
    saved_at_ = stage();
  }
  void save_if_due() {
    if (cadence_.is_due()) save();
  }

 private:
  using Stage = std::pair<std::uint64_t, std::uint64_t>;

  Stage stage() const {
    const auto trial = quotient_.trial();
    return {quotient_.size(), trial ? trial->refuted + 1 : 0};
  }

  ResultStore store_;
  std::string task_;
  MisereQuotient& quotient_;
  Stage saved_at_;
  Cadence cadence_{1, 0.05};
};

}  // namespace

void run_quotient(Context& context, const QuotientSubject& subject, MisereQuotient& quotient,
                  std::uint64_t last, const std::function<void()>& after_step) {
  std::optional<QuotientKeeper> keeper;
  if (context.settings().store) keeper.emplace(context, subject, quotient, last);
  try {
    while (quotient.step_towards(last)) {
      if (keeper) keeper->save_if_due();
      if (after_step) after_step();
    }
  } catch (const std::exception&) {
    // The limit that ended the work must not stop its being saved.
    context.stop_clock();
    const InnerBudget lifted(nullptr);
    if (keeper) keeper->save();
    throw;
  }
  if (keeper) keeper->save();
}

}  // namespace sente::internal
