#include "sente/internal/oracle/naive_engine.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

// Large types of position are mostly zeros. A key leaves out each block of them, and has a byte
// before every block to say whether it did, so different positions have different keys.
std::pair<std::string, Bytes> naive_key(const AnyRules& rules, std::string_view position) {
  constexpr std::array<char, 64> kZeros{};
  Bytes key;
  for (std::size_t at = 0; at < position.size(); at += kZeros.size()) {
    const std::string_view block = position.substr(at, kZeros.size());
    const bool is_zeros = block == std::string_view(kZeros.data(), kZeros.size());
    key += is_zeros ? '0' : '1';
    if (!is_zeros) key += block;
  }
  return {rules.name(), std::move(key)};
}

}  // namespace

NaiveGames::Id NaiveEngine::value(const Position& position) {
  return evaluate(RulesetAccess::rules(position.ruleset()), RulesetAccess::bytes(position));
}

NaiveGames::Id NaiveEngine::value(const AnyRules& rules, const Option& summands) {
  NaiveGames::Id sum = evaluate(rules, summands.front());
  for (std::size_t i = 1; i < summands.size(); ++i) {
    sum = games_.sum(sum, evaluate(rules, summands[i]));
  }
  return sum;
}

std::vector<Option> NaiveEngine::options_of(const AnyRules& rules, const Bytes& position,
                                            Player player) {
  auto options = rules.options(position, player, options_left_);
  if (!options) throw NaiveGames::OutOfSteps();
  options_left_ -= options->size();
  return *std::move(options);
}

NaiveGames::Id NaiveEngine::evaluate(const AnyRules& rules, const Bytes& position) {
  const auto key = naive_key(rules, position);
  if (const auto known = known_.find(key); known != known_.end()) {
    return known->second;
  }
  PerPlayer<std::vector<NaiveGames::Id>> values;
  for (const Player player : kPlayers) {
    for (const Option& option : options_of(rules, position, player)) {
      values[player].push_back(recurse(budget_, [&] { return value(rules, option); }));
    }
  }
  charge_.add(128 + key.second.size());
  return known_[key] = games_.canonical(games_.form(values.left, values.right));
}

NaiveGames::Id NaiveEngine::tree(const AnyRules& rules, const Option& summands) {
  NaiveGames::Id sum = games_.form({}, {});
  for (const Bytes& summand : summands) sum = games_.formal_sum(sum, tree_of(rules, summand));
  return sum;
}

NaiveGames::Id NaiveEngine::tree_of(const AnyRules& rules, const Bytes& position) {
  const auto key = naive_key(rules, position);
  if (const auto known = trees_.find(key); known != trees_.end()) {
    return known->second;
  }
  PerPlayer<std::vector<NaiveGames::Id>> trees;
  for (const Player player : kPlayers) {
    for (const Option& option : options_of(rules, position, player)) {
      trees[player].push_back(recurse(budget_, [&] { return tree(rules, option); }));
    }
  }
  charge_.add(128 + key.second.size());
  return trees_[key] = games_.form(trees.left, trees.right);
}

bool NaiveEngine::wins_misere(std::span<const Position> sum, Player first) {
  NaiveGames::Id total = games_.form({}, {});
  for (const Position& position : sum) {
    total = games_.formal_sum(
        total, tree_of(RulesetAccess::rules(position.ruleset()), RulesetAccess::bytes(position)));
  }
  return games_.wins_misere(first, total);
}

std::optional<Player> naive_loopy_winner(Budget& budget, const Position& position, Player first) {
  const AnyRules& rules = RulesetAccess::rules(position.ruleset());
  struct State {
    std::vector<const State*> options;
    Player mover = Player::kLeft;
    std::optional<Player> winner;
  };
  Charge charge(budget);
  std::map<std::pair<Bytes, Player>, State> states;
  std::vector<decltype(states)::iterator> found{
      states.try_emplace({RulesetAccess::bytes(position), first}).first};
  for (std::size_t i = 0; i < found.size(); ++i) {
    poll(budget);
    auto& [key, state] = *found[i];
    state.mover = key.second;
    const auto options = rules.options(key.first, state.mover, SIZE_MAX);
    for (const Option& option : options.value()) {
      const auto [place, added] = states.try_emplace({option.front(), opponent(state.mover)});
      if (added) found.push_back(place);
      state.options.push_back(&place->second);
    }
    charge.add(192 + key.first.size() + 16 * state.options.size());
  }
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t i = found.size(); i-- > 0;) {
      poll(budget);
      State& state = found[i]->second;
      if (state.winner) continue;
      const auto count = [&](Player winner) {
        return std::ranges::count(state.options, std::optional(winner), &State::winner);
      };
      if (count(state.mover) > 0) state.winner = state.mover;
      if (count(opponent(state.mover)) == std::ssize(state.options)) {
        state.winner = opponent(state.mover);
      }
      changed = changed || state.winner;
    }
  }
  return found.front()->second.winner;
}

}  // namespace sente::internal
