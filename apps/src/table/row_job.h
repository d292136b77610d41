// One row of a table as a job.
#pragma once

#include <string>
#include <vector>

#include "table/columns.h"

namespace sente::app {

struct RowQuestion {
  std::string position;
  Record known;
  bool for_person = false;

  std::string encode() const;
};

struct RowAnswer {
  Record found;  // Empty unless there is a store.
  std::vector<Cell> cells;
  std::string limit;  // Why there are no cells, if a value's text was too long.

  static RowAnswer decode(const std::string& bytes);
};

// The arguments must outlive it.
Work row_work(Session& session, const Arguments& arguments, const Ruleset& ruleset,
              const Columns& columns);

}  // namespace sente::app
