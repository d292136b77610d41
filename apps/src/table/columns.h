// What a table can say of a position.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "query/session.h"
#include "sente/internal/query/formula.h"
#include "table/entry.h"

namespace sente::app {

Cell value_cell(const Session& session, Game value, bool shorten);
Cell count_cell(std::uint64_t count);

using internal::Reply;

struct Column;

class Columns {
 public:
  // Takes names with commas between. If none is that of a computed column, all of those follow.
  // Throws InputError.
  Columns(const std::string& names, bool misere, internal::ComputedColumns computed = {});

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
  // One of the fixed columns, or else a computed one by its index.
  struct Choice {
    const Column* fixed;
    std::size_t computed;

    friend bool operator==(Choice, Choice) = default;
  };

  std::vector<Choice> columns_;
  bool misere_;
  internal::ComputedColumns computed_;
};

Flag compute_flag();
// Those of --compute. Throws InputError.
internal::ComputedColumns read_computed_columns(Session& session, const Arguments& arguments);
// That of the first cell that could not be computed, or empty.
std::string error_in(std::span<const Cell> cells);

}  // namespace sente::app
