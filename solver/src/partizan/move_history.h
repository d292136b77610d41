// How often each move has lately been the one that won. Leaning towards the same few moves makes
// different lines of play meet, and it is all the order that a short search has without hints.
#pragma once

#include <array>

#include "partizan/branches.h"

namespace sente::internal {

class MoveHistory {
 public:
  void lower_costs(Branches branches) const {
    for (Branch* branch : branches) branch->cost -= kMostBonus * shares_[branch->move % kMoves];
  }

  void note(Branches branches, const Branch& winner) {
    for (const Branch* branch : branches) {
      float& share = shares_[branch->move % kMoves];
      share += kRate * ((branch == &winner ? 1.0F : 0.0F) - share);
      // Arithmetic on the very smallest floats is slow.
      if (share < 1e-6F) share = 0;
    }
  }

 private:
  static constexpr std::size_t kMoves = 4096;
  // A move that always wins counts as one whose proof is eight times smaller.
  static constexpr float kMostBonus = 3;
  static constexpr float kRate = 0.01F;
  std::array<float, kMoves> shares_{};
};

}  // namespace sente::internal
