// The order of loopy games, found by playing their difference.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "loopy/pool.h"

namespace sente::internal::loopy {

// For one thread, and of no use after it has thrown.
class Comparer {
 public:
  explicit Comparer(Pool& pool) : pool_(pool) {}

  // Whether Left can avoid losing H - G if `first` starts. For stoppers, and Right, that is G <= H.
  bool survives(const Node* g, const Node* h, Player first) {
    return first == Player::kRight ? at_most(g, h) : has_answer(g, h);
  }
  // Whether `player` likes the stopper G no better than the stopper H.
  bool no_better(Player player, const Node* g, const Node* h) {
    return player == Player::kLeft ? at_most(g, h) : at_most(h, g);
  }
  // G <= H, where `favoured` wins endless play in both.
  bool side_at_most(const Node* g, const Node* h, Player favoured);

  // To be called before drafts are destroyed, or changed in value.
  void forget_drafts();

 private:
  using Pair = std::pair<const Node*, const Node*>;
  // An answer, or else the pair's place in `assumed_`.
  static constexpr std::uint32_t kYes = UINT32_MAX;
  static constexpr std::uint32_t kNo = UINT32_MAX - 1;
  struct Table {
    absl::flat_hash_map<Pair, std::uint32_t> answers;
    std::optional<Charge> charge;
    std::size_t charged = 0;
  };

  bool at_most(const Node* g, const Node* h);
  bool has_answer(const Node* g, const Node* h);
  bool search(Pair pair);
  Table& table_of(Pair pair) {
    return pair.first->is_draft() || pair.second->is_draft() ? of_drafts_ : of_pool_;
  }

  Pool& pool_;
  Table of_pool_;
  Table of_drafts_;
  std::vector<Pair> assumed_;
  std::uint32_t oldest_used_ = kYes;
};

}  // namespace sente::internal::loopy
