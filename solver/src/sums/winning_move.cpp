#include "sums/winning_move.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "sente/internal/game_access.h"
#include "sente/internal/partizan/value_moves.h"
#include "sums/survey.h"

namespace sente::internal {
namespace {

// Above this, a component's outcome costs next to nothing beside its value.
constexpr int kHardComplexity = 48;

std::optional<Move> from_values(const Engines& engines, Worker& worker,
                                std::span<const Component> sum, Player first) {
  const std::vector<Move> moves = solve_sum(engines, worker, sum).moves[first];
  if (moves.empty() || !moves.front().wins) return std::nullopt;
  return moves.front();
}

// For a sum of nimbers. It asks the hardest only for a move that cancels the others. If there is
// none, its nimber is no greater than theirs, and the questions asked so far have nearly found it.
std::optional<Move> by_nimber_search(const Engines& engines, Worker& worker,
                                     std::span<const Component> sum, const Component& hardest,
                                     Player first) {
  Game others = engines.games().zero();
  for (const Component& component : sum) {
    if (&component != &hardest) others = others + engines.value(worker, component);
  }
  const auto parts = others.as_number_up_star();
  if (parts && parts->number == 0 && parts->ups == 0) {
    const Option option =
        hardest.impartial->option_with_nimber(worker, hardest.position, parts->nimber);
    if (!option.empty()) {
      return Move{hardest.rules->name_move(hardest.position, option, first), hardest.summand, {}};
    }
    if (engines.value(worker, hardest) == others) return std::nullopt;
  }
  return from_values(engines, worker, sum, first);
}

std::optional<Move> by_search(const Engines& engines, Worker& worker, const Component& hardest,
                              std::span<const Component> others, Player first) {
  const Survey survey(engines, worker, others);
  const auto wins_leaving = [&](const Option& option, Game rest) {
    return !engines.wins(worker, hardest, option, rest, opponent(first));
  };
  const auto mean = [&](Game game) {
    return rough_mean(GameAccess::arithmetic(engines.games()), GameAccess::value(game));
  };

  struct Candidate {
    Move move;
    Option option;
    int promise;
  };
  std::vector<Candidate> candidates;
  for (RankedOption& ranked : Engines::ranked_options(worker, hardest, first, false)) {
    Move move{hardest.rules->name_move(hardest.position, ranked.option, first), hardest.summand,
              survey.value()};
    candidates.push_back({std::move(move), std::move(ranked.option), ranked.promise});
  }
  for (Move& move : survey.best_moves(first)) {
    const int gain = mean(*move.leaves) - mean(survey.value());
    candidates.push_back(
        {std::move(move), {hardest.position}, first == Player::kLeft ? gain : -gain});
  }
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::promise);
  for (const Candidate& candidate : candidates) {
    if (wins_leaving(candidate.option, *candidate.move.leaves)) return candidate.move;
  }
  if (survey.is_complete() ||
      !engines.wins(worker, hardest, {hardest.position}, survey.value(), first)) {
    return std::nullopt;
  }
  return survey.winning_nimber_move(
      [&](Game rest) { return wins_leaving({hardest.position}, rest); }, false);
}

// Whoever wins each of several games moving second wins their sum so, by always answering in the
// same game. Gives nothing if the outcomes of the groups leave the sum open.
std::optional<std::optional<Move>> from_outcomes(const Engines& engines, Worker& worker,
                                                 const std::vector<std::vector<Component>>& groups,
                                                 Player first) {
  std::vector<std::optional<Move>> moves;
  moves.reserve(groups.size());
  for (const auto& group : groups)
    moves.push_back(find_winning_move(engines, worker, group, first));
  std::optional<Move> any;
  for (const auto& move : moves) any = any ? any : move;
  if (!any) return any;
  // The first move must go to the one group, if any, that cannot wait.
  bool spent = false;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (!find_winning_move(engines, worker, groups[i], opponent(first))) continue;
    if (spent || !moves[i]) return std::nullopt;
    spent = true;
    any = moves[i];
  }
  return any;
}

}  // namespace

std::optional<Move> find_winning_move(const Engines& engines, Worker& worker,
                                      std::span<const Component> sum, Player first) {
  std::vector<Component> others(sum.begin(), sum.end());
  const auto hardest_place = std::ranges::max_element(others, {}, [&](const Component& component) {
    return std::pair(engines.is_worth_searching(component), component.complexity);
  });
  if (sum.empty() || hardest_place->complexity == 0)
    return from_values(engines, worker, sum, first);
  if (hardest_place->impartial != nullptr) {
    return by_nimber_search(engines, worker, others, *hardest_place, first);
  }
  if (!engines.is_worth_searching(*hardest_place)) return from_values(engines, worker, sum, first);
  const Component hardest = *hardest_place;
  others.erase(hardest_place);

  std::vector<std::vector<Component>> groups{{hardest}};
  for (const Component& component : others) {
    if (component.complexity > kHardComplexity) {
      groups.push_back({component});
    } else {
      groups.front().push_back(component);
    }
  }
  if (groups.size() > 1) {
    if (auto settled = from_outcomes(engines, worker, groups, first)) return *settled;
  }
  return by_search(engines, worker, hardest, others, first);
}

}  // namespace sente::internal
