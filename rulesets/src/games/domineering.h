// Domineering: Left places vertical dominoes, and Right horizontal ones.
#pragma once

#include "games/domineering_strategy.h"
#include "sente/grid.h"

namespace sente::games {

template <const DomineeringWeights& kWeights>
struct DomineeringWith : DomineeringStrategy<kWeights> {
  static constexpr Symmetry kSymmetry = Symmetry::kTransposeNegates;

  static void options(const auto& board, Player player, auto&& emit) {
    for_each_domino(board, player, [&](const auto& domino) { emit(board - domino); });
  }

  static auto live(const auto& board) { return board & neighbours(board); }
};

struct Domineering : DomineeringWith<kFittedWeights> {};

}  // namespace sente::games
