// Teaches the network about positions that are too large to have been searched yet.
//
// A win is proved by one child that is lost, and a loss by all the children being won. So the
// forecasts for a position's children give a better one for the position, which becomes a lesson.
// In each game one side plays as a proof would, and the other often tries a move at random.
#pragma once

#include <cstdint>
#include <vector>

#include "partizan/forecaster.h"

namespace sente::internal {

class SelfPlay {
 public:
  SelfPlay(Scratch& scratch, Branching& branching, Forecaster& forecaster, Learner& learner)
      : scratch_(scratch), branching_(branching), forecaster_(forecaster), learner_(learner) {}

  // Plays games from the sum until it has forecast about this many positions, and says how many.
  std::uint64_t practise(Worker& worker, const Terms& terms, Player first, std::uint64_t work);

 private:
  struct Ply {
    std::size_t end_input;  // Its inputs follow those of the ply before.
    Target target;
    bool was_best = false;  // The move that was played from it.
  };

  std::uint64_t play(Worker& worker, Terms terms, Player mover);
  // Sets the ply's target, and gives the move to play, or null if the game is decided.
  Branch* choose(Branches branches, bool proves, Ply& ply);

  Scratch& scratch_;
  Branching& branching_;
  Forecaster& forecaster_;
  Learner& learner_;
  std::uint64_t games_ = 0;
  std::vector<Ply> plies_;
  Inputs inputs_;
};

}  // namespace sente::internal
