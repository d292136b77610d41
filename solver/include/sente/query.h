// Questions in, answers out: with limits, checks, batches, a store and clusters. The command line
// and the Python package are clients of this library. docs/library.md is the guide.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sente/dyadic.h"
#include "sente/loopy_solver.h"
#include "sente/solver.h"

namespace sente::internal {
class Cluster;
class Context;
}  // namespace sente::internal

namespace sente::query {

// What to find out. Each costs more than those before it.
enum class Goal {
  kNothing,    // For a question that asks only for the genus.
  kOutcome,    // Who wins.
  kStarts,     // That, and a winning move for each player who has one.
  kValue,      // The canonical value. It and kBestMoves are for normal play.
  kBestMoves,  // The value, and each player's best moves.
};

// Fields may be added at the end, so set them by name.
struct Question {
  std::vector<Summand> sum{};
  Goal goal = Goal::kValue;
  Convention convention = Convention::kNormal;
  std::optional<Player> first{};  // Narrows kOutcome and kStarts to the start of one player.
  bool genus = false;             // Whether to find the genus too.
  bool verify = false;            // Whether to check the answer by another route.
  bool regions = false;           // Whether to find the regions too. It needs kValue or more.
  bool all_moves = false;         // Whether to solve what every move leaves, which costs far more.
};

// An independent part of a sum.
struct Region {
  std::size_t summand = 0;           // Its index in the sum.
  std::size_t index = 0;             // Among that summand's Position::components.
  std::optional<Position> position;  // Nothing for a summand that is a plain value.
  Game value;
  Dyadic mean;
  Dyadic temperature;
};

// A move, and how play goes after it.
struct Continuation {
  Move move;  // It has `leaves` if the goal is kValue or more, and the sum is not loopy.
  // Its index in Position::options, or for a plain value in its options as they are printed.
  std::size_t option = 0;
  std::vector<Summand> becomes{};  // What stands in the place of the summand afterwards.
  bool draws = false;
  std::optional<LoopyGame> loopy_leaves{};  // For a loopy sum, instead of `move.leaves`.
};

// What had been proved, beside whole starts, when a limit was reached.
struct Known {
  // First moves that lose, of a player whose start is open, and how many moves that player has.
  PerPlayer<std::vector<Move>> refuted;
  PerPlayer<std::optional<std::size_t>> move_count;
  // Numbers with at_least <= value <= at_most.
  std::optional<Dyadic> at_least;
  std::optional<Dyadic> at_most;
  // For a sum of impartial positions.
  std::optional<std::uint64_t> nimber_at_least;
  std::optional<std::uint64_t> nimber_at_most;
};

// Whatever is set has been proved, also in an answer that is not complete.
struct Answer {
  bool complete = false;        // Whether it has all that the question asks for.
  std::optional<char> outcome;  // L, R, N, P, or D if a start is drawn.
  PerPlayer<std::optional<Start>> starts;
  std::optional<Game> value;
  std::optional<Solution> solution;
  // For a sum with a loopy position, kValue and kBestMoves both set this instead of those two.
  std::optional<LoopySolution> loopy;
  std::optional<Genus> genus;
  Known known;
  std::vector<Verification> checks;  // One of the value, or else one of each start.

  // Why it is not complete; or else that the check disagreed or reached a limit, or that the store
  // could not keep the answer. Null if all went well.
  std::exception_ptr failure;

  // The cost, without that of the checks.
  std::uint64_t nodes = 0;
  double seconds = 0;

  // Hottest first, and they add up to the value. A loopy sum has none. They never cause a failure:
  // where they alone would reach a limit, there is a warning instead.
  std::optional<std::vector<Region>> regions;
  // In the order of the summands and their options. At a limit, a list is whole or missing.
  PerPlayer<std::optional<std::vector<Continuation>>> all_moves;

  void rethrow_failure() const {
    if (failure) std::rethrow_exception(failure);
  }
};

// The store files answers under the version of their rules, and ranks send rulesets by name.
struct RulesetLookup {
  std::function<Ruleset(std::string_view name)> find;
  std::function<std::string(std::string_view name)> version;

  // Takes a Catalogue, which must outlive the lookup.
  static RulesetLookup in(const auto& catalogue) {
    return {[&catalogue](std::string_view name) { return catalogue.find(name); },
            [&catalogue](std::string_view name) { return catalogue.info(name).version; }};
  }
};

struct Settings {
  SolverOptions solver{};
  // Seconds for each `ask` or `ask_each`. They are set as the time limit of the games' Budget.
  std::optional<double> time_limit{};
  std::optional<std::string> store{};  // An SQLite file in which to keep answers, and resume.
  bool uses_cluster = false;           // Whether to share the work with the ranks of mpirun.
  RulesetLookup rulesets{};            // Needed with a store or a cluster.
};

// A solver with its store and cluster, for one thread at a time. It writes to no terminal: its
// warnings go to the thread's WarningScope.
class Workspace {
 public:
  explicit Workspace(GameStore& games, Settings settings = {});
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  // At a limit, it returns what is known. Throws InputError for a question that has no answer,
  // Interrupted, and Error if the store cannot be opened or a ruleset fails.
  Answer ask(const Question& question);

  // Asks `question`, whose sum is ignored, of each position, on all threads and ranks. It calls
  // `take` in order, on this thread. A position that cannot be read has an answer with only its
  // `failure` and cost, and one that reaches a limit of its own has what is known too. Anything
  // else that fails is thrown.
  void ask_each(const Question& question, const Ruleset& ruleset,
                std::span<const std::string> positions,
                const std::function<void(std::size_t index, Answer answer)>& take,
                std::optional<double> seconds_for_each = std::nullopt);

  // With `uses_cluster`, call this first. On rank 0, and outside mpirun, it returns false at once.
  // Any other rank works for rank 0 until that one's Workspace is destroyed, and then gets true.
  bool serve();

 private:
  std::unique_ptr<internal::Cluster> cluster_;
  std::unique_ptr<internal::Context> context_;
};

}  // namespace sente::query
