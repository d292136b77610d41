#include "sums/survey.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <utility>

#include "sente/internal/arithmetic.h"
#include "sente/internal/game_access.h"
#include "sente/internal/recursion.h"
#include "sente/internal/sums/step.h"

namespace sente::internal {
namespace {

// Distinct nimbers never dominate one another, so a longer list would be all of a heap's moves.
constexpr std::size_t kMaxImpartialMoves = 256;

bool no_better(Player player, Game g, Game h) { return player == Player::kLeft ? g <= h : h <= g; }

}  // namespace

Survey::Survey(const Engines& engines, Worker& worker, std::span<const Component> sum)
    : engines_(engines), worker_(worker), sum_(sum), partial_sums_{engines.games().zero()} {
  // A move in a component is as good as the same move in its twin, and the first of equal moves is
  // kept. So only the first twin's moves are listed.
  absl::flat_hash_map<std::pair<const AnyRules*, Bytes>, std::size_t> first_twins;
  for (std::size_t index = 0; index < sum.size(); ++index) {
    poll(engines.games().budget());
    const Component& component = sum[index];
    const std::size_t twin =
        component.plain
            ? index
            : first_twins.try_emplace({component.rules, component.position}, index).first->second;
    values_.push_back(twin == index ? list_moves(index) : values_[twin]);
    partial_sums_.push_back(partial_sums_.back() + values_.back());
  }
}

Game Survey::list_moves(std::size_t index) {
  const Component& component = sum_[index];
  if (component.plain) {
    const auto parts = component.plain->as_number_up_star();
    if (parts && parts->ups == 0 && parts->nimber > kMaxImpartialMoves) {
      complete_ = false;
      return *component.plain;
    }
  }
  if (component.impartial != nullptr) {
    std::vector<LocalMove> shared;
    if (!list_impartial_moves(index, shared)) complete_ = false;
    for (const Player player : kPlayers) {
      moves_[player].insert(moves_[player].end(), shared.begin(), shared.end());
    }
    return engines_.value(worker_, component);
  }
  PerPlayer<std::vector<Game>> options;
  for (const Player player : kPlayers) {
    std::vector<LocalMove> best;
    if (component.plain) {
      for (const Game option : component.plain->options(player)) {
        best.push_back({index, name_value_move(*component.plain, option), option});
      }
      std::ranges::sort(best, {}, &LocalMove::name);
    } else {
      list_partizan_moves(index, player, best);
    }
    for (LocalMove& move : best) {
      options[player].push_back(move.leaves);
      moves_[player].push_back(std::move(move));
    }
  }
  return component.plain ? *component.plain : engines_.games().game(options.left, options.right);
}

// An option that a search shows to be no better than one in hand is never evaluated. Either way the
// first of equal options is kept, so the list does not depend on the method.
void Survey::list_partizan_moves(std::size_t index, Player player,
                                 std::vector<LocalMove>& best) const {
  const Component& component = sum_[index];
  const bool searches =
      engines_.is_worth_searching(component) && !component.partizan->traits().has_intricate_values;
  for (const RankedOption& ranked : Engines::ranked_options(worker_, component, player, true)) {
    const Option& option = ranked.option;
    const auto dominates = [&](const LocalMove& kept) {
      return !engines_.wins(worker_, component, option, -kept.leaves, player);
    };
    if (searches && std::ranges::any_of(best, dominates)) continue;
    keep_undominated(player, best,
                     {index, component.rules->name_move(component.position, option, player),
                      engines_.value(worker_, component, option)});
  }
}

bool Survey::list_impartial_moves(std::size_t index, std::vector<LocalMove>& best) const {
  const Component& component = sum_[index];
  if (!component.impartial->evaluates_options(component.position)) return false;
  const auto options =
      component.rules->options(component.position, Player::kLeft, kMaxImpartialMoves);
  if (!options) return false;
  for (const Option& option : *options) {
    const Game leaves = engines_.value(worker_, component, option);
    if (std::ranges::find(best, leaves, &LocalMove::leaves) != best.end()) continue;
    best.push_back(
        {index, component.rules->name_move(component.position, option, Player::kLeft), leaves});
  }
  return true;
}

// The components that neither move touches cancel.
bool Survey::no_better(Player player, const LocalMove& a, const LocalMove& b) const {
  if (a.component == b.component) return internal::no_better(player, a.leaves, b.leaves);
  return internal::no_better(player, a.leaves + values_[b.component],
                             b.leaves + values_[a.component]);
}

void Survey::keep_undominated(Player player, std::vector<LocalMove>& kept, LocalMove move) const {
  poll(engines_.games().budget());
  if (std::ranges::any_of(kept, [&](const LocalMove& k) { return no_better(player, move, k); })) {
    return;
  }
  std::erase_if(kept, [&](const LocalMove& k) { return no_better(player, k, move); });
  kept.push_back(std::move(move));
}

Move Survey::in_whole_sum(const LocalMove& move) const {
  const std::size_t summand = sum_[move.component].summand;
  // Taking the component out again is cheap only for simple values.
  if (value().as_number_up_star() && nimber_of(move.component)) {
    return {move.name, summand, value() - values_[move.component] + move.leaves, false};
  }
  Game leaves = partial_sums_[move.component] + move.leaves;
  for (std::size_t i = move.component + 1; i < values_.size(); ++i) leaves = leaves + values_[i];
  return {move.name, summand, leaves, false};
}

std::vector<Move> Survey::best_moves(Player player) const {
  std::vector<LocalMove> kept;
  // Moves that change the sum by the same amount are equal, and only the first can be kept. Many
  // heaps have few such amounts between them, and this spares comparing each move with them all.
  absl::flat_hash_set<Game, std::hash<Game>> changes;
  for (const LocalMove& move : moves_[player]) {
    const bool is_simple = nimber_of(move.component) && move.leaves.as_number_up_star();
    if (is_simple && !changes.insert(move.leaves - values_[move.component]).second) continue;
    keep_undominated(player, kept, move);
  }
  std::vector<Move> moves;
  moves.reserve(kept.size());
  for (const LocalMove& move : kept) moves.push_back(in_whole_sum(move));
  return moves;
}

std::optional<std::uint64_t> Survey::nimber_of(std::size_t index) const {
  const auto parts = values_[index].as_number_up_star();
  if (sum_[index].partizan != nullptr || !parts || parts->ups != 0) return std::nullopt;
  return parts->nimber;
}

// The nimbers together are one nim-heap, so only moves to a lesser total need be tried.
std::optional<Move> Survey::winning_nimber_move(const std::function<bool(Game)>& wins,
                                                bool alone) const {
  GameStore& games = engines_.games();
  std::uint64_t total = 0;
  Game others = games.zero();
  for (std::size_t i = 0; i < sum_.size(); ++i) {
    total ^= nimber_of(i).value_or(0);
    others = others + (values_[i] + games.nimber(nimber_of(i).value_or(0)));
  }
  // All nimbers that are remote for the other components fare alike.
  std::uint64_t end = total;
  std::vector<std::uint64_t> targets;
  if (const auto parts = others.as_number_up_star(); alone && parts) {
    end = 0;
    targets = {0, 1, parts->nimber};
  } else if (alone) {
    const std::uint64_t bound =
        GameAccess::arithmetic(games).node(GameAccess::value(others)).star_bound;
    if (bound < UINT32_MAX) end = std::min(end, bound + 2);
  }
  for (std::uint64_t k = 0; k < end + targets.size(); ++k) {
    worker_.visit();
    const std::uint64_t target = k < end ? k : targets[k - end];
    if (target >= total || !wins(others + games.nimber(target))) continue;
    for (std::size_t i = 0; i < sum_.size(); ++i) {
      const std::uint64_t from = nimber_of(i).value_or(0);
      const std::uint64_t to = from ^ total ^ target;
      if (to >= from) continue;
      const Component& in = sum_[i];
      const Game leaves = values_[i] + games.nimber(from ^ to);
      return in_whole_sum(
          {i,
           in.plain ? name_value_move(*in.plain, leaves)
                    : in.rules->name_move(
                          in.position, in.impartial->option_with_nimber(worker_, in.position, to),
                          Player::kLeft),
           leaves});
    }
  }
  return std::nullopt;
}

Solution Survey::solution() const {
  Solution solution{value(), {}, complete_};
  for (const Player player : kPlayers) {
    const auto wins = [&](Game left) {
      return internal::no_better(player, engines_.games().zero(), left);
    };
    std::vector<Move>& moves = solution.moves[player];
    moves = best_moves(player);
    if (!complete_) {
      const auto listed =
          std::ranges::find_if(moves, [&](const Move& m) { return wins(*m.leaves); });
      const auto move = listed != moves.end() ? *listed : winning_nimber_move(wins, true);
      moves.clear();
      if (move) moves.push_back(*move);
    }
    for (Move& move : moves) move.wins = wins(*move.leaves);
    std::stable_partition(moves.begin(), moves.end(), [](const Move& move) { return move.wins; });
  }
  return solution;
}

Solution solve_sum(const Engines& engines, Worker& worker, std::span<const Component> sum) {
  return Survey(engines, worker, sum).solution();
}

}  // namespace sente::internal
