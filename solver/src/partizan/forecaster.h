// Shows sums to the network, to forecast the search after each move. For one worker.
//
// Splitting a position costs more than forecasting it. So where there are many moves, the network
// sees each as the ruleset emitted it, and only the best are split. It learns from both kinds of
// view.
#pragma once

#include <span>
#include <vector>

#include "partizan/branches.h"
#include "sente/internal/learning/learner.h"

namespace sente::internal {

class Forecaster {
 public:
  Forecaster(Branching& branching, const Learner& learner)
      : branching_(branching), learner_(learner) {}

  // Whether this many moves are all split before they are forecast.
  bool splits_first(std::size_t moves) const {
    return moves <= kFewMoves || branching_.splits_often();
  }

  // Sets their forecasts and costs. Each must be split if `as_split`, and so must moves in values.
  void forecast(const Terms& from, Player mover, Branches branches, bool as_split);
  // Adds all the inputs that the branch's forecast comes from.
  void describe(const Terms& from, const Branch& branch, bool as_split, Inputs& inputs);

 private:
  static constexpr std::size_t kFewMoves = 24;

  void add_parts(const Terms& terms, const Part* left_out, Inputs& inputs);
  void add_values(const Terms& terms, Inputs& inputs);
  void add_split_changes(const Terms& from, const Terms& to, Inputs& inputs);
  void add_option(const AnyParts& type, const ListedOption& option, const std::uint8_t* before,
                  Inputs& inputs);

  Branching& branching_;
  const Learner& learner_;
  Inputs inputs_;
  std::vector<std::uint8_t> features_;
};

}  // namespace sente::internal
