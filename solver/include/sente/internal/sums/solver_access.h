// What tables, the store and clusters need of a solver beyond its questions.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sente/solver.h"

namespace sente::internal {

// A move, and the sum that it leaves.
struct Step {
  Move move;
  std::vector<Summand> leaves;
};

struct SolverAccess {
  // A solver of one thread on the tables of `whole`, which must outlive it. Lanes of different
  // index, below whole.threads(), may be at work at once, but not while `whole` is.
  static std::unique_ptr<Solver> lane(Solver& whole, int index);
  // Has `whole` search as the idle `lane` last did, so that it finds the lane's proofs again.
  static void take_over(Solver& whole, const Solver& lane);
  // For work that was done elsewhere.
  static void add_nodes(Solver& solver, std::uint64_t nodes);

  // The entries of its tables that cost the most, or nothing if none cost much. Once it has had a
  // lane or a `restore`, even of nothing, it may be at work meanwhile. The bytes are for `restore`
  // in the same build, under the same rules.
  static std::string snapshot(Solver& solver);
  static void restore(Solver& solver, std::span<const Ruleset> rulesets, std::string_view snapshot);

  // Every move of the player, the most promising first; nothing if there are more than `limit`.
  static std::optional<std::vector<Step>> steps(Solver& solver, std::span<const Summand> sum,
                                                Player player, std::size_t limit);
  // The same for two sums only if they have the same game tree, and mostly so for mirror images.
  static std::string identity(std::span<const Summand> sum);
};

}  // namespace sente::internal
