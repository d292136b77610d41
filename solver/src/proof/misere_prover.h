#pragma once

#include "proof/proof_sum.h"

namespace sente::internal {

// Proves who wins in misère play. Nothing adds up there, so each step is about a whole sum.
class MisereProver {
 public:
  MisereProver(Solver& solver, Budget& budget, const ProofSums& sums, ProofText& text)
      : solver_(solver), budget_(budget), sums_(sums), text_(text), memory_(budget) {}

  // Writes the steps that it needs.
  std::string reason(const ProofSum& sum, Player hero, Player mover);

 private:
  std::optional<std::uint64_t> known_step(const std::vector<Piece>& pieces, Player hero) const;
  std::uint64_t step(const std::vector<Piece>& pieces, Player hero);
  bool wins_moving_first(const std::vector<Piece>& pieces, Player mover) const;

  Solver& solver_;
  Budget& budget_;
  const ProofSums& sums_;
  ProofText& text_;
  ProvedSteps proved_;
  ProofMemory memory_;
};

}  // namespace sente::internal
