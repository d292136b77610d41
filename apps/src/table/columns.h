// What a table can say of a position.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "query/session.h"
#include "store/inquiry.h"
#include "table/entry.h"
#include "work/job.h"

namespace sente::app {

Cell value_cell(const Session& session, Game value, bool shorten);
Cell count_cell(std::uint64_t count);

struct Column;

class Columns {
 public:
  // Takes names with commas between. Throws InputError.
  Columns(const std::string& names, bool misere);

  // Throws InputError if no row could have them.
  void check_for(const Ruleset& ruleset, bool misere) const;
  static std::vector<std::string> all_names();
  std::vector<Heading> headings() const;

  // The cells that depend on the position alone, and empty ones for the others. It asks the
  // cheapest question that fills them all. Values are shortened only if `for_person` is set.
  std::vector<Cell> compute(Session& session, Inquiry& inquiry, bool for_person) const;
  // Adds the others. If the reply is not an answer, it marks each computed cell as missing instead.
  void complete(std::vector<Cell>& cells, const Ruleset& ruleset, const Entry& entry,
                const Reply& reply) const;

 private:
  std::vector<const Column*> columns_;
};

}  // namespace sente::app
