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
// A position with few moves is evaluated, but if that takes more nodes than this, it is searched.
constexpr std::uint64_t kNodesForValues = 400'000;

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

// The components in `searched` are of one ruleset, and the others are evaluated.
std::optional<Move> by_search(const Engines& engines, Worker& worker,
                              std::span<const Component> searched,
                              std::span<const Component> others, Player first) {
  const Survey survey(engines, worker, others);
  const Component& any = searched.front();
  SearchedSum whole{{}, GameAccess::value(survey.value())};
  for (const Component& component : searched) whole.positions.push_back(component.position);
  const auto mean = [&](Value value) {
    return rough_mean(GameAccess::arithmetic(engines.games()), value);
  };

  std::vector<std::pair<Move, SearchedSum>> candidates;
  for (std::size_t i = 0; i < searched.size(); ++i) {
    const Component& moved = searched[i];
    for (const RankedOption& ranked : Engines::ranked_options(worker, moved, first, false)) {
      SearchedSum leaves{whole.positions, whole.rest, ranked.promise};
      leaves.positions.erase(leaves.positions.begin() + static_cast<std::ptrdiff_t>(i));
      leaves.positions.insert(leaves.positions.end(), ranked.option.begin(), ranked.option.end());
      candidates.emplace_back(
          Move{moved.rules->name_move(moved.position, ranked.option, first), moved.summand, {}},
          std::move(leaves));
    }
  }
  for (const Move& move : survey.best_moves(first)) {
    const Value rest = GameAccess::value(*move.leaves);
    const int gain = mean(rest) - mean(whole.rest);
    candidates.emplace_back(
        move, SearchedSum{whole.positions, rest, first == Player::kLeft ? gain : -gain});
  }
  std::ranges::stable_sort(candidates, std::greater(),
                           [](const auto& candidate) { return candidate.second.promise; });
  std::vector<SearchedSum> options;
  options.reserve(candidates.size());
  for (auto& [move, leaves] : candidates) options.push_back(std::move(leaves));
  if (const auto index = any.partizan->find_winning(worker, whole, first, options))
    return candidates[*index].first;
  if (survey.is_complete() || !engines.wins(worker, any, whole.positions, survey.value(), first)) {
    return std::nullopt;
  }
  return survey.winning_nimber_move(
      [&](Game rest) { return !engines.wins(worker, any, whole.positions, rest, opponent(first)); },
      false);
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
  const Component hardest = *hardest_place;
  const AnyPartizanEngine::Traits traits = hardest.partizan->traits();
  const bool looks_small = !engines.is_worth_searching(hardest);
  if (looks_small) {
    const auto by_values = [&] { return from_values(engines, worker, sum, first); };
    if (!traits.guesses_complexity || !engines.settings().lazy) return by_values();
    if (auto move = worker.within(kNodesForValues, by_values)) return *std::move(move);
  }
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
  std::vector<Component> searched{hardest};
  std::erase_if(others, [&](const Component& other) {
    const bool joins = traits.keeps_apart && other.partizan == hardest.partizan &&
                       (looks_small || engines.is_worth_searching(other));
    if (joins) searched.push_back(other);
    return joins;
  });
  return by_search(engines, worker, searched, others, first);
}

}  // namespace sente::internal
