// A relaxation names the shapes of its parts but not their places, which the referee needs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sente/player.h"

namespace sente::app {

// Cells that are connected by their sides, as steps from the first in reading order.
struct Tile {
  struct Cell {
    int down;
    int right;
    bool operator==(const Cell&) const = default;
  };
  std::vector<Cell> cells;
  bool operator==(const Tile&) const = default;
};

// Boards are rows joined by '|', in which '.' is an empty cell.
std::vector<Tile> tiles_of(const std::string& board);

// A letter for each empty cell of `board`, such that the tiles cover `region`, which is some of its
// components, and no domino of the hero's opponent lies across two.
std::optional<std::string> labels_of_tiling(const std::string& board, const std::string& region,
                                            std::vector<const Tile*> tiles, Player hero);

}  // namespace sente::app
