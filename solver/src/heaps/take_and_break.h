// The moves of an octal code.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sente/internal/rules/heap_game.h"

namespace sente::internal {

struct TakeAndBreak {
  // Throws Error for a code that is no game.
  explicit TakeAndBreak(const HeapCode& code);

  // Visits the heap that each move leaves without splitting, with 0 for none.
  template <class Visit>
  void for_each_remainder(std::uint64_t heap, Visit visit) const {
    if (heap < digits.size() && (digits[heap] & 1) != 0) visit(std::uint64_t{0});
    for (const std::size_t take : leaving_one) {
      if (take >= heap) break;
      visit(heap - take);
    }
  }

  // One past the largest smaller part of a split that takes `take` tokens from `heap`.
  std::uint64_t end_of_splits(std::uint64_t heap, std::size_t take) const {
    return heap < take + 2 ? 1 : (heap - take - (unequal ? 1 : 0)) / 2 + 1;
  }

  // The Guy-Smith theorem does not cover unequal splits.
  bool may_prove_period() const { return leaving_two.empty() || !unequal; }

  std::vector<int> digits;
  bool unequal;
  // The numbers of tokens that a move may take, ascending.
  std::vector<std::size_t> leaving_one;
  std::vector<std::size_t> leaving_two;
  std::size_t most_taken = 0;
};

}  // namespace sente::internal
