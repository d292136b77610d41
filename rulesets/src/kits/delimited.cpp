#include "sente/internal/delimited.h"

#include <csv.h>

#include <algorithm>
#include <array>

namespace sente::internal {
namespace {

// A strict libcsv parser, which adds each cell to a list as it ends.
class CsvParser {
 public:
  CsvParser(char separator, std::vector<std::string>& cells) : cells_(cells) {
    csv_init(&parser_, CSV_STRICT);
    csv_set_delim(&parser_, separator);
    csv_set_term_func(&parser_, [](unsigned char /*letter*/) { return 0; });
  }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;
  ~CsvParser() { csv_free(&parser_); }

  // Reads `text` and a separator. If that is not CSV, it drops the cell and returns false.
  bool read(std::string_view text) {
    const std::string piece = std::string(text) + static_cast<char>(csv_get_delim(&parser_));
    const auto add = [](void* cell, std::size_t size, void* cells) {
      static_cast<std::vector<std::string>*>(cells)->emplace_back(
          std::string_view(static_cast<char*>(cell), size));
    };
    if (csv_parse(&parser_, piece.data(), piece.size(), add, nullptr, &cells_) == piece.size()) {
      return true;
    }
    forget();
    return false;
  }
  // Drops the cell that is being read.
  void forget() { csv_fini(&parser_, nullptr, nullptr, nullptr); }

 private:
  csv_parser parser_{};
  std::vector<std::string>& cells_;
};

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::array<std::string_view, 7> kSpaces{" ",      "\t",     "\x1a",  "\u00a0",
                                                    "\u200b", "\u202f", "\ufeff"};
  for (std::size_t before = std::string_view::npos; text.size() != before;) {
    before = text.size();
    for (const std::string_view space : kSpaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

// libcsv gets the line a piece at a time, so that a cell that is not CSV, such as the position
// "a"-"b", can be taken as it is written.
SplitLine split_line(std::string_view text, char separator) {
  SplitLine line;
  CsvParser parser(separator, line.cells);
  const auto piece_at = [&](std::size_t at) {
    return text.substr(at, text.find(separator, at) - at);
  };
  for (std::size_t start = 0; start <= text.size() && line.cells.size() <= kMaxColumns;) {
    const std::size_t count = line.cells.size();
    const std::string_view first = trimmed(piece_at(start));
    std::size_t next = start + piece_at(start).size() + 1;
    bool is_csv = parser.read(first);
    if (is_csv && line.cells.size() == count) {
      // The separator was inside quotes, and so were any spaces before it.
      parser.forget();
      std::size_t at = first.data() - text.data();
      for (; is_csv && line.cells.size() == count && at <= text.size();
           at += piece_at(at).size() + 1) {
        is_csv = parser.read(piece_at(at));
      }
      // libcsv knows only ASCII's spaces, and another kind may follow the closing quote.
      if (!is_csv) {
        is_csv = parser.read(trimmed(text.substr(start, at - 1 - start)));
      }
      if (is_csv) next = at;
    }
    if (line.cells.size() == count) {
      line.cells.emplace_back(first);
      line.is_open = is_csv;
      line.has_stray_quote = line.has_stray_quote || (!is_csv && first.starts_with('"'));
    }
    start = next;
  }
  return line;
}

}  // namespace sente::internal
