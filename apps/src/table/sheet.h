#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "table/entry.h"
#include "table/format.h"

namespace sente::app {

// Lays out the rows of a table, which come in order. Each call gives the text that can be written.
class Sheet {
 public:
  virtual ~Sheet() = default;

  virtual std::string begin() = 0;
  // `cells` are those of --columns.
  virtual std::string add(const Entry& entry, std::vector<Cell> cells) = 0;
  virtual std::string end() = 0;
};

// A line for each row. The input's columns stand where `asked` has the position, or else first.
std::unique_ptr<Sheet> make_list(const Format& format, const std::vector<Heading>& asked,
                                 std::span<const Heading> input);

// A position with the numbers R and C goes to row R and column C. `asked` must have just one column
// beside the position. Throws InputError, also from `add`.
std::unique_ptr<Sheet> make_matrix(const Format& format, const std::vector<Heading>& asked);
// Throws InputError unless the position has a place in a matrix. A lone number goes in row 0.
std::pair<std::uint64_t, std::uint64_t> place_in_matrix(const std::string& position,
                                                        bool allows_one_number = false);
// Throws LimitError if a matrix cannot have so many cells.
void check_matrix_size(double cells);

}  // namespace sente::app
