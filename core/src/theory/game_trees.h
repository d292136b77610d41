#pragma once

#include <absl/container/node_hash_map.h>

#include <cstdint>
#include <utility>
#include <vector>

#include "sente/game.h"
#include "sente/internal/charge.h"
#include "sente/player.h"
#include "values/memo.h"

namespace sente::internal {

// Forms written out in full, and interned, so that identical forms have one id.
class GameTrees {
 public:
  using Id = std::uint32_t;

  explicit GameTrees(Budget& budget);

  Id with_options(PerPlayer<std::vector<Id>> options);
  Id canonical(Game game);
  Id sum(Id g, Id h);
  Id negative(Id g);
  Outcome misere_outcome(Id g) const { return trees_[g].misere_outcome; }

 private:
  using Sides = std::pair<std::vector<Id>, std::vector<Id>>;
  struct Tree {
    const Sides* sides;
    Outcome misere_outcome;
  };

  const std::vector<Id>& options(Id g, Player player) const {
    return player == Player::kLeft ? trees_[g].sides->first : trees_[g].sides->second;
  }

  Charge charge_;
  absl::node_hash_map<Sides, Id> ids_;
  std::vector<Tree> trees_;
  Memo<std::uint64_t, Id> canonical_;
  Memo<std::pair<Id, Id>, Id> sums_;
  Memo<Id, Id> negatives_;
};

}  // namespace sente::internal
