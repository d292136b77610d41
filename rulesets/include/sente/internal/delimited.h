// Cells of CSV and its kin, as in RFC 4180.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sente::internal {

inline constexpr std::size_t kMaxColumns = 100'000;

struct SplitLine {
  std::vector<std::string> cells;  // Without the spaces around them, unless those are quoted.
  bool is_open = false;            // The text ends inside quotes.
  bool has_stray_quote = false;    // A cell goes on after its closing quote, so is taken as it is.
};

// It stops after one cell more than kMaxColumns.
SplitLine split_line(std::string_view text, char separator);

// Without spaces at its ends, of any kind that word processors and web pages use.
std::string_view trimmed(std::string_view text);

}  // namespace sente::internal
