// Proofs of periods in a subtraction game, which may be partizan. If a move takes at most k tokens,
// a heap's outcome follows from those of the k heaps before it, and so does its value. Once k heaps
// in a row repeat, all later ones do.
#pragma once

#include <cstdint>
#include <span>

#include "pattern/repeats.h"
#include "sente/game.h"
#include "sente/ruleset.h"

namespace sente::internal {

// Whether the same argument holds for these reduced values, of which k repeat from `repeat.start`.
bool reduced_values_recur(const Ruleset& ruleset, std::span<const Game> reduced, Repeat repeat,
                          std::uint64_t most_taken, const Budget& budget);

}  // namespace sente::internal
