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
class SolverCore;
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

// Who wins when there is no move: in normal play the other player, and in misère play the mover.
enum class Convention { kNormal, kMisere };

// How play goes for the one who starts.
struct Start {
  bool wins = false;
  // A move that wins, or else one that draws. Having no move at all wins in misère play.
  std::optional<Move> move{};
  bool draws = false;  // Only in a loopy game.
};

// What an impartial game is like in misère play.
struct Genus {
  std::uint64_t nimber = 0;  // In normal play.
  // The misère nimbers of G, G + *2, G + *2 + *2, ...; the last two repeat for ever.
  std::vector<std::uint64_t> misere_nimbers;
  bool is_nim_heap = false;
  bool is_tame = false;  // It acts as a position of Nim does, in any sum of tame games.
  bool is_restive = false;
};

// "3" for a nim-heap, "2^2" for a tame or restive game, and otherwise as "3^1431".
std::string to_string(const Genus& genus);

struct Verification {
  bool agrees = false;
  std::string method;  // What was checked and how, as a sentence for a person.
  // The same in a word, for programs and the store. docs/commands.md lists the routes.
  std::string route{};

  // The route "repeat" only did the same work again, and so finds no fault in the method.
  bool is_independent() const { return route != "repeat"; }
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

  // These three throw InputError for a loopy position.
  Game value(std::span<const Summand> sum);
  Solution solve(std::span<const Summand> sum);
  // Empty if `first` loses. Reaches far larger positions than `value` does.
  std::optional<Move> winning_move(std::span<const Summand> sum, Player first);
  // The same, and also for misère play or one loopy position. Throws InputError for a loopy
  // position in a sum or in misère play, and for a plain value in misère play.
  Start start(std::span<const Summand> sum, Player first,
              Convention convention = Convention::kNormal);
  // Throws InputError unless every summand is an impartial position.
  Genus genus(std::span<const Summand> sum);

  // Checks an answer by another route, with fresh tables. Frees what this solver has learned.
  Verification verify(std::span<const Summand> sum, Game value);
  Verification verify(std::span<const Summand> sum, Player first, const std::optional<Move>& move);
  Verification verify(std::span<const Summand> sum, Player first, const Start& start,
                      Convention convention);

  int threads() const;
  // The positions visited so far. May be read from another thread during a question.
  std::uint64_t nodes() const;

  // For the rest of this library, which alone has the definition of SolverCore.
  explicit Solver(std::unique_ptr<internal::SolverCore> core);
  internal::SolverCore& core() { return *core_; }

 private:
  std::unique_ptr<internal::SolverCore> core_;
};

}  // namespace sente
