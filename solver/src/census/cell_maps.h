// The symmetries of a board, whose cells are numbered along the rows from the bottom left.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "sente/rules.h"

namespace sente::internal {

// Where each cell goes.
using CellMap = std::vector<int>;

// All that differ from each other and from the identity.
inline std::vector<CellMap> cell_maps(int rows, int columns, const CellRules& rules) {
  std::vector<CellMap> maps;
  for (int moves = 0; moves < 8; ++moves) {
    const bool mirror = (moves & 1) != 0;
    const bool flip = (moves & 2) != 0;
    const bool transpose = (moves & 4) != 0;
    const bool is_reflection =
        (!mirror || rules.mirrors) && (!flip || rules.flips) && (!transpose || rules.transposes);
    const bool is_turn =
        (mirror != flip) == transpose && (rules.quarter_turns || (rules.half_turns && !transpose));
    if (!(is_reflection || is_turn) || (transpose && rows != columns)) continue;
    CellMap map;
    for (int cell = 0; cell < rows * columns; ++cell) {
      const int row = flip ? rows - 1 - cell / columns : cell / columns;
      const int column = mirror ? columns - 1 - cell % columns : cell % columns;
      map.push_back(transpose ? column * columns + row : row * columns + column);
    }
    if (std::ranges::find(maps, map) == maps.end()) maps.push_back(map);
  }
  maps.erase(maps.begin());
  return maps;
}

}  // namespace sente::internal
