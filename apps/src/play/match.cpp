#include "play/match.h"

#include <algorithm>

#include "sente/error.h"

namespace sente::app {

// The solver names a move within a component, where a plugin may call it something else. So the
// name only says which move to try first.
Match::Turn Match::best_turn(Solver& solver) const {
  std::vector<Turn> all = turns();
  const Start start = prospects(solver);
  if (!start.move) return all.at(0);
  std::stable_partition(all.begin(), all.end(), [&](const Turn& turn) {
    return turn.move.name == start.move->name && turn.move.component == start.move->component;
  });
  for (Turn& turn : all) {
    const Start reply = solver.start(turn.leaves, opponent(mover()), convention_);
    if (reply.wins || reply.draws != start.draws) continue;
    turn.move.wins = start.wins;
    return turn;
  }
  throw Error("no move does what the solver found; 'sente check' may show a fault in the ruleset");
}

}  // namespace sente::app
