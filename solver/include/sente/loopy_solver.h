// Values and best moves of sums in which some positions are loopy.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sente/loopy.h"
#include "sente/solver.h"

namespace sente {

// Smith's value of an impartial loopy game: a nimber, or else ∞ with the nimbers among its options.
// The second player wins just the nimber 0. From ∞ the first wins if 0 is among those, and
// otherwise play is drawn.
struct GeneralisedNimber {
  std::optional<std::uint64_t> finite;
  std::vector<std::uint64_t> exits{};  // Ascending, and empty if it is finite.

  friend GeneralisedNimber operator+(const GeneralisedNimber& a, const GeneralisedNimber& b);
  friend bool operator==(const GeneralisedNimber&, const GeneralisedNimber&) = default;
};

// "3", "∞(0,2)" or "∞".
std::string to_string(const GeneralisedNimber& nimber);

struct LoopyMove {
  std::string name;
  std::size_t component = 0;  // The index of the summand that it is played in.
  LoopyGame leaves;           // The value of the whole sum afterwards.
  bool wins = false;
  bool draws = false;
};

struct LoopySolution {
  LoopyGame value;
  // The moves that no other move beats, one for each value left: first those that win, and then
  // those that draw. To be sure that a won game also ends, play the moves of Solver::start.
  PerPlayer<std::vector<LoopyMove>> moves{};
  bool lists_all_best_moves = true;
  // Set if the players have the same moves in each loopy position, and the rest is a nimber.
  std::optional<GeneralisedNimber> nimber{};
};

bool is_loopy(std::span<const Summand> sum);

// A value as a part of a sum. Throws InputError unless it is a stopper.
Summand summand_of(const LoopyGame& value);

// These take any sum, and throw as the solver's own questions do.
LoopyGame loopy_value(Solver& solver, std::span<const Summand> sum);
LoopySolution solve_loopy(Solver& solver, std::span<const Summand> sum);
// Plays the difference of the sum and each side. Throws InputError if a side is no stopper.
Verification verify_loopy_value(Solver& solver, std::span<const Summand> sum,
                                const LoopyGame& value);

}  // namespace sente
