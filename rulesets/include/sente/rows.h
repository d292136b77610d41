// Boards as rows of letters, for games that keep a board in a type of their own.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sente/diagram.h"

namespace sente {

// The top row comes first. There is at least one cell, and all rows have one length.
using Rows = std::vector<std::string>;

struct GridSize {
  std::size_t rows;
  std::size_t columns;
};

struct GridSyntax {
  std::string_view letters;  // What a cell may hold. It includes '.'.
  std::size_t max_cells;
  std::string_view aliases = {};  // Other letters, each followed by the one that it stands for.
};

// "RxC", or nothing if the text does not start with a number. Sides stop growing at 2^32 - 1.
std::optional<GridSize> read_grid_size(std::string_view text);
// "RxC" of '.', or rows joined by '|' or newlines. Throws InputError, or LimitError if too large.
Rows read_rows(std::string_view text, const GridSyntax& syntax);

std::string print_size(GridSize size);
std::string join_rows(const Rows& rows);
// The size if every cell is '.', and otherwise the joined rows.
std::string print_rows(const Rows& rows);
// With the names of the rows and columns.
std::string draw_rows(const Rows& rows);
Diagram diagram_of_rows(const Rows& rows);
// As in chess. Both count from 0, and rows from the bottom.
std::string cell_name(int row, int column);

}  // namespace sente
