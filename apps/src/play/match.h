// A game in progress, and the solver's way of playing it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sente/internal/sums/step.h"
#include "sente/solver.h"

namespace sente::app {

class Match {
 public:
  using Turn = internal::Step;  // Only `best_turn` sets whether its move wins.

  Match(std::vector<Summand> sum, Player first, Convention convention)
      : states_{std::move(sum)}, first_(first), convention_(convention) {}

  const std::vector<Summand>& sum() const { return states_.back(); }
  Player mover() const { return states_.size() % 2 == 1 ? first_ : opponent(first_); }
  std::size_t moves_played() const { return states_.size() - 1; }
  // For when the mover has no move.
  Player winner() const { return convention_ == Convention::kMisere ? mover() : opponent(mover()); }

  // Every move, once.
  std::vector<Turn> turns() const { return internal::every_step(sum(), mover()); }
  Start prospects(Solver& solver) const { return solver.start(sum(), mover(), convention_); }
  // One that wins if any does, or else draws. There must be a move.
  Turn best_turn(Solver& solver) const;

  void play(Turn turn) { states_.push_back(std::move(turn.leaves)); }
  void take_back() { states_.pop_back(); }

 private:
  std::vector<std::vector<Summand>> states_;
  Player first_;
  Convention convention_;
};

}  // namespace sente::app
