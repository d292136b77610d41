#include "sente/internal/grid_text.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "kits/scanner.h"
#include "sente/error.h"
#include "sente/grid.h"
#include "sente/rows.h"
#include "sente/warning.h"

namespace sente {
namespace {

using internal::Bits512;
using internal::LargeCells;
using internal::LargeFrame;
using internal::Scanner;

constexpr GridSyntax kEmptyCells{".#", LargeFrame::kCapacity};

void check_size(std::size_t cells, const GridSyntax& syntax) {
  if (cells <= syntax.max_cells) return;
  throw LimitError(LimitError::Kind::kSize,
                   "the board is too large: rows times columns may be at most " +
                       std::to_string(syntax.max_cells));
}

std::string legend(const GridSyntax& syntax) {
  if (syntax.letters == kEmptyCells.letters) {
    return "'.' for an empty cell and '#' for a blocked one";
  }
  std::string text;
  for (const char letter : syntax.letters) {
    text += text.empty() ? "" : letter == syntax.letters.back() ? " or " : ", ";
    text += {'\'', letter, '\''};
  }
  return text;
}

LargeCells from_rows(const Rows& rows) {
  const int height = static_cast<int>(rows.size());
  const int width = static_cast<int>(rows.front().size());
  Bits512 bits;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      if (rows[height - 1 - row][column] == '.') bits.set(row * width + column);
    }
  }
  return LargeCells(LargeFrame(bits, width, height));
}

Rows to_rows(const LargeCells& empty) {
  const int height = empty.frame().height();
  Rows rows(height, std::string(empty.frame().width(), '#'));
  for_each_cell(empty, [&](const LargeCells& cell) {
    rows[height - 1 - cell.first_row()][cell.first_column()] = '.';
  });
  return rows;
}

std::size_t read_side(Scanner& scanner, const std::string& lines) {
  const std::size_t start = scanner.offset();
  if (!scanner.at_digit()) {
    scanner.fail("expected the number of " + lines + ", as in 5x6, but found " +
                 scanner.next_quoted());
  }
  const std::uint64_t side = scanner.take_number().value_or(UINT64_MAX);
  if (side == 0) scanner.fail("a board cannot have 0 " + lines, start);
  return std::min<std::uint64_t>(side, UINT32_MAX);
}

GridSize read_size(Scanner& scanner) {
  const std::size_t height = read_side(scanner, "rows");
  scanner.skip_spaces();
  if (!scanner.take_times_sign()) {
    scanner.fail("expected 'x' after the number of rows, as in 5x6, but found " +
                 scanner.next_quoted());
  }
  scanner.skip_spaces();
  const std::size_t width = read_side(scanner, "columns");
  scanner.skip_spaces_and_lines();
  if (!scanner.at_end())
    scanner.fail("unexpected " + scanner.next_quoted() + " after the board's size");
  return {height, width};
}

// Up to the end of the row, which it steps over.
std::string read_row(Scanner& scanner, const GridSyntax& syntax, bool& has_uneven_spaces) {
  const auto take_letter = [&](char letter) {
    return scanner.take(std::string{letter}) ||
           scanner.take(std::string{absl::ascii_toupper(letter)});
  };
  const auto take_alias = [&]() -> const char* {
    for (std::size_t i = 0; i < syntax.aliases.size(); i += 2) {
      if (take_letter(syntax.aliases[i])) return &syntax.aliases[i + 1];
    }
    return nullptr;
  };
  std::string row;
  std::size_t gaps = 0;
  for (;;) {
    check_size(row.size(), syntax);
    const std::size_t start = scanner.offset();
    scanner.skip_spaces();
    const bool follows_gap = scanner.offset() > start && !row.empty();
    if (const auto* letter = std::ranges::find_if(syntax.letters, take_letter);
        letter != syntax.letters.end()) {
      row += *letter;
    } else if (const auto* alias = take_alias(); alias != nullptr) {
      row += *alias;
    } else if (scanner.take("…")) {  // What a word processor makes of three dots.
      row += "...";
    } else if (scanner.at_end() || scanner.take("|") || scanner.take_line_break()) {
      has_uneven_spaces = has_uneven_spaces || (gaps > 0 && gaps + 1 < row.size());
      return row;
    } else {
      scanner.fail("unknown cell " + scanner.next_quoted() + ": write " + legend(syntax));
    }
    gaps += follows_gap ? 1 : 0;
  }
}

Rows read_each_row(std::string_view text, const GridSyntax& syntax) {
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  Rows rows;
  bool has_uneven_spaces = false;
  std::size_t blanks_between = 0;  // How many rows after the first follow a blank line.
  scanner.take("|");
  for (bool follows_blank = false; !scanner.is_blank();) {
    const std::size_t end = scanner.offset();
    if (scanner.offset() > 0 && text[end - 1] != '\n' && text[end - 1] != '\r') {
      // A bar may end a row as well as its line break does.
      scanner.skip_spaces();
      scanner.take_line_break();
    }
    for (scanner.skip_spaces(); scanner.take_line_break(); scanner.skip_spaces())
      follows_blank = true;
    const std::size_t start = scanner.offset();
    const std::string row = read_row(scanner, syntax, has_uneven_spaces);
    if (row.empty()) continue;
    blanks_between += std::exchange(follows_blank, false) && !rows.empty() ? 1 : 0;
    if (!rows.empty() && row.size() != rows.front().size()) {
      scanner.fail("row " + std::to_string(rows.size() + 1) + " has " + std::to_string(row.size()) +
                       (row.size() == 1 ? " cell" : " cells") + ", but the first row has " +
                       std::to_string(rows.front().size()),
                   start);
    }
    rows.push_back(row);
    check_size(rows.size() * row.size(), syntax);
  }
  if (rows.empty())
    throw InputError(
        "the board has no cells: give its size, as in 5x6, or its rows, as in ..#|...");
  if (has_uneven_spaces) {
    warn("spaces inside a row are skipped; write '|' between rows, and '.' for an empty cell");
  }
  if (blanks_between > 0 && blanks_between + 1 < rows.size()) {
    warn("blank lines are skipped, so all " + std::to_string(rows.size()) +
         " rows are one position; give each board as a position of its own for their sum");
  }
  return rows;
}

// a to z, then aa, ab and so on.
std::string column_name(int column) {
  return (column >= 26 ? column_name(column / 26 - 1) : "") + static_cast<char>('a' + column % 26);
}

std::string padded(const std::string& text, std::size_t width) {
  return std::string(width - text.size(), ' ') + text;
}

}  // namespace

std::optional<GridSize> read_grid_size(std::string_view text) {
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  const std::size_t start = scanner.offset();
  if (scanner.at_digit()) return read_size(scanner);
  if (scanner.take("-") && scanner.at_digit()) {
    scanner.fail("a board's size cannot be negative", start);
  }
  return std::nullopt;
}

Rows read_rows(std::string_view text, const GridSyntax& syntax) {
  if (const auto size = read_grid_size(text)) {
    check_size(size->rows * size->columns, syntax);
    return Rows(size->rows, std::string(size->columns, '.'));
  }
  return read_each_row(text, syntax);
}

std::string print_size(GridSize size) {
  return std::to_string(size.rows) + "x" + std::to_string(size.columns);
}

std::string join_rows(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) text += (text.empty() ? "" : "|") + row;
  return text;
}

std::string print_rows(const Rows& rows) {
  const std::string text = join_rows(rows);
  const bool empty = text.find_first_not_of(".|") == std::string::npos;
  return empty ? print_size({rows.size(), rows.front().size()}) : text;
}

std::string draw_rows(const Rows& rows) {
  const int width = static_cast<int>(rows.front().size());
  std::size_t number = rows.size();
  const std::size_t margin = std::to_string(number).size();
  const std::size_t cell = 1 + column_name(width - 1).size();
  std::string text;
  for (const std::string& row : rows) {
    text += padded(std::to_string(number--), margin);
    for (const char letter : row) text += padded({letter}, cell);
    text += '\n';
  }
  text += padded("", margin);
  for (int column = 0; column < width; ++column) text += padded(column_name(column), cell);
  return text + '\n';
}

Diagram diagram_of_rows(const Rows& rows) {
  Diagram diagram;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows.front()); ++column) {
      diagram.sites.push_back({cell_name(row, column), rows[rows.size() - 1 - row][column],
                               static_cast<double>(column), static_cast<double>(row)});
    }
  }
  return diagram;
}

std::string cell_name(int row, int column) { return column_name(column) + std::to_string(row + 1); }

namespace internal {

LargeCells read_grid(std::string_view text) { return from_rows(read_rows(text, kEmptyCells)); }
std::string print_grid(const LargeCells& empty) { return print_rows(to_rows(empty)); }
std::string draw_grid(const LargeCells& empty) { return draw_rows(to_rows(empty)); }

Diagram diagram_of_grid(const LargeCells& empty) { return diagram_of_rows(to_rows(empty)); }

std::string name_cells(const LargeCells& cells) {
  std::string name;
  for_each_cell(cells, [&](const LargeCells& cell) {
    name += (name.empty() ? "" : "-") + cell_name(cell.first_row(), cell.first_column());
  });
  return name;
}

}  // namespace internal
}  // namespace sente
