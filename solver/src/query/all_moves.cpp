#include "query/all_moves.h"

#include <set>

#include "facade/loopy_sum.h"
#include "facade/solver_core.h"
#include "sente/internal/query/ask.h"
#include "sente/internal/sums/step.h"
#include "sente/order.h"

namespace sente::internal {
namespace {

using query::Continuation;

void check_move_count(std::uint64_t count) {
  if (count <= Position::kMaxOptions) return;
  throw LimitError(LimitError::Kind::kSize, "the position has more than " +
                                                std::to_string(Position::kMaxOptions) +
                                                " moves, which is too many to list");
}

void list_value_moves(Game value, std::size_t summand, Player player,
                      std::vector<Continuation>& moves) {
  if (const auto parts = value.as_number_up_star(); parts && parts->ups == 0) {
    check_move_count(parts->nimber);
  }
  std::size_t index = 0;
  for (const Game option : distinct(value.options(player))) {
    moves.push_back({{name_value_move(value, option), summand, {}}, index++, {option}});
  }
}

void list_position_moves(const Position& position, std::size_t summand, Player player,
                         std::vector<Continuation>& moves) {
  const std::vector<Position::Option> options = position.options(player);
  std::set<std::pair<std::string, Option>> seen;
  for (std::size_t index = 0; index < options.size(); ++index) {
    const std::vector<Position>& parts = options[index].leaves;
    Option bytes;
    for (const Position& part : parts) bytes.push_back(RulesetAccess::bytes(part));
    if (!seen.emplace(options[index].move, std::move(bytes)).second) continue;
    moves.push_back({{options[index].move, summand, {}}, index, {parts.begin(), parts.end()}});
  }
}

// Finds the result of one move after another, in the cheapest way that the goal allows.
class MoveJudge {
 public:
  MoveJudge(Solver& solver, const query::Question& question, const query::Answer& answer)
      : solver_(solver), question_(question), answer_(answer) {}

  void judge(Continuation& next, Player player) {
    const std::optional<Start>& start = answer_.starts[player];
    const bool wants_value = question_.goal >= query::Goal::kValue;
    if (!wants_value && start && !start->wins && !start->draws) return;  // All moves lose.
    if (is_loopy_ && (wants_value || question_.sum.size() > 1)) {
      const LoopyGame leaves = loopy_value_after(next, player);
      const std::optional<Player> winner = leaves.winner(opponent(player));
      next.move.wins = winner == player;
      next.draws = !winner;
      if (wants_value) next.loopy_leaves = leaves;
    } else if (wants_value) {
      const Game leaves = others(next.move.component) + solver_.value(next.becomes);
      const Game zero = leaves.store().zero();
      next.move.wins = player == Player::kLeft ? leaves >= zero : leaves <= zero;
      next.move.leaves = leaves;
    } else {
      const Start reply = solver_.start(sum_after(next), opponent(player), question_.convention);
      next.move.wins = !reply.wins && !reply.draws;
      next.draws = reply.draws;
    }
  }

 private:
  std::vector<Summand> sum_after(const Continuation& next) const {
    std::vector<Summand> sum = question_.sum;
    const auto place = sum.erase(sum.begin() + static_cast<std::ptrdiff_t>(next.move.component));
    sum.insert(place, next.becomes.begin(), next.becomes.end());
    return sum;
  }

  LoopyGame loopy_value_after(const Continuation& next, Player player) {
    return guarded(solver_.core().games.budget(), question_.sum, [&] {
      if (!loopy_) loopy_.emplace(solver_, question_.sum);
      return loopy_->value_after(next.move.component, player, next.becomes);
    });
  }

  // The value of all the summands but one. Adding up is far cheaper than taking that one away.
  Game others(std::size_t summand) {
    const std::span sum(question_.sum);
    const Game zero = solver_.core().games.zero();
    if (sum.size() == 1) return zero;
    if (others_.empty()) {
      std::vector<Game> values;
      for (const Summand& each : sum) values.push_back(solver_.value({&each, 1}));
      others_.assign(sum.size(), zero);
      for (std::size_t i = 1; i < sum.size(); ++i) others_[i] = others_[i - 1] + values[i - 1];
      Game later = zero;
      for (std::size_t i = sum.size() - 1; i-- > 0;) {
        later = later + values[i + 1];
        others_[i] = others_[i] + later;
      }
    }
    return others_[summand];
  }

  Solver& solver_;
  const query::Question& question_;
  const query::Answer& answer_;
  const bool is_loopy_ = is_loopy(question_.sum);
  std::optional<LoopySum> loopy_;
  std::vector<Game> others_;
};

}  // namespace

std::vector<Continuation> list_moves(std::span<const Summand> sum, Player player) {
  std::vector<Continuation> moves;
  for (std::size_t summand = 0; summand < sum.size(); ++summand) {
    if (const Game* value = std::get_if<Game>(&sum[summand])) {
      list_value_moves(*value, summand, player, moves);
    } else {
      list_position_moves(std::get<Position>(sum[summand]), summand, player, moves);
    }
    check_move_count(moves.size());
  }
  return moves;
}

void add_all_moves(Solver& solver, const query::Question& question, query::Answer& answer) {
  if (!question.all_moves) return;
  answer.complete = false;
  MoveJudge judge(solver, question, answer);
  for (const Player player : starters(question)) {
    std::vector<Continuation> moves = list_moves(question.sum, player);
    for (Continuation& next : moves) {
      solver.core().games.budget().check();
      judge.judge(next, player);
    }
    answer.all_moves[player] = std::move(moves);
  }
  answer.complete = true;
}

}  // namespace sente::internal
