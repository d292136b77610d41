// The referee belongs to the programs, so it is they who give `--verify` its certificate route.
#pragma once

#include <optional>
#include <span>
#include <variant>

#include "sente/solver.h"

namespace sente::internal {

struct WinnerClaim {
  Player first;
  Player winner;
};
using ProofClaim = std::variant<Game, Outcome, WinnerClaim>;

// Whether the referee accepts a certificate of the claim. Nothing if that is out of reach.
using Certifier = std::optional<bool> (*)(Solver& solver, GameStore& games,
                                          std::span<const Summand> sum, const ProofClaim& claim,
                                          Convention convention);

}  // namespace sente::internal
