#pragma once

#include <optional>
#include <span>
#include <vector>

#include "loopy/position_graph.h"
#include "sente/loopy_solver.h"

namespace sente::internal {

// The summands of a sum, by whether they are loopy.
struct SplitSum {
  explicit SplitSum(std::span<const Summand> sum);

  std::vector<Position> loopy;
  std::vector<Summand> rest;
  // Where each stands in the whole sum.
  std::vector<std::size_t> loopy_places;
  std::vector<std::size_t> rest_places;
};

// A sum, with the values of all that its loopy positions can reach.
class LoopySum {
 public:
  LoopySum(Solver& solver, std::span<const Summand> sum);

  LoopyGame value();
  // After the player's move that turns the summand at `place` into `becomes`.
  LoopyGame value_after(std::size_t place, Player player, std::span<const Summand> becomes);
  LoopySolution solve();
  // Playing its winning moves ends the game.
  Start start(Player first);

 private:
  using Id = PositionGraph::Id;
  // A node for each loopy position.
  using Nodes = std::vector<Id>;
  struct Choice {
    LoopyMove move;
    // Empty if the move can never be undone: it is in the rest, or it leaves a component.
    std::optional<Nodes> stays_at;
  };

  LoopyGame value_of(const Nodes& nodes, Game rest) const;
  const Solution& rest();
  // Those that cannot be undone come first.
  std::vector<Choice> choices(Player player);
  bool can_win_for_good(const Nodes& nodes, Player player);
  const Choice& soonest_win(std::span<const Choice> wins, Player player);

  Solver& solver_;
  GameStore& games_;
  SplitSum parts_;
  PositionGraph graph_;
  GraphValues values_;
  Nodes starts_;
  std::optional<Solution> rest_;
};

// The same for any sum that has a loopy position. It is quicker for just one.
Start loopy_start(Solver& solver, std::span<const Summand> sum, Player first);

}  // namespace sente::internal
