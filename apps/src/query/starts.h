#pragma once

#include <string>
#include <vector>

#include "io/json.h"
#include "query/sum.h"

namespace sente::app {

// The answer of `outcome`: how play goes for one starting player, or for each.
struct Starts {
  std::vector<Player> starters;
  PerPlayer<Start> starts;
  bool misere = false;

  std::string for_person(const Session& session, const Sum& sum) const;
  // Its last two fields are moves and stats.
  Json::Object for_program(Session& session, const Sum& sum) const;
  std::vector<Verification> check(Solver& solver, const Sum& sum) const;
};

}  // namespace sente::app
