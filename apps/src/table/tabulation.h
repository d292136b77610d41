#pragma once

#include "store/result_store.h"
#include "table/columns.h"
#include "table/output.h"
#include "table/sheet.h"
#include "work/farm.h"

namespace sente::app {

struct Tabulation {
  Session& session;
  const Ruleset& ruleset;
  const Columns& columns;
  const Format& format;
  Source& source;
  Farm& farm;
  ResultStore* store;  // Null without --store.
  Sheet& sheet;
  Output& output;
};

struct Shortfall {
  std::uint64_t bad_rows = 0;
  std::uint64_t unfinished_rows = 0;  // Past a limit.
};

// Takes each entry through the store and the farm, and writes its row once that is in the store and
// all before it are written. It holds a bounded number of rows, however many there are.
Shortfall tabulate(const Tabulation& parts);

}  // namespace sente::app
