// Checking an answer by a route that shares as little with the first as the position allows.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "parallel/crew.h"
#include "sente/internal/proof/certifier.h"
#include "sente/solver.h"

namespace sente::internal {

// The nodes that the search without bounds may take before it is given up.
inline constexpr std::uint64_t kUnboundedSearchNodes = 20'000'000;

// The route between the naive engine and the searches, as for a Certifier.
using CertificateRoute =
    std::function<std::optional<bool>(std::span<const Summand> sum, const ProofClaim& claim)>;

Verification verify_value(GameStore& games, Crew& crew, std::span<const Summand> sum, Game value,
                          std::uint64_t unbounded_nodes = kUnboundedSearchNodes,
                          const CertificateRoute& certify = nullptr);

Verification verify_outcome(GameStore& games, Crew& crew, std::span<const Summand> sum,
                            Player first, const std::optional<Move>& move,
                            std::uint64_t unbounded_nodes = kUnboundedSearchNodes,
                            const CertificateRoute& certify = nullptr);

Verification verify_misere(Budget& budget, std::span<const Summand> sum, Player first,
                           const Start& start, const CertificateRoute& certify = nullptr);
Verification verify_loopy(Budget& budget, const Position& position, Player first,
                          const Start& start);

}  // namespace sente::internal
