#include "theory/game_trees.h"

#include <algorithm>

namespace sente::internal {

GameTrees::GameTrees(Budget& budget)
    : charge_(budget), canonical_(budget), sums_(budget), negatives_(budget) {}

GameTrees::Id GameTrees::with_options(PerPlayer<std::vector<Id>> options) {
  PerPlayer<bool> wins;
  for (const Player player : kPlayers) {
    std::vector<Id>& side = options[player];
    std::ranges::sort(side);
    side.erase(std::unique(side.begin(), side.end()), side.end());
    const Outcome own = player == Player::kLeft ? Outcome::kLeft : Outcome::kRight;
    wins[player] =
        side.empty() || std::ranges::any_of(side, [&](Id option) {
          return misere_outcome(option) == own || misere_outcome(option) == Outcome::kPrevious;
        });
  }
  Sides sides{std::move(options.left), std::move(options.right)};
  if (const auto known = ids_.find(sides); known != ids_.end()) return known->second;
  charge_.add(3 * sizeof(Sides) + (sides.first.capacity() + sides.second.capacity()) * sizeof(Id));
  const auto added = ids_.emplace(std::move(sides), static_cast<Id>(trees_.size())).first;
  trees_.push_back({&added->first, outcome_of(wins.left, wins.right)});
  return added->second;
}

GameTrees::Id GameTrees::canonical(Game game) {
  return canonical_.get(word_of(game), [&] {
    PerPlayer<std::vector<Id>> sides;
    for (const Player player : kPlayers) {
      for (const Game option : game.options(player)) sides[player].push_back(canonical(option));
    }
    return with_options(std::move(sides));
  });
}

GameTrees::Id GameTrees::sum(Id g, Id h) {
  return sums_.get({std::min(g, h), std::max(g, h)}, [&] {
    PerPlayer<std::vector<Id>> sides;
    for (const Player player : kPlayers) {
      for (const Id option : options(g, player)) sides[player].push_back(sum(option, h));
      for (const Id option : options(h, player)) sides[player].push_back(sum(g, option));
    }
    return with_options(std::move(sides));
  });
}

GameTrees::Id GameTrees::negative(Id g) {
  return negatives_.get(g, [&] {
    PerPlayer<std::vector<Id>> sides;
    for (const Player player : kPlayers) {
      for (const Id option : options(g, player))
        sides[opponent(player)].push_back(negative(option));
    }
    return with_options(std::move(sides));
  });
}

}  // namespace sente::internal
