#pragma once

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

#include "sente/internal/rules/game_tree.h"
#include "tables/word_lists.h"

namespace sente::internal {

// Numbers the positions of any game trees, each with one more bit, in the order of first sight.
class PositionIndex {
 public:
  using Id = WordLists::Id;
  struct Entry {
    const GameTree* tree;
    const void* position;
    bool bit;
  };

  explicit PositionIndex(Budget& budget) : lists_(budget) {}

  std::size_t size() const { return lists_.size(); }

  Entry operator[](Id id) const {
    const WordLists::List list = lists_[id];
    return {trees_[list[0] / 2], &list[1], list[0] % 2 != 0};
  }

  // Also whether it is new.
  std::pair<Id, bool> add(const GameTree& tree, const void* position, bool bit) {
    const auto index = std::ranges::find(trees_, &tree) - trees_.begin();
    if (index == std::ssize(trees_)) trees_.push_back(&tree);
    scratch_.assign(1 + (tree.position_bytes() + 3) / 4, 0);
    scratch_[0] = static_cast<std::uint32_t>(2 * index + (bit ? 1 : 0));
    std::memcpy(&scratch_[1], position, tree.position_bytes());
    return lists_.add(scratch_);
  }

 private:
  WordLists lists_;
  std::vector<const GameTree*> trees_;
  std::vector<std::uint32_t> scratch_;
};

}  // namespace sente::internal
