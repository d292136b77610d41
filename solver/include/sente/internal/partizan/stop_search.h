// The stops of a position, from searches beside numbers. Such a search mostly costs far less than
// the position's value does, and its table entries serve every other number too.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstddef>
#include <cstdint>
#include <optional>

#include "sente/internal/parallel/worker.h"
#include "sente/internal/partizan/proof_entry.h"
#include "sente/player.h"

namespace sente::internal {

// A player's *lead* in a game is the greatest handicap with which they win it moving first. It is
// their stop, or a hair less. Handicaps count steps of this number.
inline constexpr Offset kHandicapStep = ProofRange::kStep;

// Gives a handicap for which `wins_with` has held, and the greatest if the stop is a simple
// fraction. Gives nothing if the lead is too far from 0.
std::optional<int> find_lead(absl::FunctionRef<bool(int handicap)> wins_with);

// Lets `evaluate` and `shortcut` take ever longer turns until one of them ends, and gives what
// `evaluate` gives if it is that one. The first turn has `patience` nodes. A turn begins afresh,
// and finds the work of earlier ones in the tables.
std::optional<bool> in_turns(Worker& worker, std::uint64_t patience,
                             absl::FunctionRef<bool()> evaluate,
                             absl::FunctionRef<void()> shortcut);

// What may be asked about the options of one player, by their numbers.
struct OptionTests {
  absl::FunctionRef<bool(std::size_t option, Player mover, int handicap)> wins_with;
  absl::FunctionRef<bool(std::size_t option)> is_needed;
};

// Given an option that is needed, this looks among the later ones for another whose stops are both
// as good for the player, and one better. That may well dominate it. It only orders the work.
std::size_t best_by_stops(Player player, std::size_t needed, std::size_t end, OptionTests tests);

}  // namespace sente::internal
