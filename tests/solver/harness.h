// What the solver's tests share: boards, and engines with settings that users cannot choose.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "parallel/crew.h"
#include "sente/catalogue.h"
#include "sente/internal/oracle/naive_engine.h"
#include "sente/notation.h"
#include "sente/random.h"
#include "sente/solver.h"
#include "sums/engines.h"

namespace sente::test {

using Sum = std::vector<Summand>;

// Sanitizers slow the engines some twentyfold, so they get that many fewer samples.
constexpr int samples(int count) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  return (count + 19) / 20;
#else
  return count;
#endif
}

// The built-in games and one plugin. The sanitizers' builds have only some of them.
const Catalogue& catalogue();
Ruleset ruleset(const std::string& name);
Sum read(const Ruleset& ruleset, const std::string& text);
inline Sum board(const std::string& text) { return read(ruleset("domineering"), text); }
std::string random_board(Random& random, int least_cells, int most_cells);

inline constexpr SolverOptions kExhaustive{.threads = 1, .method = Method::kExhaustive};

// Searches wherever it can, with tiny parts, so that small boards take every path.
inline constexpr internal::EngineSettings kEagerSearch{.small = 0, .extra_reach = -16};

class TunedSolver {
 public:
  TunedSolver(GameStore& games, const internal::EngineSettings& settings)
      : crew_(games.budget(), settings.workers), engines_(games, settings) {}

  Solution solve(const Sum& sum);
  std::optional<Move> winning_move(const Sum& sum, Player first);
  // Searches all the positions together, which must be of one partizan ruleset.
  bool wins(const Sum& positions, Game rest, Player first);

  internal::Engines& engines() { return engines_; }
  std::uint64_t nodes() const { return crew_.nodes(); }

 private:
  internal::Crew crew_;
  internal::Engines engines_;
};

class Oracle {
 public:
  testing::AssertionResult has_value(const Sum& sum, Game value);

 private:
  Budget budget_{std::size_t{4} << 30};
  internal::NaiveEngine naive_{budget_};
};

inline bool wins_moving_first(Player first, Game game) {
  const Game zero = game.store().zero();
  return !(first == Player::kLeft ? game <= zero : game >= zero);
}

// The value and every best move, to compare solutions from different stores.
std::string describe(const Solution& solution);

}  // namespace sente::test
