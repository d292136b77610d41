#include "lab/proof_shape.h"

#include <algorithm>
#include <utility>

namespace sente::lab {

void ProofShape::Level::end_move() {
  const double span = std::exchange(of_move, 0);
  if (move == 0) {
    of_first += span;
  } else {
    of_others = std::max(of_others, span);
  }
}

void ProofShape::end_levels(std::vector<Level>& levels, std::size_t kept) {
  while (levels.size() > kept) {
    Level last = levels.back();
    levels.pop_back();
    last.end_move();
    levels.back().of_move += last.of_first + last.of_others;
  }
}

void ProofShape::add(std::span<const std::size_t> line, double seconds) {
  std::size_t depth = 0;
  while (depth < line.size() && depth + 1 < levels_.size() &&
         levels_[depth + 1].move == line[depth]) {
    ++depth;
  }
  // A later move at the first difference is still in the same position.
  if (depth < line.size() && depth + 1 < levels_.size() && levels_[depth + 1].move < line[depth]) {
    end_levels(levels_, depth + 2);
    levels_.back().end_move();
    levels_.back().move = line[depth++];
  }
  end_levels(levels_, depth + 1);
  for (; depth < line.size(); ++depth) levels_.push_back({.move = line[depth]});
  levels_.back().of_move += seconds;
  work_ += seconds;
}

double ProofShape::span() const {
  std::vector<Level> levels = levels_;
  end_levels(levels, 1);
  return levels.front().of_move;
}

}  // namespace sente::lab
