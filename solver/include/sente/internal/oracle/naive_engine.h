// Values and winners from a ruleset's options alone. It uses no hook and none of the fast engines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "sente/internal/charge.h"
#include "sente/internal/oracle/naive_games.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/ruleset.h"

namespace sente::internal {

class NaiveEngine {
 public:
  // Past about `max_steps` in all, it throws NaiveGames::OutOfSteps.
  explicit NaiveEngine(Budget& budget, std::size_t max_steps = SIZE_MAX)
      : budget_(budget), charge_(budget), games_(budget, max_steps), options_left_(max_steps) {}

  NaiveGames& games() { return games_; }

  // The canonical form.
  NaiveGames::Id value(const Position& position);
  NaiveGames::Id value(const AnyRules& rules, const Option& summands);
  // The game tree, unsimplified.
  NaiveGames::Id tree(const AnyRules& rules, const Option& summands);
  bool wins_misere(std::span<const Position> sum, Player first);

 private:
  NaiveGames::Id tree_of(const AnyRules& rules, const Bytes& position);
  std::vector<Option> options_of(const AnyRules& rules, const Bytes& position, Player player);
  NaiveGames::Id evaluate(const AnyRules& rules, const Bytes& position);

  Budget& budget_;
  Charge charge_;
  NaiveGames games_;
  std::size_t options_left_;
  std::map<std::pair<std::string, Bytes>, NaiveGames::Id> known_;
  std::map<std::pair<std::string, Bytes>, NaiveGames::Id> trees_;
};

// Nothing for a draw.
std::optional<Player> naive_loopy_winner(Budget& budget, const Position& position, Player first);

}  // namespace sente::internal
