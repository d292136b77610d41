// What the search is told about Domineering beyond its rules.
#pragma once

#include <algorithm>
#include <climits>
#include <type_traits>

#include "games/domineering_weights.h"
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

template <const DomineeringWeights& kWeights>
struct DomineeringStrategy {
  // A line in which only one player can move has few followers, however long it is.
  static int complexity(const auto& board) {
    const int left = domino_starts(board, Player::kLeft).count();
    const int right = domino_starts(board, Player::kRight).count();
    return left == 0 || right == 0 ? 1 : left + right;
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
    const int most = appraise.reach() * kWeights.mend_percent / 100;
    const auto fits = [&](const Board& piece) { return complexity(piece) <= most; };
    Mending<Board, std::decay_t<decltype(appraise)>, decltype(fits)> mending(appraise, fits);
    strips.for_each_strip([&](const Board& strip) { mending.add_strip(strip); });
    mending.emit_pieces(emit);
  }

  // The two sides of each line that only the player's dominoes cross.
  static void kit_cuts(const auto& board, Player player, auto&& emit) {
    const Axis axis = player == Player::kLeft ? Axis::kRows : Axis::kColumns;
    const int lines = player == Player::kLeft ? board.rows() : board.columns();
    for (int line = 1; line < lines; ++line) {
      const auto before = board & board.first_lines(axis, line);
      emit(line, before, board - before);
    }
  }

  // A move's gain is first guessed from the moves that it takes away and the cells that it
  // shelters. Only for the likely ones is it found from the strips.
  template <class Board>
  static void rank(const Board& board, Player player, const auto& appraise, auto&& emit) {
    struct Ranked {
      Board after;
      int start;
      int guess;
      int gain;
      int bonus;
    };
    internal::SmallVector<Ranked, 64> moves;
    const bool left = player == Player::kLeft;
    const int along = left ? board.rows() : board.columns();
    const int across = left ? board.columns() : board.rows();
    const Board own = domino_starts(board, player);
    const Board others = domino_starts(board, opponent(player));
    const int shelter = sheltered(board, player).count();
    int best = INT_MIN;
    for_each_domino(board, player, [&](const Board& domino) {
      const int own_lost = (own & (domino | domino.step(backward(player)))).count();
      const int taken = (others & (domino | domino.step(backward(opponent(player))))).count();
      const int start = left ? domino.first_row() : domino.first_column();
      const int lane = left ? domino.first_column() : domino.first_row();
      const Board after = board - domino;
      const int guess = kWeights.taken_worth * taken - kWeights.own_move_worth * own_lost +
                        kWeights.shelter_worth * (sheltered(after, player).count() - shelter);
      const int bonus =
          preference(std::min(lane, across - 1 - lane), std::min(start, along - 2 - start)) -
          kWeights.mobility_bonus * own_lost;
      moves.push_back({after, start, guess, guess - kWeights.unlikely_penalty, bonus});
      best = std::max(best, guess + bonus);
    });
    bool is_appraised = appraise.thorough();
    if (is_appraised) {
      auto strips = cuts(board, player, appraise);
      strips.prepare_for_moves();
      for (Ranked& move : moves) {
        if (move.guess + move.bonus < best - kWeights.likely_window) continue;
        move.gain = strips.worth_after(move.after, move.start) - strips.worth();
        // A move that merely brings a strip within reach seems to gain a great deal.
        is_appraised = is_appraised && move.gain < kWeights.most_gain;
      }
    }
    for (const Ranked& move : moves)
      emit(move.after, is_appraised ? move.gain : move.guess, move.bonus);
  }

 private:
  // A fixed liking for some places, counted from the nearest corner, steers play into
  // transpositions.
  static int preference(int lane, int start) {
    const int bonus = (lane % 2 == 1 ? kWeights.odd_lane_bonus : kWeights.inner_lane_bonus) +
                      (start % 2 == 0 ? kWeights.even_start_bonus : 0);
    return (lane > 0 ? bonus : 0) - kWeights.lane_penalty * lane - kWeights.start_penalty * start;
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

  // The cells that the opponent can never cover.
  template <class Board>
  static Board sheltered(const Board& board, Player player) {
    const Player other = opponent(player);
    return board - (board.step(forward(other)) | board.step(backward(other)));
  }

  static int safe_moves(const auto& board, Player player) {
    return capacity(sheltered(board, player), player);
  }

  // Only Left's dominoes cross the lines between rows, and only Right's those between columns.
  template <class Board, class Appraiser>
  static Cuts<Board, Appraiser> cuts(const Board& board, Player player, const Appraiser& appraise) {
    const bool left = player == Player::kLeft;
    const int length = std::max(1, left ? board.columns() : board.rows());
    // A full strip of this thickness has somewhat more moves than can be appraised.
    const int thickness =
        std::max(2, (appraise.reach() * kWeights.strip_percent / 100 + length) / (2 * length - 1));
    return {board, left ? Axis::kRows : Axis::kColumns, thickness, appraise};
  }
};

}  // namespace sente::games
