// How the search weighs and plays the value that stands beside a position.
#pragma once

#include "sente/internal/arithmetic.h"
#include "sente/internal/small_vector.h"

namespace sente::internal {

// The mean of g for Left, in kMoveWorth. It is a hint: rounded, and clamped.
int rough_mean(Arithmetic& arithmetic, Value g);

// A hash of the question whether `mover` wins a position + rest. Values are numbered differently on
// each rank of a cluster, so it takes only the outline of `rest`.
std::uint64_t busy_mark(const Arithmetic& arithmetic, std::uint64_t position_hash, Value rest,
                        Player mover);

struct ValueMove {
  Value option;
  int gain;  // In mean, for the player who moves.
};

// Adds the player's canonical options of `rest`.
void list_value_moves(Arithmetic& arithmetic, Value rest, Player player,
                      SmallVector<ValueMove, 16>& moves);

}  // namespace sente::internal
