// The geometry of thermographs, from temperature 0 upwards, over any exact number type.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace sente::internal {

// One player's score as the temperature rises. It is piecewise linear, and level or falling at
// slope 1; Right's score is the negative of the right wall.
template <class Number>
class Wall {
 public:
  struct Piece {
    Number from;  // The temperature at which it starts.
    Number score;
    bool falls;

    Number at(const Number& t) const { return falls ? score - (t - from) : score; }
  };

  Wall() = default;
  explicit Wall(const Number& level) : pieces_{{Number(0), level, false}} {}

  const std::vector<Piece>& pieces() const { return pieces_; }

  // What the other player scores by moving to a game with this wall, plus `gain`, less the tax.
  Wall after_move(const Number& gain) const {
    Wall scaffold;
    scaffold.pieces_.reserve(pieces_.size());
    for (const Piece& piece : pieces_) {
      scaffold.pieces_.push_back({piece.from, gain - piece.score - piece.from, !piece.falls});
    }
    return scaffold;
  }

  static Wall upper_envelope(const Wall& a, const Wall& b) {
    Wall best;
    best.pieces_.reserve(a.pieces_.size() + b.pieces_.size());
    sweep(a, b, [&](const Piece& p, const Piece& q, const Number& from, const Number* to) {
      const Number gap = p.at(from) - q.at(from);
      const bool p_leads = gap > Number(0) || (gap == Number(0) && !p.falls);
      const Piece& upper = p_leads ? p : q;
      const Piece& lower = p_leads ? q : p;
      best.append({from, upper.at(from), upper.falls});
      if (upper.falls && !lower.falls) {
        const Number crossing = from + (p_leads ? gap : -gap);
        if (to == nullptr || crossing < *to) best.append({crossing, lower.score, false});
      }
      return false;
    });
    return best;
  }

  // The least temperature at which the two players' scaffolds meet.
  template <class Halve>
  static Number meeting(const Wall& left, const Wall& right, Halve halve) {
    Number temperature(0);
    sweep(left, right, [&](const Piece& p, const Piece& q, const Number& from, const Number* to) {
      const Number gap = p.at(from) + q.at(from);
      temperature = from;
      if (gap == Number(0)) return true;
      if (!p.falls && !q.falls) return false;
      temperature = from + (p.falls && q.falls ? halve(gap) : gap);
      return to == nullptr || temperature <= *to;
    });
    return temperature;
  }

  // Replaces everything from `temperature` up by the mast.
  void cap(const Number& temperature) {
    while (pieces_.back().from > temperature) pieces_.pop_back();
    const Number mast = pieces_.back().at(temperature);
    if (pieces_.back().from == temperature) pieces_.pop_back();
    append({temperature, mast, false});
  }

 private:
  void append(const Piece& piece) {
    if (pieces_.empty() || pieces_.back().falls != piece.falls) pieces_.push_back(piece);
  }

  // Visits each range of temperatures over which both walls are straight, until told to stop.
  template <class Visit>
  static void sweep(const Wall& a, const Wall& b, Visit visit) {
    for (std::size_t i = 0, j = 0;;) {
      const Number* a_end = i + 1 < a.pieces_.size() ? &a.pieces_[i + 1].from : nullptr;
      const Number* b_end = j + 1 < b.pieces_.size() ? &b.pieces_[j + 1].from : nullptr;
      const Number* to = a_end == nullptr || (b_end != nullptr && *b_end < *a_end) ? b_end : a_end;
      const Number& from = std::max(a.pieces_[i].from, b.pieces_[j].from);
      if (visit(a.pieces_[i], b.pieces_[j], from, to) || to == nullptr) return;
      if (a_end != nullptr && *a_end == *to) ++i;
      if (b_end != nullptr && *b_end == *to) ++j;
    }
  }

  std::vector<Piece> pieces_;
};

}  // namespace sente::internal
