#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "sente/game.h"
#include "sente/player.h"
#include "sente/ruleset.h"

namespace sente {

namespace internal {
struct SolverAccess;
}

using Summand = std::variant<Position, Game>;

struct Move {
  std::string name;
  std::size_t component = 0;   // The index of the summand that it is played in.
  std::optional<Game> leaves;  // The value of the whole sum afterwards. Only `solve` finds it.
  bool wins = false;
};

struct Solution {
  Game value;
  // The moves that no other move beats, one for each value left, winning moves first. Where a
  // summand has too many to list, there is at most one move, which wins.
  PerPlayer<std::vector<Move>> moves;
  bool lists_all_best_moves = true;
};

struct Verification {
  bool agrees = false;
  std::string method;  // What was checked and how, as a sentence for a person.
};

// How values are found. The answers are the same.
enum class Method {
  kLazy,        // Proves options dominated instead of evaluating them, wherever that pays.
  kExhaustive,  // Evaluates every option of every position.
};

struct SolverOptions {
  int threads = 0;  // 0 for as many as there are cores that this process may use.
  Method method = Method::kLazy;
};

// Answers questions about sums, one at a time, and keeps what it learns for later ones. It spends
// the store's Budget, so any question may throw LimitError or Interrupted; the solver stays usable.
class Solver {
 public:
  static constexpr int kMaxThreads = 1024;

  explicit Solver(GameStore& store, SolverOptions options = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  Game value(std::span<const Summand> sum);
  Solution solve(std::span<const Summand> sum);
  // Empty if `first` loses. Reaches far larger positions than `value` does.
  std::optional<Move> winning_move(std::span<const Summand> sum, Player first);

  // Checks an answer by another route, with fresh tables. Frees what this solver has learned.
  Verification verify(std::span<const Summand> sum, Game value);
  Verification verify(std::span<const Summand> sum, Player first, const std::optional<Move>& move);

  int threads() const;
  // The positions visited so far. May be read from another thread during a question.
  std::uint64_t nodes() const;

 private:
  friend struct internal::SolverAccess;
  class Impl;
  explicit Solver(std::unique_ptr<Impl> impl);

  std::unique_ptr<Impl> impl_;
};

}  // namespace sente
