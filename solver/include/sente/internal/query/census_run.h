// A census on all threads and ranks, resumed from the store.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sente/internal/census/census.h"
#include "sente/internal/query/context.h"
#include "sente/internal/query/job.h"

namespace sente::internal {

// Is told how many of the census's parts are done, and how many of those came from the store.
using CensusProgress = std::function<void(std::uint64_t done, std::uint64_t resumed)>;

// One count for each value. `board` names the census in the store.
std::vector<ValueCount> run_census(Context& context, const Ruleset& ruleset, Census& census,
                                   const std::string& board, const CensusProgress& show_progress);

// What the helpers of a cluster do for `run_census`.
Work census_work(Context& context, Census& census);

}  // namespace sente::internal
