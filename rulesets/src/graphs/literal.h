// Tuples, lists, sets and dictionaries as Python prints them, or as people write them in LaTeX.
// They are not JSON, so no library of ours reads them.
#pragma once

#include <string>
#include <vector>

#include "kits/scanner.h"

namespace sente::internal {

struct Literal {
  char bracket = 0;  // The one that opens a list.
  std::string word;  // Of a number, a name or a string.
  std::string key;   // Of an item of a dictionary.
  std::vector<Literal> items;
  std::size_t offset = 0;

  bool is_list() const { return bracket != 0; }
  // The word of the item with that key, which is empty if there is none.
  std::string field(const std::string& name) const;
};

// Throws InputError.
Literal read_literal(Scanner& scanner);

}  // namespace sente::internal
