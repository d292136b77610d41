#pragma once

#include <absl/container/flat_hash_map.h>

#include <vector>

#include "loopy/comparer.h"
#include "loopy/components.h"

namespace sente::internal::loopy {

// Finds the sides of games. In each function, `favoured` wins endless play. For one thread, and of
// no use after it has thrown.
class Simplifier {
 public:
  explicit Simplifier(Pool& pool) : pool_(pool), comparer_(pool), charge_(pool.budget()) {}

  Comparer& comparer() { return comparer_; }

  // Gives each draft its side as its value. Returns whether they were stoppers as they stood, so
  // that the other side is the same. It is quickest for a strongly connected group.
  bool settle(Group group, Player favoured);

  // That side of the game which is played on the graph of G.
  const Node* settle_copy(const Node* g, Player favoured);
  const Node* sum(const Node* g, const Node* h, Player favoured);
  // The side of -G that favours the other player.
  const Node* negative(const Node* g, Player favoured);

 private:
  void settle_parts(Group group, Player favoured);
  void unravel(std::vector<Node*> group, Player favoured);
  void keep_endless(std::vector<Node*> group, Player favoured);
  void delete_needless_moves(Group group, Player favoured);

  Pool& pool_;
  Comparer comparer_;
  Charge charge_;
  absl::flat_hash_map<const Node*, const Node*> negatives_;
};

}  // namespace sente::internal::loopy
