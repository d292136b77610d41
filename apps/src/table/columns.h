// What a table can say of a position.
#pragma once

#include <string>
#include <vector>

#include "query/session.h"
#include "query/sum.h"
#include "table/format.h"

namespace sente::app {

struct Column;

class Columns {
 public:
  // Takes names with commas between. Throws InputError.
  explicit Columns(const std::string& names);

  static std::vector<std::string> all_names();
  std::vector<Heading> headings() const;
  // Asks the solver the cheapest question that fills every column. Values are shortened only if
  // `for_person` is set.
  std::vector<Cell> cells(Session& session, const Sum& sum, bool for_person) const;

 private:
  std::vector<const Column*> columns_;
};

}  // namespace sente::app
