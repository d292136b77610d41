// A census of positions that come one by one, as the rows of a batch.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "query/census_sieve.h"
#include "sente/internal/query/batch.h"
#include "sente/internal/query/census_taker.h"

namespace sente::internal {

// Some of the positions that have one value.
struct Occurrences {
  std::uint64_t count = 0;
  std::uint64_t first = 0;  // The rank of the first of them, in the order of the census.
  std::string position{};   // Its text, unless that is found from the rank.
};

struct ValueRecord {
  Game value;
  std::uint64_t images;  // Its positions, not reduced by symmetry.
  Occurrences all;
  Occurrences matching;
};

// The context and the sieve must outlive it.
BatchPlan plan_family_census(Context& context, const CensusQuestion& question,
                             const CensusSieve& sieve);

// One record for each value.
std::vector<ValueRecord> count_family(Context& context, const CensusQuestion& question,
                                      CensusSieve& sieve, Family& family,
                                      const CensusTaker::Progress& show_progress);

}  // namespace sente::internal
