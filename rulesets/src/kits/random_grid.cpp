#include "sente/internal/random_grid.h"

#include <algorithm>
#include <cmath>

namespace sente::internal {
namespace {

struct Frame {
  int rows;
  int columns;
};

Frame random_frame(Random& random, int size, int max_cells) {
  // Wider than a bitboard of one word, and often of two.
  const int widest = static_cast<int>(std::sqrt(max_cells));
  if (random.one_in(8)) return {random.between(9, widest), random.between(9, widest)};
  const int area = size + (random.one_in(3) ? 0 : random.between(0, size / 2 + 1));
  const int longest = static_cast<int>(std::sqrt(area));
  const int side = std::max(random.between(1, longest), random.between(1, longest));
  const int other = (area + side - 1) / side;
  return random.one_in(2) ? Frame{side, other} : Frame{other, side};
}

}  // namespace

std::string random_grid(Random& random, int size, std::string_view letters, int max_cells) {
  size = std::clamp(size, 1, 64);
  const auto [rows, columns] = random_frame(random, size, max_cells);
  std::string text;
  for (int row = 0; row < rows; ++row) text += (row == 0 ? "" : "|") + std::string(columns, '#');

  // A walk, so that the cells mostly touch, with a few jumps, so that they sometimes do not.
  int row = 0;
  int column = 0;
  for (int placed = 0; placed < size;) {
    if (placed == 0 || random.one_in(12)) {
      row = random.between(0, rows - 1);
      column = random.between(0, columns - 1);
    } else if (const int step = random.one_in(2) ? 1 : -1; random.one_in(2)) {
      row = std::clamp(row + step, 0, rows - 1);
    } else {
      column = std::clamp(column + step, 0, columns - 1);
    }
    char& cell = text[row * (columns + 1) + column];
    if (cell != '#') continue;
    cell = letters[random.between(0, static_cast<int>(letters.size()) - 1)];
    ++placed;
  }
  return text;
}

}  // namespace sente::internal
