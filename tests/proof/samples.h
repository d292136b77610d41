// Seeded questions, their certificates, and an oracle that shares nothing with the referee.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <vector>

#include "proof/certify.h"
#include "sente/random.h"

namespace sente::test {

using Lines = std::vector<std::string>;
using Sum = std::vector<Summand>;

const Catalogue& games();
Sum read(const std::string& ruleset, const std::string& position);
Sum random_sum(const std::string& ruleset, Random& random, int size);
std::string describe(const Sum& sum);

enum class Asked : std::uint8_t { kValue, kOutcome, kWinner, kMisere };
// The solver's answer, as a claim. The sum must outlive it.
app::ProofTask task_for(Solver& solver, const Sum& sum, Asked asked);
Lines certificate(Solver& solver, const app::ProofTask& task);

// By the referee's own rules. Nothing if it refuses, and then `cause` says why.
std::optional<referee::Claim> verdict(const Lines& lines, std::string* cause = nullptr);
std::string fact(const referee::Claim& claim, const std::string& name);
// Whether the claim, read as the referee prints it, is what the solver finds.
bool is_true(const referee::Claim& claim, GameStore& store, Solver& solver);

}  // namespace sente::test
