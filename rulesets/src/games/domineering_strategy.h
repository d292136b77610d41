// What the search is told about Domineering beyond its rules.
#pragma once

#include <algorithm>

#include "sente/grid.h"
#include "sente/grid_cuts.h"
#include "sente/internal/engine.h"

namespace sente::games {

constexpr Direction forward(Player player) {
  return player == Player::kLeft ? Direction::kNorth : Direction::kEast;
}
constexpr Direction backward(Player player) {
  return player == Player::kLeft ? Direction::kSouth : Direction::kWest;
}

// The first cell of each domino that the player can place.
template <class Board>
Board domino_starts(const Board& board, Player player) {
  return board & board.step(backward(player));
}

template <class Board>
void for_each_domino(const Board& board, Player player, auto&& visit) {
  for_each_cell(domino_starts(board, player),
                [&](const Board& cell) { visit(cell | cell.step(forward(player))); });
}

TUNE(THICK, 130);
TUNE(WSTRIP, 16);
TUNE(WREAL, 0);
TUNE(WSAFE, 0);
TUNE(WOREAL, 0);
TUNE(WOSAFE, 0);
TUNE(WMOB, 0);
TUNE(WOMOB, 0);
TUNE(C0, 400);
TUNE(C1, 300);
TUNE(C2, 200);
TUNE(C3, 100);
TUNE(CL, 16);
TUNE(CP, 4);
TUNE(BOUNDS, 1);

struct DomineeringStrategy {
  static int complexity(const auto& board) {
    return domino_starts(board, Player::kLeft).count() +
           domino_starts(board, Player::kRight).count();
  }

  // A player is sure of the dominoes that fit where the other can never play, and cannot place more
  // than fit on the whole board.
  static Bounds bounds(const auto& board) {
    if (!BOUNDS) return {-100, 100};
    return {safe_moves(board, Player::kLeft) - capacity(board, Player::kRight),
            capacity(board, Player::kLeft) - safe_moves(board, Player::kRight)};
  }

  static void relax(const auto& board, Player player, const auto& appraise, auto&& emit) {
    cuts(board, player, appraise).emit_strips(emit);
  }

  static void rank(const auto& board, Player player, const auto& appraise, auto&& emit) {
    auto strips = cuts(board, player, appraise);
    strips.prepare_for_moves();
    const bool left = player == Player::kLeft;
    const int along = left ? board.rows() : board.columns();
    const int across = left ? board.columns() : board.rows();
    const auto counts = [&](const auto& b) {
      int sum = 0;
      if (WREAL) sum += WREAL * capacity(b, player);
      if (WSAFE) sum += WSAFE * safe_moves(b, player);
      if (WOREAL) sum -= WOREAL * capacity(b, opponent(player));
      if (WOSAFE) sum -= WOSAFE * safe_moves(b, opponent(player));
      if (WMOB) sum += WMOB * domino_starts(b, player).count();
      if (WOMOB) sum -= WOMOB * domino_starts(b, opponent(player)).count();
      return sum;
    };
    const int before = counts(board);
    for_each_domino(board, player, [&](const auto& domino) {
      const auto after = board - domino;
      const int start = left ? domino.first_row() : domino.first_column();
      const int lane = left ? domino.first_column() : domino.first_row();
      emit(after,
           (strips.worth_after(after, start) - strips.worth()) * WSTRIP / 16 + counts(after) -
               before +
               preference(std::min(lane, across - 1 - lane), std::min(start, along - 2 - start)));
    });
  }

 private:
  static int preference(int lane, int start) {
    const int cls = lane % 2 == 1 ? (start % 2 == 0 ? C0 : C1)
                    : lane > 0    ? (start % 2 == 0 ? C2 : C3)
                                  : 0;
    return cls - CL * lane - CP * start;
  }

  // The most dominoes that the player could place if left alone.
  template <class Board>
  static int capacity(const Board& board, Player player) {
    int count = 0;
    for (Board starts = domino_starts(board, player); !starts.empty();) {
      const Board firsts = starts - starts.step(forward(player));
      count += firsts.count();
      starts = starts - (firsts | firsts.step(forward(player)));
    }
    return count;
  }

  static int safe_moves(const auto& board, Player player) {
    const Player other = opponent(player);
    return capacity(board - (board.step(forward(other)) | board.step(backward(other))), player);
  }

  // Only Left's dominoes cross the lines between rows, and only Right's those between columns.
  template <class Board, class Appraiser>
  static Cuts<Board, Appraiser> cuts(const Board& board, Player player, const Appraiser& appraise) {
    const bool left = player == Player::kLeft;
    const int length = std::max(1, left ? board.columns() : board.rows());
    // A full strip of this thickness has somewhat more moves than can be appraised.
    const int thickness = std::max(2, (appraise.reach() * THICK / 100 + length) / (2 * length - 1));
    return {board, left ? Axis::kRows : Axis::kColumns, thickness, appraise};
  }
};

}  // namespace sente::games
