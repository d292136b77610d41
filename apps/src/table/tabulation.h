#pragma once

#include "sente/internal/query/batch.h"
#include "table/columns.h"
#include "table/output.h"
#include "table/sheet.h"

namespace sente::app {

struct Tabulation {
  Session& session;
  const Ruleset& ruleset;
  const Columns& columns;
  const Format& format;
  Source& source;
  Sheet& sheet;
  Output& output;
};

struct Shortfall {
  std::uint64_t bad_rows = 0;
  std::uint64_t unfinished_rows = 0;  // Those that reached a limit.
  std::uint64_t uncomputed_rows = 0;  // Those with an answer, but an error in a computed column.
};

// The batch that finds the rows of a table. The session and the columns must outlive it. Values are
// shortened only if `for_person` is set.
internal::BatchPlan plan_table(Session& session, const Arguments& arguments, const Ruleset& ruleset,
                               const Columns& columns, bool for_person);

// Runs the batch on the source's entries, and writes each row as it is finished.
Shortfall tabulate(const Tabulation& parts, const internal::BatchPlan& plan);

}  // namespace sente::app
