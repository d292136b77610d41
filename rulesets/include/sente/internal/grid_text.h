// Boards as text.
#pragma once

#include <string>
#include <string_view>

#include "sente/internal/framed_cells.h"

namespace sente::internal {

// The empty cells of "RxC", or of rows of '.' and '#'.
LargeCells read_grid(std::string_view text);
std::string print_grid(const LargeCells& empty);
std::string draw_grid(const LargeCells& empty);
Diagram diagram_of_grid(const LargeCells& empty);
// As in chess, joined by '-': "b1-b2".
std::string name_cells(const LargeCells& cells);

}  // namespace sente::internal
