#include "sente/internal/query/census_run.h"

#include "census/tally.h"
#include "facade/solver_core.h"
#include "query/census_log.h"
#include "query/jobs/cluster_jobs.h"

namespace sente::internal {
namespace {

// Calls its argument with the tally that new counts go to.
using WithTally = std::function<void(const std::function<void(Tally&)>&)>;

// A job is the number of a part. The root's own threads add to its tally directly.
Work counting(Context& context, Census& census, const WithTally& with_own) {
  return {.threads = Work::Threads::kOneEach,
          .run = [&context, &census, with_own](Solver& solver, const std::string& input) {
            const std::uint64_t part = std::stoull(input);
            const std::vector<ValueCount> counts = census.count(solver, part);
            const auto add = [&](Tally& tally) { tally.add(part, counts); };
            if (with_own) {
              with_own(add);
              return std::string();
            }
            Tally fresh(context.games(), census.parts());
            add(fresh);
            return fresh.encode();
          }};
}

void count_missing_parts(Context& context, const Ruleset& ruleset, Census& census, Tally& tally,
                         CensusLog* log, const CensusProgress& show_progress) {
  std::vector<std::uint64_t> missing;
  for (std::uint64_t part = 0; part < census.parts(); ++part) {
    if (!tally.has(part)) missing.push_back(part);
  }
  if (missing.empty()) return;
  const std::uint64_t resumed = census.parts() - missing.size();
  const WithTally with_tally = [&](const auto& add) {
    log != nullptr ? log->add(add) : add(tally);
  };
  try {
    ClusterJobs jobs(context, {&ruleset, 1}, counting(context, census, with_tally));
    for (const std::uint64_t part : missing) jobs.submit({part, std::to_string(part)});
    for (std::uint64_t done = resumed; done < census.parts();) {
      for (const Reply& reply : jobs.collect()) {
        if (const std::exception_ptr failure = reply.failure()) std::rethrow_exception(failure);
        if (!reply.text.empty()) with_tally([&](Tally& own) { own.add_encoded(reply.text); });
        ++done;
      }
      if (log != nullptr && done < census.parts()) log->save_if_due();
      show_progress(done, resumed);
    }
  } catch (const LimitError&) {
    if (log != nullptr) log->save();
    throw;
  } catch (const Interrupted&) {
    if (log != nullptr && log->is_quick()) log->save();
    throw;
  }
  if (log != nullptr) log->finish();
}

}  // namespace

Work census_work(Context& context, Census& census) { return counting(context, census, nullptr); }

std::vector<ValueCount> run_census(Context& context, const Ruleset& ruleset, Census& census,
                                   const std::string& board, const CensusProgress& show_progress) {
  Tally tally(context.games(), census.parts());
  std::optional<CensusLog> log;
  if (context.settings().store) log.emplace(context, ruleset, board, census, tally);
  count_missing_parts(context, ruleset, census, tally, log ? &*log : nullptr, show_progress);
  std::vector<ValueCount> counts = tally.take();
  for (const ValueCount& count : counts) context.solver().core().other_nodes += count.classes;
  return counts;
}

}  // namespace sente::internal
