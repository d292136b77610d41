// Tightening a cut of a board, for a thorough relax hook.
//
// The strips of sente/grid_cuts.h fall into pieces. Joining two pieces that touch across a cut
// gives back some of the moves that the cut took, and takes none from the opponent, so the sum of
// the pieces is still no better than the board. This joins the pairs that gain most, while they are
// small enough to evaluate.
#pragma once

#include <array>
#include <cstddef>

#include "sente/grid.h"
#include "sente/internal/small_vector.h"

namespace sente {

template <class Board, class Appraiser, class Fits>
class Mending {
 public:
  // fits(piece) says whether a piece is small enough.
  Mending(const Appraiser& appraise, Fits fits) : appraise_(appraise), fits_(fits) {}

  void add_strip(const Board& strip) {
    const std::size_t previous_end = pieces_.size();
    for_each_region(strip, [&](const Board& piece) {
      pieces_.push_back({piece, piece.cornered(), 0});
      list_joins(pieces_.size() - 1, previous_begin_, previous_end);
    });
    previous_begin_ = previous_end;
  }

  void emit_pieces(auto&& emit) {
    // Appraising comes after listing, so that the cache misses overlap.
    for (Piece& piece : pieces_) piece.worth = appraise_(piece.shape);
    for (std::size_t appraised = 0;;) {
      const Join* best = nullptr;
      for (std::size_t i = 0; i < joins_.size(); ++i) {
        Join& join = joins_[i];
        if (i >= appraised)
          join.gain = appraise_(join.shape) - pieces_[join.a].worth - pieces_[join.b].worth;
        if (join.gain >= 0 && (best == nullptr || join.gain > best->gain)) best = &join;
      }
      if (best == nullptr) break;
      const Join join = *best;
      Piece& a = pieces_[join.a];
      Piece& b = pieces_[join.b];
      a = {a.cells | b.cells, join.shape, a.worth + b.worth + join.gain};
      b.cells = b.cells - b.cells;
      appraised = 0;
      for (const Join& other : joins_) {
        if (other.a != join.a && other.a != join.b && other.b != join.a && other.b != join.b) {
          joins_[appraised++] = other;
        }
      }
      joins_.truncate(appraised);
      list_joins(join.a, 0, pieces_.size());
    }
    for (const Piece& piece : pieces_) {
      if (!piece.cells.empty()) emit(piece.shape);
    }
  }

 private:
  struct Piece {
    Board cells;
    Board shape;  // In the corner, so that its translates share an appraisal.
    int worth;
  };
  struct Join {
    Board shape;
    std::uint16_t a;
    std::uint16_t b;
    int gain;
  };

  void list_joins(std::size_t a, std::size_t begin, std::size_t end) {
    const Board around = neighbours(pieces_[a].cells) - pieces_[a].cells;
    for (std::size_t b = begin; b < end; ++b) {
      if ((around & pieces_[b].cells).empty()) continue;
      const Board joined = pieces_[a].cells | pieces_[b].cells;
      if (!fits_(joined)) continue;
      joins_.push_back(
          {joined.cornered(), static_cast<std::uint16_t>(a), static_cast<std::uint16_t>(b), 0});
    }
  }

  const Appraiser& appraise_;
  Fits fits_;
  std::size_t previous_begin_ = 0;
  internal::SmallVector<Piece, 24> pieces_;
  internal::SmallVector<Join, 32> joins_;
};

}  // namespace sente
