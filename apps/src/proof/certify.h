// Writing certificates, and checking them within this program.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "referee/referee.h"
#include "sente/catalogue.h"
#include "sente/internal/proof/certificate.h"
#include "sente/query.h"

namespace sente::app {

struct ProofTask {
  std::span<const Summand> sum;
  internal::ProofClaim claim;
  Convention convention = Convention::kNormal;
  // A certificate is always checked at once if sente-referee does not know one of its rulesets.
  bool checks = false;
  std::uint64_t most_bytes = UINT64_MAX;
  // How long a certificate may grow before the hooks of such a ruleset are trusted to shorten it.
  std::uint64_t most_bytes_without_hooks = 1 << 20;
  std::optional<int> small{};  // As in internal::ProofRequest.
};

// The answer must be complete, and the question must outlive the task.
ProofTask task_of(const query::Question& question, const query::Answer& answer);

struct Certified {
  std::uint64_t bytes = 0;
  bool is_checked = false;
  // What the check takes on trust, as in "the options of konane". None if sente-referee can do it.
  std::vector<std::string> trusted;
};

// Throws InputError for a sum that no certificate can be about.
void require_certifiable(std::span<const Summand> sum);
bool referee_knows(std::span<const Summand> sum);
// Throws internal::NoProof, or LimitError.
Certified certify(Solver& solver, const ProofTask& task, const internal::LineSink& sink);

// An internal::Certifier, for the games that the referee has its own rules for.
std::optional<bool> verify_by_certificate(Solver& solver, GameStore& games,
                                          std::span<const Summand> sum,
                                          const internal::ProofClaim& claim, Convention convention);

// The referee's own rules where it has them, and otherwise the ruleset that `find` gives. It adds
// to `trusted`, which must outlive it.
referee::Referee::FindRules rules_for_referee(std::function<Ruleset(const std::string&)> find,
                                              std::vector<std::string>& trusted);

}  // namespace sente::app
