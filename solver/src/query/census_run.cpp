#include "sente/internal/query/census_run.h"

#include "census/tally.h"
#include "facade/solver_core.h"
#include "query/jobs/cluster_jobs.h"

namespace sente::internal {
namespace {

// A job is the number of a part. The root's own threads add to its tally directly.
Work counting(Context& context, Census& census, Tally* own) {
  return {.threads = Work::Threads::kOneEach,
          .run = [&context, &census, own](Solver& solver, const std::string& input) {
            const std::uint64_t part = std::stoull(input);
            Tally fresh(context.games(), census.parts());
            (own != nullptr ? *own : fresh).add(part, census.count(solver, part));
            return own != nullptr ? std::string() : fresh.encode();
          }};
}

void count_missing_parts(Context& context, const Ruleset& ruleset, Census& census, Tally& tally,
                         const std::function<void()>& save, const CensusProgress& show_progress) {
  std::vector<std::uint64_t> missing;
  for (std::uint64_t part = 0; part < census.parts(); ++part) {
    if (!tally.has(part)) missing.push_back(part);
  }
  if (missing.empty()) return;
  const std::uint64_t resumed = census.parts() - missing.size();
  Cadence saving = Checkpoints::cadence();
  try {
    ClusterJobs jobs(context, {&ruleset, 1}, counting(context, census, &tally));
    for (const std::uint64_t part : missing) jobs.submit({part, std::to_string(part)});
    for (std::uint64_t done = resumed; done < census.parts();) {
      for (const Reply& reply : jobs.collect()) {
        if (const std::exception_ptr failure = reply.failure()) std::rethrow_exception(failure);
        if (!reply.text.empty()) tally.add_encoded(reply.text);
        ++done;
      }
      if (saving.is_due()) saving.run(save);
      show_progress(done, resumed);
    }
  } catch (const LimitError&) {
    save();
    throw;
  } catch (const Interrupted&) {
    if (Checkpoints::is_quick(saving)) save();
    throw;
  }
  save();
}

}  // namespace

Work census_work(Context& context, Census& census) { return counting(context, census, nullptr); }

std::vector<ValueCount> run_census(Context& context, const Ruleset& ruleset, Census& census,
                                   const std::string& board, const CensusProgress& show_progress) {
  Tally tally(context.games(), census.parts());
  std::optional<ResultStore> store;
  const std::string task = "census " + board;
  if (context.settings().store) {
    store.emplace(context, std::span(&ruleset, 1), Convention::kNormal);
    for (const std::string& saved : store->checkpoints(task)) tally.add_encoded(saved);
  }
  const auto save = [&] {
    if (store) store->save_checkpoint(task, 0, tally.encode());
  };
  count_missing_parts(context, ruleset, census, tally, save, show_progress);
  std::vector<ValueCount> counts = tally.take();
  for (const ValueCount& count : counts) context.solver().core().other_nodes += count.classes;
  return counts;
}

}  // namespace sente::internal
