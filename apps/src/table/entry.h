#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "table/format.h"

namespace sente::app {

// What asks for one row of a table.
struct Entry {
  std::string position;
  std::uint64_t line = 0;                              // In the input file, if it is from one.
  std::vector<Cell> cells{};                           // One for each of the input's columns.
  std::vector<std::pair<std::string, Cell>> extras{};  // JSON fields that the first rows lacked.
  std::string fault{};                                 // Why the line cannot be used.
};

// Where entries come from.
class Source {
 public:
  virtual ~Source() = default;

  // Of its columns, one of which is "position". Each is as wide as its first cells.
  virtual const std::vector<Heading>& headings() const = 0;
  // For messages.
  virtual std::string place(const Entry& entry) const = 0;

  // Whether `next` would not have to wait.
  virtual bool is_ready() = 0;
  // Empty for a blank line, and for the end when that comes as a surprise.
  virtual std::optional<Entry> next() = 0;
  virtual bool has_ended() const = 0;
  // About how many entries it has in all, if it can tell.
  virtual std::optional<double> size() const = 0;
};

}  // namespace sente::app
