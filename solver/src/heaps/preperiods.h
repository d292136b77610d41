#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "sente/internal/recursion.h"
#include "tables/charged_vector.h"

namespace sente::internal {

// For each p from 1 to the last index, the least n0 such that terms[n + p] == terms[n] wherever
// n >= n0. This is the Z-algorithm on the reversed terms, so it takes linear time.
template <class Term>
ChargedVector<std::size_t> preperiods(std::span<const Term> terms, Budget& budget) {
  const std::size_t size = terms.size();
  ChargedVector<std::size_t> matches(size, 0, budget);
  std::size_t furthest = 0;  // The shift whose matches end nearest to the first term.
  for (std::size_t shift = 1; shift < size; ++shift) {
    poll(budget);
    const std::size_t end = furthest + matches[furthest];
    std::size_t count = shift < end ? std::min(end - shift, matches[shift - furthest]) : 0;
    while (shift + count < size && terms[size - 1 - count] == terms[size - 1 - shift - count]) {
      ++count;
    }
    matches[shift] = count;
    if (shift + count > end) furthest = shift;
  }
  for (std::size_t shift = 1; shift < size; ++shift) matches[shift] = size - shift - matches[shift];
  return matches;
}

}  // namespace sente::internal
