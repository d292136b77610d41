#include "proof/tiling.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace sente::app {
namespace {

int row_length(const std::string& board) {
  return static_cast<int>(std::min(board.find('|'), board.size())) + 1;
}

// Covers the first free cell with each tile in turn. A cell that is covered holds its label.
class Tiler {
 public:
  Tiler(const std::string& region, std::vector<const Tile*> tiles, Player hero)
      : cells_(region),
        down_(row_length(region)),
        kept_(hero == Player::kLeft ? 1 : down_),
        tiles_(std::move(tiles)) {}

  bool cover(std::size_t from) {
    const std::size_t place = cells_.find('.', from);
    if (place == std::string::npos) {
      return std::ranges::all_of(tiles_, [](const Tile* t) { return t->cells.size() == 1; });
    }
    if (++steps_ > kMostSteps) return false;
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
      const Tile* tile = tiles_[i];
      const auto here = tiles_.begin() + static_cast<std::ptrdiff_t>(i);
      if (tile->cells.size() == 1 || !lay(*tile, static_cast<int>(place))) continue;
      tiles_.erase(here);
      if (cover(place + 1)) return true;
      tiles_.insert(tiles_.begin() + static_cast<std::ptrdiff_t>(i), tile);
      fill(*tile, static_cast<int>(place), '.');
    }
    // A relaxation may leave out the single cells, as they are worth nothing.
    static const Tile lone{{{0, 0}}};
    if (!lay(lone, static_cast<int>(place))) return false;
    if (cover(place + 1)) return true;
    cells_[place] = '.';
    return false;
  }

  const std::string& cells() const { return cells_; }

 private:
  static constexpr int kMostSteps = 20'000;

  char at(int cell) const { return cell < 0 || cell >= std::ssize(cells_) ? '#' : cells_[cell]; }
  int place_of(Tile::Cell cell, int first) const { return first + cell.down * down_ + cell.right; }
  void fill(const Tile& tile, int first, char letter) {
    for (const Tile::Cell cell : tile.cells) cells_[place_of(cell, first)] = letter;
  }

  // A connected tile cannot wrap around an edge, as it would have to cover a '|'.
  bool lay(const Tile& tile, int first) {
    for (const Tile::Cell cell : tile.cells) {
      if (at(place_of(cell, first)) != '.') return false;
    }
    fill(tile, first, '?');
    std::uint32_t used = 0;
    bool is_whole = true;
    for (const Tile::Cell cell : tile.cells) {
      const int place = place_of(cell, first);
      is_whole = is_whole && at(place - kept_) != '.' && at(place + kept_) != '.';
      for (const int step : {-down_, -1, 1, down_}) {
        const char next = at(place + step);
        if (next >= 'a' && next <= 'z') used |= 1U << (next - 'a');
      }
    }
    const int label = std::countr_one(used);
    const bool fits = is_whole && label < 26;
    fill(tile, first, fits ? static_cast<char>('a' + label) : '.');
    return fits;
  }

  std::string cells_;
  int down_;
  int kept_;  // The step between the cells of the opponent's domino.
  std::vector<const Tile*> tiles_;
  int steps_ = 0;
};

}  // namespace

std::vector<Tile> tiles_of(const std::string& board) {
  const int down = row_length(board);
  std::string rest = board;
  std::vector<Tile> tiles;
  for (std::size_t seed = 0; (seed = rest.find('.', seed)) != std::string::npos;) {
    rest[seed] = '#';
    std::vector<Tile::Cell> cells{{0, 0}};
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (const Tile::Cell step : {Tile::Cell{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
        const Tile::Cell next{cells[i].down + step.down, cells[i].right + step.right};
        const int place = static_cast<int>(seed) + next.down * down + next.right;
        if (place < 0 || place >= std::ssize(rest) || rest[place] != '.') continue;
        rest[place] = '#';
        cells.push_back(next);
      }
    }
    tiles.push_back({std::move(cells)});
  }
  return tiles;
}

std::optional<std::string> labels_of_tiling(const std::string& board, const std::string& region,
                                            std::vector<const Tile*> tiles, Player hero) {
  if (board.size() != region.size()) return std::nullopt;
  // Large tiles have the fewest places.
  std::ranges::sort(tiles, std::greater(), [](const Tile* tile) { return tile->cells.size(); });
  Tiler tiler(region, std::move(tiles), hero);
  if (!tiler.cover(0)) return std::nullopt;
  std::string labels;
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    if (board[cell] == '.') labels += region[cell] == '.' ? tiler.cells()[cell] : 'a';
  }
  return labels;
}

}  // namespace sente::app
