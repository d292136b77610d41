#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "heaps/code_moves.h"
#include "heaps/saltus.h"
#include "sente/sequence.h"
#include "tables/charged_vector.h"

namespace sente::internal {

// The nimbers of a game whose code is hexadecimal or has a repeating tail, heap by heap until a
// period is proved. The members are as those of Sequence.
class HexadecimalSequence {
 public:
  HexadecimalSequence(const HeapCode& code, Budget& budget);

  std::uint64_t size() const { return size_.load(std::memory_order_relaxed); }
  const std::optional<Period>& period() const { return period_; }
  std::uint64_t nimber(std::uint64_t heap) const {
    return heap < nimbers_.size() ? nimbers_[heap] : nimber_by_period(nimbers_, *period_, heap);
  }
  // For a heap whose nimber is known. It is empty unless the nimber is less than the heap's own.
  Option option_with_nimber(std::uint64_t heap, std::uint64_t nimber) const;

  // For the next heap.
  void append(std::uint32_t nimber);
  void extend_to(std::uint64_t last);
  // Extending looks only now and then.
  void look_for_period();

 private:
  // A set of nimbers, a bit each.
  using Set = ChargedVector<std::uint64_t>;

  std::uint32_t next_nimber();
  void add_options(Set& options, std::size_t heap, std::size_t take);
  void add_pairs(Set& sums, std::size_t tokens) const;
  const Set& triples(std::size_t tokens);

  const CodeMoves code_;
  Budget& budget_;
  ChargedVector<std::uint32_t> nimbers_;
  std::atomic<std::uint64_t> size_ = 0;
  std::size_t words_ = 1;  // A power of two, and enough for a set of any nim-sums so far.

  // By the number of tokens: the nim-sums of its splits into two heaps, and into three.
  ChargedVector<Set> pairs_;
  ChargedVector<Set> triples_;
  // What the tail's moves reach from the latest heap of each residue, modulo the tail's length. A
  // later heap of that residue reaches all of it too, by taking more.
  std::vector<Set> tail_options_;
  std::size_t next_tail_heap_ = 0;

  std::optional<Period> period_;
  std::optional<SaltusProof> saltus_;
  std::uint64_t size_when_looked_ = 0;
};

}  // namespace sente::internal
