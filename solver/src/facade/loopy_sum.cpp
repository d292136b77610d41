#include "facade/loopy_sum.h"

#include <algorithm>
#include <map>

#include "facade/solver_core.h"
#include "loopy/retrograde.h"
#include "loopy/smith.h"
#include "parallel/helper_tasks.h"
#include "sente/error.h"
#include "sente/infinitesimals.h"
#include "sente/internal/recursion.h"

namespace sente {
namespace internal {
namespace {

GraphValues evaluate(SolverCore& core, const MoveLists& graph) {
  constexpr std::uint32_t kWorthThreads = 2000;
  if (core.crew.size() == 1 || graph.size() < kWorthThreads) return {core.games, graph};
  HelperTasks helpers(core.crew.size());
  return {core.games, graph, {helpers.threads(), [&](const auto& work) {
                                helpers.for_each(helpers.threads(), work);
                              }}};
}

LoopyMove judged(std::string name, std::size_t component, const LoopyGame& leaves, Player player) {
  const std::optional<Player> winner = leaves.winner(opponent(player));
  return {std::move(name), component, leaves, winner == player, !winner};
}

}  // namespace

SplitSum::SplitSum(std::span<const Summand> sum) {
  for (std::size_t i = 0; i < sum.size(); ++i) {
    if (is_loopy(sum.subspan(i, 1))) {
      loopy.push_back(std::get<Position>(sum[i]));
      loopy_places.push_back(i);
    } else {
      rest.push_back(sum[i]);
      rest_places.push_back(i);
    }
  }
}

LoopySum::LoopySum(Solver& solver, std::span<const Summand> sum)
    : solver_(solver),
      games_(solver.core().games),
      parts_(sum),
      graph_(parts_.loopy, games_.budget(), solver.core().other_nodes),
      values_(evaluate(solver.core(), graph_.lists())) {
  for (const Position& position : parts_.loopy) starts_.push_back(graph_.find(position));
}

LoopyGame LoopySum::value_of(const Nodes& nodes, Game rest) const {
  LoopyGame total(rest);
  for (const Id node : nodes) total = total + values_[node];
  return total;
}

const Solution& LoopySum::rest() {
  if (!rest_)
    rest_ = parts_.rest.empty() ? Solution{games_.zero(), {}} : solver_.solve(parts_.rest);
  return *rest_;
}

LoopyGame LoopySum::value() {
  return value_of(starts_, parts_.rest.empty() ? games_.zero() : solver_.value(parts_.rest));
}

LoopyGame LoopySum::value_after(std::size_t place, Player player,
                                std::span<const Summand> becomes) {
  Nodes nodes = starts_;
  std::vector<Summand> plain;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    if (parts_.loopy_places[i] != place) continue;
    nodes[i] = graph_.find_option(starts_[i], player, std::get<Position>(becomes.front()));
  }
  for (std::size_t i = 0; i < parts_.rest.size(); ++i) {
    const auto parts =
        parts_.rest_places[i] == place ? becomes : std::span<const Summand>(&parts_.rest[i], 1);
    plain.insert(plain.end(), parts.begin(), parts.end());
  }
  return value_of(nodes, plain.empty() ? games_.zero() : solver_.value(plain));
}

// A move in the rest that is not among its best is no better in the whole sum.
std::vector<LoopySum::Choice> LoopySum::choices(Player player) {
  std::vector<Choice> all;
  for (std::size_t i = 0; i < starts_.size(); ++i) {
    Nodes others = starts_;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    const LoopyGame beside = value_of(others, rest().value);
    for (const Position::Option& option : parts_.loopy[i].options(player)) {
      const Id to = graph_.find_option(starts_[i], player, option.leaves.front());
      Choice& choice = all.emplace_back(
          Choice{judged(option.move, parts_.loopy_places[i], beside + values_[to], player), {}});
      if (values_.component(to) == values_.component(starts_[i]))
        choice.stays_at.emplace(starts_)[i] = to;
    }
  }
  for (const Move& move : rest().moves[player]) {
    all.push_back({judged(move.name, parts_.rest_places[move.component],
                          value_of(starts_, move.leaves.value()), player),
                   {}});
  }
  std::stable_partition(all.begin(), all.end(),
                        [](const Choice& choice) { return !choice.stays_at; });
  return all;
}

LoopySolution LoopySum::solve() {
  LoopySolution solution{value_of(starts_, rest().value)};
  solution.lists_all_best_moves = rest().lists_all_best_moves;
  for (const Player player : kPlayers) {
    const auto no_better = [&](const LoopyMove& a, const LoopyMove& b) {
      return player == Player::kLeft ? a.leaves <= b.leaves : b.leaves <= a.leaves;
    };
    std::vector<LoopyMove>& best = solution.moves[player];
    for (const Choice& choice : choices(player)) {
      if (std::ranges::any_of(best,
                              [&](const LoopyMove& kept) { return no_better(choice.move, kept); }))
        continue;
      std::erase_if(best, [&](const LoopyMove& kept) { return no_better(kept, choice.move); });
      best.push_back(choice.move);
    }
    std::ranges::stable_sort(
        best, {}, [](const LoopyMove& move) { return std::pair(!move.wins, !move.draws); });
  }
  if (is_nimber(rest().value)) {
    const GeneralisedNimber of_rest{
        rest().value.as_number_up_star().value_or(NumberUpStar()).nimber};
    const auto of_loopy = generalised_nimber(graph_.lists(), starts_, games_.budget());
    if (of_loopy) solution.nimber = *of_loopy + of_rest;
  }
  return solution;
}

bool LoopySum::can_win_for_good(const Nodes& nodes, Player player) {
  const auto wins = [&](const Nodes& after, Game beside) {
    return value_of(after, beside).winner(opponent(player)) == player;
  };
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    Nodes after = nodes;
    for (const Id to : graph_.lists().moves(nodes[i], player)) {
      after[i] = to;
      if (values_.component(to) != values_.component(nodes[i]) && wins(after, rest().value))
        return true;
    }
  }
  return std::ranges::any_of(rest().moves[player],
                             [&](const Move& move) { return wins(nodes, move.leaves.value()); });
}

// Only finitely many moves can never be undone. So it is enough to reach one that wins, or to leave
// the opponent no other kind, as soon as possible. Retrograde analysis finds how.
const LoopySum::Choice& LoopySum::soonest_win(std::span<const Choice> wins, Player player) {
  struct State {
    Nodes nodes;
    Player mover;
    std::size_t needs = 0;  // How many more of its options must be reached.
    std::vector<std::size_t> sources{};
  };
  Charge charge(games_.budget());
  std::vector<State> states;
  std::map<std::pair<Nodes, Player>, std::size_t> indices;
  const auto find = [&](const Nodes& nodes, Player mover) {
    const auto [place, added] = indices.try_emplace({nodes, mover}, states.size());
    charge.add(added ? 4 * sizeof(State) + 2 * nodes.size() * sizeof(Id) : 2 * sizeof(std::size_t));
    if (added) states.push_back({nodes, mover});
    return place->second;
  };
  std::vector<std::size_t> firsts;
  for (const Choice& choice : wins)
    firsts.push_back(find(choice.stays_at.value(), opponent(player)));
  std::vector<std::size_t> reached;
  for (std::size_t at = 0; at < states.size(); ++at) {
    games_.budget().check();
    const Nodes nodes = states[at].nodes;
    const Player mover = states[at].mover;
    if (mover == player && can_win_for_good(nodes, player)) {
      reached.push_back(at);
      continue;
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      Nodes after = nodes;
      for (const Id to : graph_.lists().moves(nodes[i], mover)) {
        after[i] = to;
        if (values_.component(to) != values_.component(nodes[i])) continue;
        if (mover == player && value_of(after, rest().value).winner(opponent(player)) != player)
          continue;
        const std::size_t next = find(after, opponent(mover));
        states[next].sources.push_back(at);
        states[at].needs = mover == player ? 1 : states[at].needs + 1;
      }
    }
    if (states[at].needs == 0 && mover != player) reached.push_back(at);
  }
  for (std::size_t k = 0; k < reached.size(); ++k) {
    if (const auto first = std::ranges::find(firsts, reached[k]); first != firsts.end())
      return wins[first - firsts.begin()];
    for (const std::size_t from : states[reached[k]].sources) {
      if (states[from].needs != 0 && --states[from].needs == 0) reached.push_back(from);
    }
  }
  throw LimitError(LimitError::Kind::kSize,
                   "a summand has too many moves to list beside a loopy position");
}

Start LoopySum::start(Player first) {
  const std::optional<Player> winner = value_of(starts_, rest().value).winner(first);
  if (winner == opponent(first)) return {};
  std::vector<Choice> good = choices(first);
  std::erase_if(
      good, [&](const Choice& choice) { return winner ? !choice.move.wins : !choice.move.draws; });
  if (good.empty())
    throw LimitError(LimitError::Kind::kSize,
                     "a summand has too many moves to list beside a loopy position");
  const LoopyMove& move = winner && good[0].stays_at ? soonest_win(good, first).move : good[0].move;
  return {move.wins, Move{move.name, move.component, std::nullopt, move.wins}, move.draws};
}

Start loopy_start(Solver& solver, std::span<const Summand> sum, Player first) {
  SolverCore& core = solver.core();
  return guarded(core.games.budget(), sum, [&] {
    if (sum.size() > 1) return LoopySum(solver, sum).start(first);
    return retrograde_start(std::get<Position>(sum[0]), first, core.games.budget(),
                            core.other_nodes);
  });
}

}  // namespace internal

bool is_loopy(std::span<const Summand> sum) {
  return std::ranges::any_of(sum, [](const Summand& summand) {
    const Position* position = std::get_if<Position>(&summand);
    return position != nullptr && position->ruleset().is_loopy();
  });
}

LoopyGame loopy_value(Solver& solver, std::span<const Summand> sum) {
  return internal::guarded(solver.core().games.budget(), sum,
                           [&] { return internal::LoopySum(solver, sum).value(); });
}

LoopySolution solve_loopy(Solver& solver, std::span<const Summand> sum) {
  return internal::guarded(solver.core().games.budget(), sum,
                           [&] { return internal::LoopySum(solver, sum).solve(); });
}

}  // namespace sente
