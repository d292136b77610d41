#pragma once

#include <optional>
#include <string>
#include <vector>

#include "census/filter.h"
#include "sente/internal/census/census.h"
#include "table/output.h"

namespace sente::app {

using internal::ValueCount;

struct CensusRequest {
  std::string ruleset;
  std::string board;
  std::vector<Filter> filters;         // All must hold.
  std::optional<std::uint64_t> limit;  // On the values listed.
  const Format* format = nullptr;
};

// Writes the summary, and the distinct values from the hottest down.
void report_census(Session& session, const internal::Census& census, const CensusRequest& request,
                   const std::vector<ValueCount>& counts, Output& output);

}  // namespace sente::app
