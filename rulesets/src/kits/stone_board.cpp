#include "sente/internal/stone_board.h"

#include <algorithm>

#include "kits/scanner.h"
#include "sente/stones.h"

namespace sente {

std::string name_cells(const internal::MediumCells& cells) {
  std::string name;
  for_each_cell(cells, [&](const internal::MediumCells& cell) {
    name += (name.empty() ? "" : "-") + cell_name(cell.first_row(), cell.first_column());
  });
  return name;
}

namespace internal {
namespace {

Rows read_checkered(Scanner& scanner, const GridSyntax& syntax) {
  if (!read_grid_size(scanner.rest())) {
    scanner.fail("expected a size, as in checkered:3x4, but found " + scanner.next_quoted());
  }
  Rows rows = read_rows(scanner.rest(), syntax);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      rows[row][column] = (row + column) % 2 == 0 ? 'x' : 'o';
    }
  }
  return rows;
}

}  // namespace

MediumCells cells_holding(const Rows& rows, std::string_view letters) {
  const int height = static_cast<int>(rows.size());
  const int width = static_cast<int>(rows.front().size());
  Bits128 bits = 0;
  for (int bit = 0; bit < height * width; ++bit) {
    const char letter = rows[height - 1 - bit / width][bit % width];
    if (letters.find(letter) != std::string_view::npos) bits |= Bits128{1} << bit;
  }
  return MediumCells(MediumFrame(bits, width, height));
}

LargeStones read_stones(std::string_view text, std::string_view letters) {
  const std::string allowed = std::string(letters) + (letters.starts_with('#') ? "" : "#");
  const GridSyntax syntax{allowed, MediumFrame::kCapacity};
  Scanner scanner(text);
  scanner.skip_spaces_and_lines();
  const bool checkered = letters.find('o') != std::string_view::npos && scanner.take("checkered:");
  const Rows rows = checkered ? read_checkered(scanner, syntax) : read_rows(text, syntax);
  return {cells_holding(rows, "x."), cells_holding(rows, "o.")};
}

Rows rows_of(const LargeStones& board) { return stone_rows(board); }

std::string random_stones(Random& random, int size, std::string_view letters) {
  // Some games want few stones, and some few empty cells.
  std::string choices(std::size_t{1} << random.between(0, 3), '.');
  for (const char letter : letters) {
    if (letter == 'x' || letter == 'o') choices.append(2, letter);
  }
  return random_grid(random, size, choices, MediumFrame::kCapacity);
}

std::string name_stone_move(const LargeStones& from, std::span<const LargeStones> to,
                            Player player) {
  LargeStones after = from.without(from.cells());
  for (const LargeStones& part : to) after = after | part;
  const std::string left = sente::name_cells(from.stones(player) - after.stones(player));
  const std::string entered = sente::name_cells(after.stones(player) - from.stones(player));
  const std::string blocked = sente::name_cells(from.cells() - after.cells());
  const std::string path = left + (left.empty() || entered.empty() ? "" : "-") + entered;
  if (!path.empty()) return blocked.empty() ? path : path + "/" + blocked;
  const Player other = opponent(player);
  return sente::name_cells((from.stones(other) - after.stones(other)) |
                           (after.stones(other) - from.stones(other)) |
                           (from.cells() - after.cells()));
}

}  // namespace internal
}  // namespace sente
