// What the search is told about Domineering beyond its rules.
#pragma once

#include <algorithm>
#include <optional>
#include <type_traits>

#include "sente/grid.h"
#include "sente/grid_cuts.h"
#include "sente/grid_mending.h"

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

struct DomineeringStrategy {
  static int complexity(const auto& board) {
    return domino_starts(board, Player::kLeft).count() +
           domino_starts(board, Player::kRight).count();
  }

  // A player is sure of the dominoes that fit where the other can never play, and cannot place more
  // than fit on the whole board.
  static Bounds bounds(const auto& board) {
    return {safe_moves(board, Player::kLeft) - capacity(board, Player::kRight),
            capacity(board, Player::kLeft) - safe_moves(board, Player::kRight)};
  }

  static void relax(const auto& board, Player player, const auto& appraise, auto&& emit) {
    const auto strips = cuts(board, player, appraise);
    if (!appraise.thorough()) return strips.emit_strips(emit);
    using Board = std::decay_t<decltype(board)>;
    const int most = appraise.reach() * kMendPercent / 100;
    const auto fits = [&](const Board& piece) { return complexity(piece) <= most; };
    Mending<Board, std::decay_t<decltype(appraise)>, decltype(fits)> mending(appraise, fits);
    strips.for_each_strip([&](const Board& strip) { mending.add_strip(strip); });
    mending.emit_pieces(emit);
  }

  static void rank(const auto& board, Player player, const auto& appraise, auto&& emit) {
    std::optional<decltype(cuts(board, player, appraise))> strips;
    if (appraise.thorough()) strips.emplace(cuts(board, player, appraise)).prepare_for_moves();
    const bool left = player == Player::kLeft;
    const int along = left ? board.rows() : board.columns();
    const int across = left ? board.columns() : board.rows();
    for_each_domino(board, player, [&](const auto& domino) {
      const auto after = board - domino;
      const auto lost = [&](Player whose) {
        return (domino_starts(board, whose) - domino_starts(after, whose)).count();
      };
      const int start = left ? domino.first_row() : domino.first_column();
      const int lane = left ? domino.first_column() : domino.first_row();
      const int gain = strips ? strips->worth_after(after, start) - strips->worth()
                              : kOwnMoveWorth * (2 * lost(opponent(player)) - lost(player));
      emit(after, gain,
           preference(std::min(lane, across - 1 - lane), std::min(start, along - 2 - start)) -
               kMobilityBonus * lost(player));
    });
  }

 private:
  // The weights were found by trial on boards from 6x6 to 9x9.
  static constexpr int kStripPercent = 130;
  static constexpr int kMendPercent = 56;
  static constexpr int kOwnMoveWorth = 200;
  static constexpr int kMobilityBonus = 100;
  static constexpr int kOddLaneBonus = 300;
  static constexpr int kInnerLaneBonus = 100;
  static constexpr int kEvenStartBonus = 100;
  static constexpr int kLanePenalty = 16;
  static constexpr int kStartPenalty = 4;

  // A fixed liking for some places, counted from the nearest corner, steers play into
  // transpositions.
  static int preference(int lane, int start) {
    const int bonus =
        (lane % 2 == 1 ? kOddLaneBonus : kInnerLaneBonus) + (start % 2 == 0 ? kEvenStartBonus : 0);
    return (lane > 0 ? bonus : 0) - kLanePenalty * lane - kStartPenalty * start;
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
    const int thickness =
        std::max(2, (appraise.reach() * kStripPercent / 100 + length) / (2 * length - 1));
    return {board, left ? Axis::kRows : Axis::kColumns, thickness, appraise};
  }
};

}  // namespace sente::games
