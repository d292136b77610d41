#include "facade/plain_play.h"

#include <algorithm>
#include <vector>

#include "facade/loopy_sum.h"
#include "facade/solver_core.h"
#include "loopy/value_position.h"
#include "sente/error.h"
#include "sente/internal/recursion.h"
#include "sente/internal/sums/step.h"
#include "tables/word_lists.h"

namespace sente {
namespace internal {
namespace {

struct Term {
  Position position;
  bool negated = false;
  bool is_trap = false;  // Left loses if play stays for ever among such terms.
};

// Every state of a sum of terms: a node in each, and then who is to move.
class PlainPlay {
 public:
  PlainPlay(SolverCore& core, std::span<const Term> terms, Player first)
      : budget_(core.games.budget()), states_(budget_), ends_(budget_), moves_(budget_) {
    std::vector<Position> positions;
    for (const Term& term : terms) positions.push_back(term.position);
    PositionGraph graph(positions, budget_, core.other_nodes);
    std::vector<std::uint32_t> state;
    state.reserve(positions.size() + 1);
    for (const Position& position : positions) state.push_back(graph.find(position));
    state.push_back(first == Player::kLeft ? 0 : 1);
    states_.add(state);
    ends_.push_back(0);
    for (WordLists::Id id = 0; id < states_.size(); ++id) {
      poll(budget_);
      for (std::size_t i = 0; i < terms.size(); ++i) {
        state.assign(states_[id].begin(), states_[id].end());
        const Player mover = kPlayers.at(state.back() ^ (terms[i].negated ? 1 : 0));
        state.back() ^= 1;
        for (const std::uint32_t to : graph.lists().moves(state[i], mover)) {
          state[i] = to;
          moves_.push_back({states_.add(state).first, terms[i].is_trap});
        }
      }
      ends_.push_back(moves_.size());
    }
  }

  // The safe states are the most from which Left can force a win, or a move outside the traps that
  // leads to a safe state again.
  bool left_survives() const {
    Charge charge(budget_);
    charge.add(states_.size());
    std::vector<bool> safe(states_.size(), true);
    for (bool changed = true; changed && safe[0];) {
      std::vector<bool> good(states_.size());
      while (sweep(safe, good)) {
      }
      changed = good != safe;
      safe = std::move(good);
    }
    return safe[0];
  }

 private:
  struct Edge {
    WordLists::Id to;
    bool is_in_trap;
  };

  bool sweep(std::vector<bool>& safe, std::vector<bool>& good) const {
    bool changed = false;
    for (auto id = static_cast<WordLists::Id>(states_.size()); id-- > 0;) {
      poll(budget_);
      if (good[id] || !safe[id]) continue;
      const auto edges = moves_.span().subspan(ends_[id], ends_[id + 1] - ends_[id]);
      const auto serves = [&](const Edge& edge) -> bool {
        return (edge.is_in_trap ? good : safe)[edge.to];
      };
      good[id] = states_[id].back() == 0 ? std::ranges::any_of(edges, serves)
                                         : std::ranges::all_of(edges, serves);
      changed = changed || good[id];
    }
    return changed;
  }

  Budget& budget_;
  WordLists states_;
  GrowingArray<std::size_t> ends_;
  GrowingArray<Edge> moves_;
};

// The summands that are not loopy are played as their value.
std::vector<Term> terms_of(Solver& solver, const SplitSum& parts, bool negated, bool is_trap) {
  std::vector<Term> terms;
  for (const Position& position : parts.loopy) terms.push_back({position, negated, is_trap});
  if (!parts.rest.empty())
    terms.push_back({position_of(LoopyGame(solver.value(parts.rest))), negated, is_trap});
  return terms;
}

std::optional<Player> plain_winner(Solver& solver, std::span<const Summand> sum, Player first) {
  for (const Player player : kPlayers) {
    const bool negated = player == Player::kRight;
    const std::vector<Term> terms = terms_of(solver, SplitSum(sum), negated, false);
    if (!PlainPlay(solver.core(), terms, negated ? opponent(first) : first).left_survives())
      return opponent(player);
  }
  return std::nullopt;
}

// Whether the stopper is that side of the sum.
bool is_side(Solver& solver, const SplitSum& parts, const LoopyGame& side, Player favoured) {
  return std::ranges::all_of(std::array{false, true}, [&](bool negated) {
    // Endless play in the sum counts against Left in an onside's negative, and in an offside.
    std::vector<Term> terms =
        terms_of(solver, parts, negated, negated == (favoured == Player::kLeft));
    terms.push_back({position_of(side), !negated});
    return PlainPlay(solver.core(), terms, Player::kRight).left_survives();
  });
}

Verification with_rest(Solver& solver, const SplitSum& parts, bool agrees,
                       const std::string& method) {
  if (parts.rest.empty() || !agrees) return {agrees, method, "passes"};
  const Verification rest = solver.verify(parts.rest, solver.value(parts.rest));
  return {rest.agrees, method + "; for the rest, " + rest.method,
          rest.is_independent() ? "passes" : rest.route};
}

}  // namespace

Verification verify_loopy_start(Solver& solver, std::span<const Summand> sum, Player first,
                                const Start& start) {
  return guarded(solver.core().games.budget(), sum, [&] {
    const std::optional<Player> winner = plain_winner(solver, sum, first);
    bool agrees = start.wins == (winner == first) && start.draws == !winner &&
                  start.move.has_value() == (winner != opponent(first));
    if (agrees && start.move) {
      agrees = std::ranges::any_of(every_step(sum, first), [&](const Step& step) {
        return step.move.name == start.move->name && step.move.component == start.move->component &&
               plain_winner(solver, step.leaves, opponent(first)) == winner;
      });
    }
    return with_rest(solver, SplitSum(sum), agrees,
                     "the whole sum was played out, without loopy values");
  });
}

}  // namespace internal

Verification verify_loopy_value(Solver& solver, std::span<const Summand> sum,
                                const LoopyGame& value) {
  if (!value.has_stopper_sides()) {
    throw InputError("a side of this value is no stopper, so only its outcome can be checked");
  }
  return internal::guarded(solver.core().games.budget(), sum, [&] {
    const internal::SplitSum parts(sum);
    const bool agrees = internal::is_side(solver, parts, value.onside(), Player::kLeft) &&
                        internal::is_side(solver, parts, value.offside(), Player::kRight);
    return internal::with_rest(solver, parts, agrees,
                               "its differences with the onside and the offside were played out");
  });
}

}  // namespace sente
