// Redelmeier's method gives each polyomino once, up to translation. It grows from the leftmost cell
// of the lowest row, and a cell that has been tried is never offered again further down. Of the
// images of a shape under the maps that keep its value, only the least is kept.
#include <algorithm>
#include <array>
#include <vector>

#include "census/cell_maps.h"
#include "census/enumerations.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

class Polyominoes {
 public:
  Polyominoes(int cells, const CellRules& rules)
      : cells_(cells), maps_(cell_maps(2, 2, rules)), offered_(kWidth * (cells + 1)) {
    // The cells before the first are never to be used.
    std::fill_n(offered_.begin(), kFirst + 1, true);
    offers_.push_back(kFirst);
    levels_.push_back({0, 1});
  }

  std::optional<Family::Member> operator()(const Budget& budget) {
    while (!levels_.empty()) {
      poll(budget);
      Level& level = levels_.back();
      for (; offers_.size() > level.end; offers_.pop_back()) offered_[offers_.back()] = false;
      if (level.next == level.end) {
        levels_.pop_back();
        continue;
      }
      const int cell = offers_[level.next++];
      if (std::ssize(levels_) < cells_) {
        for (const int step : {1, kWidth, -1, -kWidth}) offer(cell + step);
        levels_.push_back({level.next, offers_.size()});
      } else if (auto member = member_if_least()) {
        return member;
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr int kWidth = 2 * kMostShapeCells + 1;
  static constexpr int kFirst = kMostShapeCells;

  // The offers that are left for one cell of the shape.
  struct Level {
    std::size_t next;
    std::size_t end;
  };
  // From the bottom up, each with its leftmost cell in the lowest bit.
  using Rows = std::array<std::uint32_t, kMostShapeCells>;

  void offer(int cell) {
    if (cell < 0 || offered_[cell]) return;
    offered_[cell] = true;
    offers_.push_back(cell);
  }

  // What a map does to a board of 2x2 says where it sends a step to the right and a step up.
  Rows image(const CellMap& map) const {
    std::array<int, kMostShapeCells> xs{};
    std::array<int, kMostShapeCells> ys{};
    for (int i = 0; i < cells_; ++i) {
      const int cell = offers_[levels_[i].next - 1];
      const int x = cell % kWidth;
      const int y = cell / kWidth;
      xs[i] = x * (map[1] % 2 - map[0] % 2) + y * (map[2] % 2 - map[0] % 2);
      ys[i] = x * (map[1] / 2 - map[0] / 2) + y * (map[2] / 2 - map[0] / 2);
    }
    const int left = *std::min_element(xs.begin(), xs.begin() + cells_);
    const int bottom = *std::min_element(ys.begin(), ys.begin() + cells_);
    Rows rows{};
    for (int i = 0; i < cells_; ++i) rows[ys[i] - bottom] |= 1U << (xs[i] - left);
    return rows;
  }

  std::optional<Family::Member> member_if_least() const {
    const Rows rows = image(identity_);
    std::size_t fixing = 1;
    for (const CellMap& map : maps_) {
      const Rows other = image(map);
      if (other < rows) return std::nullopt;
      fixing += other == rows ? 1 : 0;
    }
    return Family::Member{board(rows), (maps_.size() + 1) / fixing};
  }

  static std::string board(const Rows& rows) {
    const std::uint32_t widest = std::ranges::max(rows);
    std::string text;
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
      if (*row == 0) continue;
      if (!text.empty()) text += '|';
      for (int x = 0; widest >> x != 0; ++x) text += (*row >> x & 1) != 0 ? '.' : '#';
    }
    return text;
  }

  int cells_;
  CellMap identity_{0, 1, 2, 3};
  std::vector<CellMap> maps_;
  std::vector<bool> offered_;
  std::vector<int> offers_;
  std::vector<Level> levels_;
};

}  // namespace

Enumeration enumerate_shapes(int cells, const CellRules& rules) {
  return Polyominoes(cells, rules);
}

}  // namespace sente::internal
