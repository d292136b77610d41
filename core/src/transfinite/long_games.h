// Canonical forms of finite game trees whose leaves are surreal numbers.
#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "sente/internal/charge.h"
#include "sente/surreal.h"
#include "values/memo.h"

namespace sente::internal {

// The numbers below `at`, with `at` itself if closed.
struct LongCut {
  Surreal at;
  bool closed = false;

  friend std::strong_ordering operator<=>(const LongCut&, const LongCut&) = default;
};

struct LongNode {
  using Ids = std::vector<std::uint32_t>;

  bool is_number() const { return options.left.empty(); }

  PerPlayer<Ids> options;  // A game that is no number has some on each side.
  // The numbers x for which Left wins G - x if that player starts.
  PerPlayer<LongCut> cuts;
  std::optional<Game> as_short;
  std::uint32_t height = 0;
};

// A tree, each node after its options and the root last, plus the nimber of a limit ordinal.
struct LongValue {
  explicit LongValue(GameStore& games) : store(games), charge(games.budget()) {}

  GameStore& store;
  Charge charge;
  std::vector<LongNode> nodes;
  Surreal limit;
};

// The nodes that one computation needs. Equal games have one id.
class LongGames {
 public:
  using Id = std::uint32_t;
  using Ids = LongNode::Ids;

  explicit LongGames(GameStore& store);

  const LongNode& operator[](Id g) const { return nodes_[g]; }
  GameStore& store() const { return store_; }

  Id number(const Surreal& x);
  Id of(Game game);
  // Without its infinite nimber.
  Id of(const LongValue& value);
  std::shared_ptr<const LongValue> keep(Id g, const Surreal& limit = {});

  Id game(PerPlayer<Ids> options);
  Id sum(Id g, Id h);
  Id negative(Id g);
  bool at_most(Id g, Id h);

 private:
  bool no_better(Player player, Id g, Id h) {
    return player == Player::kLeft ? at_most(g, h) : at_most(h, g);
  }
  void keep_best(Ids& kept, Id option, Player player);
  std::optional<LongCut> best_cut(const Ids& options, Player player) const;
  Id add(LongNode node);
  Id intern(PerPlayer<Ids> options);

  GameStore& store_;
  Charge charge_;
  std::deque<LongNode> nodes_;
  std::map<Surreal, Id> numbers_;
  std::map<std::pair<Ids, Ids>, Id> by_options_;
  Memo<std::uint64_t, Id> short_games_;
  Memo<std::pair<Id, Id>, Id> sums_;
  Memo<Id, Id> negatives_;
  Memo<std::pair<Id, Id>, bool> comparisons_;
};

}  // namespace sente::internal
