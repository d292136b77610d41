// What a table can say of a position.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "query/session.h"
#include "table/entry.h"

namespace sente::app {

Cell value_cell(const Session& session, Game value, bool shorten);
Cell count_cell(std::uint64_t count);

using internal::Reply;

struct Column;

class Columns {
 public:
  // Takes names with commas between. Throws InputError.
  Columns(const std::string& names, bool misere);

  // Throws InputError if no row could have them.
  void check_for(const Ruleset& ruleset) const;
  static std::vector<std::string> all_names();
  std::vector<Heading> headings() const;

  // The cheapest that fills them all. It has no sum.
  query::Question question() const;

  // The cells that depend on the position alone, and empty ones for the others. Values are
  // shortened only if `for_person` is set.
  std::vector<Cell> cells(Session& session, const query::Question& question,
                          const query::Answer& answer, bool for_person) const;
  // Adds the others. If the reply is not an answer, it marks each computed cell as missing instead.
  void complete(std::vector<Cell>& cells, const Ruleset& ruleset, const Entry& entry,
                const Reply& reply) const;

 private:
  std::vector<const Column*> columns_;
  bool misere_;
};

}  // namespace sente::app
