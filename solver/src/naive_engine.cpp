#include "sente/internal/naive_engine.h"

#include <vector>

#include "sente/internal/recursion.h"

namespace sente::internal {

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

NaiveGames::Id NaiveEngine::evaluate(const AnyRules& rules, const Bytes& position) {
  if (const auto known = known_.find({rules.name(), position}); known != known_.end()) {
    return known->second;
  }
  PerPlayer<std::vector<NaiveGames::Id>> values;
  for (const Player player : kPlayers) {
    const auto options = rules.options(position, player, options_left_);
    if (!options) throw NaiveGames::OutOfSteps();
    options_left_ -= options->size();
    for (const Option& option : *options) {
      values[player].push_back(recurse(budget_, [&] { return value(rules, option); }));
    }
  }
  charge_.add(128 + position.size());
  return known_[{rules.name(), position}] =
             games_.canonical(games_.form(values.left, values.right));
}

}  // namespace sente::internal
