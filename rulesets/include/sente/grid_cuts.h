// Cutting a board into strips, for the relax and rank hooks of a grid game.
//
// If only one player has moves that cross the lines between rows, then cutting along any of those
// lines takes moves from that player alone, and the sum of the strips is no better for that player
// than the board. Likewise for columns. This finds the cuts that leave the best total mean.
#pragma once

#include <algorithm>
#include <array>
#include <climits>

#include "sente/direction.h"
#include "sente/rules.h"

namespace sente {

template <class Board, class Appraiser>
class Cuts {
 public:
  static constexpr int kMaxThickness = 6;

  // Strips are from 1 to `thickness` lines of `axis`.
  Cuts(const Board& board, Axis axis, int thickness, const Appraiser& appraise)
      : board_(board),
        appraise_(appraise),
        axis_(axis),
        lines_(axis == Axis::kRows ? board.rows() : board.columns()),
        thickness_(std::min(thickness, kMaxThickness)) {
    for (int i = 1; i <= thickness_; ++i) masks_[i] = board.first_lines(axis, i);
    from_[lines_] = 0;
    for (int line = lines_ - 1; line >= 0; --line) {
      const Choice best = best_from(board, line);
      from_[line] = best.worth;
      first_[line] = best.thickness;
    }
  }

  int worth() const { return from_[0]; }

  // Each moved to the first line.
  void emit_strips(auto&& emit) const {
    for (int line = 0; line < lines_; line += first_[line]) {
      emit(board_.lowered(axis_, line) & masks_[first_[line]]);
    }
  }

  // Each where it is on the board.
  void for_each_strip(auto&& visit) const {
    for (int line = 0; line < lines_; line += first_[line]) {
      visit(board_ & masks_[first_[line]].raised(axis_, line));
    }
  }

  // Must come before worth_after.
  void prepare_for_moves() {
    until_[0] = 0;
    for (int line = 1; line <= lines_; ++line) until_[line] = best_until(board_, line);
  }

  // The worth of a board that differs from this one in `line` and the next line only.
  int worth_after(const Board& after, int line) const {
    int best = best_until(after, line + 1) + best_from(after, line + 1).worth;
    for (int start = std::max(0, line + 2 - thickness_); start <= line; ++start) {
      const Board lowered = after.lowered(axis_, start);
      for (int end = line + 2; end <= std::min(lines_, start + thickness_); ++end) {
        best =
            std::max(best, until_[start] + appraise_(lowered & masks_[end - start]) + from_[end]);
      }
    }
    return best;
  }

 private:
  struct Choice {
    int worth;
    int thickness;
  };

  Choice best_from(const Board& board, int line) const {
    const Board lowered = board.lowered(axis_, line);
    Choice best{INT_MIN, 0};
    for (int thickness = std::min(thickness_, lines_ - line); thickness >= 1; --thickness) {
      const int worth = appraise_(lowered & masks_[thickness]) + from_[line + thickness];
      if (worth > best.worth) best = {worth, thickness};
    }
    return best;
  }

  int best_until(const Board& board, int end) const {
    int best = INT_MIN;
    for (int start = std::max(0, end - thickness_); start < end; ++start) {
      const Board strip = board.lowered(axis_, start) & masks_[end - start];
      best = std::max(best, until_[start] + appraise_(strip));
    }
    return best;
  }

  Board board_;
  const Appraiser& appraise_;
  Axis axis_;
  int lines_;
  int thickness_;
  std::array<Board, kMaxThickness + 1> masks_;
  // The best worth of the lines from each on, and of those before each; and the former's first
  // strip.
  std::array<int, Board::kMaxSide + 1> from_;
  std::array<int, Board::kMaxSide + 1> until_;
  std::array<int, Board::kMaxSide + 1> first_;
};

}  // namespace sente
