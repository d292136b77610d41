// What a position looks like, for `sente draw`. The kits make these.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace sente {

struct Diagram {
  enum class Style : std::uint8_t {
    kCells,   // Squares of a board.
    kTokens,  // Counters in a row.
    kGraph,   // Vertices and edges. Their places are chosen unless `is_placed`.
    kGround,  // Edges, of which those at the first site stand on the ground.
  };
  // Marks are the letters of a position: '.' plain, '#' blocked, 'x' Left's, 'o' Right's, 'e'
  // either's, and on a vertex 'L' or 'R' if only that player may play it.
  struct Site {
    std::string name;  // As in the names of moves, and the same in the position's components.
    char mark = '.';
    double x = 0;  // In cells, to the right.
    double y = 0;  // Upwards.
  };
  struct Edge {
    std::size_t from;
    std::size_t to;
    char mark = '.';
  };

  Style style = Style::kCells;
  std::vector<Site> sites{};
  std::vector<Edge> edges{};
  bool is_placed = true;
  bool is_directed = false;
};

}  // namespace sente
