// Finds the least sum that a candidate gets wrong.
//
// By induction a candidate is right unless some sum X fails in one of two ways. Either X and one of
// its options are both predicted to lose, or X has moves and neither it nor any option is.
//
// The first is a matter of one heap h and the product c of the others, which we call h's context.
// For the second, call a context open for h if neither h nor any of its options is predicted to
// lose beside it. Then X fails exactly if each of its heaps has an open context. Take the heaps of
// X one by one, and keep the pair of the product of those taken and the product of those to come.
// A heap of element e leads from (x, z e) to (x e, z) if x z is open for it, and X fails exactly if
// it is a path from some (1, q) to (q, 1). There are only order^2 pairs, so a breadth-first search
// decides this for sums of any length.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "quotient/candidate.h"
#include "quotient/heaps.h"

namespace sente::internal {

// It must not be used again after it has thrown.
class FailureSearch {
 public:
  static constexpr std::size_t kMostElements = std::size_t{1} << 16;

  // The candidate must outlive it. `effort` counts its steps, for those who ration them.
  FailureSearch(const Candidate& candidate, Heaps& heaps, std::uint64_t& effort);

  // Goes through all the candidate's heaps. Call it once.
  std::optional<HeapSum> least_failure();
  // Once there is no failure: an element for the next heap that brings none, if there is one.
  std::optional<Element> element_for(Heap heap);

 private:
  using Short = std::uint16_t;
  using Bits = ChargedVector<std::uint64_t>;
  using Row = std::span<const std::uint64_t>;

  struct Pair {
    Short taken;
    Short to_come;
    std::uint32_t parent;
  };

  Element times(Element x, Element y) const { return table_[x * order_ + y]; }
  Row losing_contexts(Element x) const { return {&losing_contexts_[x * words_], words_}; }

  bool find_winning_contexts(Heap heap);
  std::optional<Element> clashing_context(Element element) const;
  bool find_open_contexts(Element element);
  std::optional<HeapSum> add_paths(Heap heap, Element element);
  void remove_last_paths();

  const Candidate& candidate_;
  Heaps& heaps_;
  Budget& budget_;
  std::uint64_t& effort_;
  const std::size_t order_;
  const std::size_t words_;  // In a row of bits.

  ChargedVector<Short> table_;
  Bits losing_contexts_;  // For each x, the contexts c for which x c is predicted to lose.
  Bits winning_;          // The contexts in which the heap at hand has a move to such a sum.
  Bits open_;

  ChargedVector<Pair> pairs_;  // In the order of the least sums that reach them.
  Bits reached_;
  std::vector<std::pair<std::size_t, Heap>> stages_;  // The first pair that each heap added.
};

}  // namespace sente::internal
