#include "play/match.h"

#include <algorithm>
#include <set>

#include "sente/error.h"
#include "sente/notation.h"
#include "sente/order.h"

namespace sente::app {

std::vector<Match::Turn> Match::turns() const {
  std::vector<Turn> turns;
  for (std::size_t index = 0; index < sum().size(); ++index) {
    const auto add = [&](std::string name, const auto& parts) {
      std::vector<Summand> leaves = sum();
      const auto place = leaves.erase(leaves.begin() + static_cast<std::ptrdiff_t>(index));
      leaves.insert(place, parts.begin(), parts.end());
      turns.push_back({{std::move(name), index, std::nullopt}, std::move(leaves)});
    };
    if (const Game* value = std::get_if<Game>(&sum()[index])) {
      for (const Game option : distinct(value->options(mover()))) {
        add(to_string(*value) + "->" + to_string(option), std::vector{option});
      }
      continue;
    }
    std::set<std::string> seen;
    for (const auto& [name, parts] : std::get<Position>(sum()[index]).options(mover())) {
      std::string key = name;
      for (const Position& part : parts) key += "\n" + part.to_string();
      if (seen.insert(key).second) add(name, parts);
    }
  }
  return turns;
}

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
