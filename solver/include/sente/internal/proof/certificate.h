// Writes the proof of an answer that a solver has found. docs/certificates.md has the format.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sente/error.h"
#include "sente/internal/proof/certifier.h"
#include "sente/internal/proof/proof_rules.h"
#include "sente/sequence.h"
#include "sente/solver.h"

namespace sente::internal {

struct ProofRequest {
  std::vector<std::unique_ptr<ProofRules>> summands;
  std::vector<Game> plain;
  ProofClaim claim;
  Convention convention = Convention::kNormal;
  std::uint64_t most_bytes = UINT64_MAX;
  // The complexity up to which the referee is left to evaluate components, if not the usual one.
  std::optional<int> small{};
};

// The solver's advice leads to no proof. So the claim is false, or the solver is at fault.
class NoProof : public Error {
 public:
  explicit NoProof(const std::string& cause = "no move does what the solver found")
      : Error("the answer cannot be proved from the rules, so it may be wrong (" + cause +
              "); 'sente check' may show a fault in the ruleset") {}
};

// Takes each line, without its newline.
using LineSink = std::function<void(std::string_view)>;

// It searches again for whatever the solver's tables lack. Throws NoProof, or LimitError of kind
// kSize if the proof outgrows `most_bytes` or the format.
void write_certificate(Solver& solver, const ProofRequest& request, const LineSink& sink);

// The sequence must have a period.
void write_period_certificate(const std::string& ruleset, const Sequence& sequence,
                              const LineSink& sink);

}  // namespace sente::internal
