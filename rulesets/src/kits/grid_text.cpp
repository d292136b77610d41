#include "sente/internal/grid_text.h"

#include <algorithm>
#include <vector>

#include "kits/scanner.h"
#include "sente/error.h"
#include "sente/grid.h"

namespace sente::internal {
namespace {

constexpr std::size_t kMaxCells = LargeFrame::kCapacity;

[[noreturn]] void refuse_size() {
  throw LimitError(
      LimitError::Kind::kSize,
      "the board is too large: rows times columns may be at most " + std::to_string(kMaxCells));
}

// The top row comes first.
LargeCells from_rows(const std::vector<std::string>& rows) {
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

std::vector<std::string> to_rows(const LargeCells& empty) {
  const int height = empty.frame().height();
  std::vector<std::string> rows(height, std::string(empty.frame().width(), '#'));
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
  return std::min<std::uint64_t>(side, kMaxCells + 1);
}

LargeCells read_rectangle(Scanner& scanner) {
  const std::size_t height = read_side(scanner, "rows");
  scanner.skip_spaces();
  if (!scanner.take("x") && !scanner.take("X") && !scanner.take("×")) {
    scanner.fail("expected 'x' after the number of rows, as in 5x6, but found " +
                 scanner.next_quoted());
  }
  scanner.skip_spaces();
  const std::size_t width = read_side(scanner, "columns");
  scanner.skip_spaces_and_lines();
  if (!scanner.at_end())
    scanner.fail("unexpected " + scanner.next_quoted() + " after the board's size");
  if (height * width > kMaxCells) refuse_size();
  return from_rows(std::vector(height, std::string(width, '.')));
}

// Up to the end of the row, which it steps over.
std::string read_row(Scanner& scanner) {
  std::string row;
  for (;; scanner.skip_spaces()) {
    if (row.size() > kMaxCells) refuse_size();
    if (scanner.take(".")) {
      row += '.';
    } else if (scanner.take("…")) {  // What a word processor makes of three dots.
      row += "...";
    } else if (scanner.take("#")) {
      row += '#';
    } else if (scanner.at_end() || scanner.take("|") || scanner.take_line_break()) {
      return row;
    } else {
      scanner.fail("unknown cell " + scanner.next_quoted() +
                   ": write '.' for an empty cell and '#' for a blocked one");
    }
  }
}

LargeCells read_rows(Scanner& scanner) {
  std::vector<std::string> rows;
  scanner.take("|");
  for (scanner.skip_spaces_and_lines(); !scanner.at_end(); scanner.skip_spaces_and_lines()) {
    const std::size_t start = scanner.offset();
    const std::string row = read_row(scanner);
    if (row.empty()) continue;
    if (!rows.empty() && row.size() != rows.front().size()) {
      scanner.fail("row " + std::to_string(rows.size() + 1) + " has " + std::to_string(row.size()) +
                       (row.size() == 1 ? " cell" : " cells") + ", but the first row has " +
                       std::to_string(rows.front().size()),
                   start);
    }
    rows.push_back(row);
    if (rows.size() * row.size() > kMaxCells) refuse_size();
  }
  if (rows.empty())
    throw InputError(
        "the board has no cells: give its size, as in 5x6, or its rows, as in ..#|...");
  return from_rows(rows);
}

// a to z, then aa, ab and so on.
std::string column_name(int column) {
  return (column >= 26 ? column_name(column / 26 - 1) : "") + static_cast<char>('a' + column % 26);
}

std::string padded(const std::string& text, std::size_t width) {
  return std::string(width - text.size(), ' ') + text;
}

}  // namespace

LargeCells read_grid(std::string_view text) {
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  const std::size_t start = scanner.offset();
  if (scanner.take("-") && scanner.at_digit())
    scanner.fail("a board's size cannot be negative", start);
  if (scanner.offset() != start)
    scanner.fail("unknown cell '-': write '.' for an empty cell", start);
  return scanner.at_digit() ? read_rectangle(scanner) : read_rows(scanner);
}

std::string print_grid(const LargeCells& empty) {
  const LargeFrame& frame = empty.frame();
  if (empty.count() == frame.height() * frame.width()) {
    return std::to_string(frame.height()) + "x" + std::to_string(frame.width());
  }
  std::string text;
  for (const std::string& row : to_rows(empty)) text += (text.empty() ? "" : "|") + row;
  return text;
}

std::string draw_grid(const LargeCells& empty) {
  int number = empty.frame().height();
  const std::size_t margin = std::to_string(number).size();
  const std::size_t cell = 1 + column_name(empty.frame().width() - 1).size();
  std::string text;
  for (const std::string& row : to_rows(empty)) {
    text += padded(std::to_string(number--), margin);
    for (const char letter : row) text += padded({letter}, cell);
    text += '\n';
  }
  text += padded("", margin);
  for (int column = 0; column < empty.frame().width(); ++column) {
    text += padded(column_name(column), cell);
  }
  return text + '\n';
}

std::string name_cells(const LargeCells& cells) {
  std::string name;
  for_each_cell(cells, [&](const LargeCells& cell) {
    name += (name.empty() ? "" : "-") + column_name(cell.first_column()) +
            std::to_string(cell.first_row() + 1);
  });
  return name;
}

}  // namespace sente::internal
