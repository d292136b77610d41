// A question that an experiment asks.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sente/catalogue.h"
#include "sente/solver.h"

namespace sente::lab {

struct Problem {
  std::string ruleset;
  std::string position;
  std::optional<Player> first;  // Without one, the value is asked for.

  std::vector<Summand> sum_in(const Ruleset& rules) const {
    const std::vector<Position> positions = rules.read(position);
    return {positions.begin(), positions.end()};
  }
  std::vector<Summand> sum() const { return sum_in(Catalogue::built_in().find(ruleset)); }

  void ask(Solver& solver, const std::vector<Summand>& sum) const {
    if (first) {
      solver.start(sum, *first);
    } else {
      solver.value(sum);
    }
  }
};

}  // namespace sente::lab
