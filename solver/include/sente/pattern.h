// Periods in a family of positions. docs/patterns.md says what is proved, and what is conjectured.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sente/dyadic.h"
#include "sente/game.h"
#include "sente/ruleset.h"
#include "sente/solver.h"

namespace sente {

// Positions numbered from `first` to `last`.
struct Family {
  Ruleset ruleset;
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  // The summands of a member. Without it, member n is what the ruleset reads from the digits of n.
  std::function<std::vector<Position>(std::uint64_t)> member{};
};

enum class Quantity { kOutcome, kNimber, kValue, kReduced, kCooled, kMean, kAtomicWeight };

// term(n + period) = term(n) + saltus for every n >= preperiod, or so it seems.
struct Pattern {
  // An outcome is its letter, with D for a draw. A nimber is an integer.
  using Term = std::variant<char, Game>;
  static constexpr std::uint64_t kMostTerms = 1000;

  std::uint64_t period = 0;
  std::uint64_t preperiod = 0;  // It is never before the family's first member.
  std::optional<Game> saltus{};
  std::vector<Term> terms{};  // Of the first period, up to kMostTerms.

  // The theorem that proves it, or nothing for a conjecture.
  std::string theorem{};
  // The last member that the proof needs, or that a conjecture was tested on.
  std::uint64_t last = 0;
  // For a conjecture: how many members it predicted rightly from earlier ones.
  std::uint64_t confirmations = 0;

  bool is_proved() const { return !theorem.empty(); }
};

struct Finding {
  Quantity quantity;
  std::optional<Pattern> pattern{};
  // The first member that has no such quantity, if there is one.
  std::optional<std::uint64_t> undefined_at{};
};

struct PatternOptions {
  std::vector<Quantity> quantities{};  // If it is empty, those that suit the ruleset.
  Dyadic cooling = 1;
  Convention convention = Convention::kNormal;
  // Called with each member's number before the work on it.
  std::function<void(std::uint64_t)> progress{};
};

// One finding for each quantity. The solver must be on this store, whose budget it spends. Throws
// InputError for a quantity that the ruleset or the convention does not have.
std::vector<Finding> find_patterns(GameStore& store, Solver& solver, const Family& family,
                                   const PatternOptions& options = {});

}  // namespace sente
