#pragma once

#include <cstdint>
#include <string>

#include "sente/internal/query/census_taker.h"
#include "table/output.h"

namespace sente::app {

// How many values are listed without --limit.
std::uint64_t usual_limit(const Options& options, const Format& format);

// Writes the summary, and the listed values.
void report_census(Session& session, const internal::CensusQuestion& question,
                   const internal::CensusResult& result, const Format& format, Output& output);

}  // namespace sente::app
