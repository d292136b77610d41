// The next nimber of a game that splits heaps, without looking at most of the splits.
//
// A nimber is the least value that no option has, so each lesser value needs one witness, and only
// the nimber itself needs every option ruled out.
//
// Ruling out. Class the heaps by the parity of some bits of their nimber, and perhaps of their
// size. Two heaps of one class add up to one known parity, so a value of the other parity, which we
// call closed, comes only from a split with one heap of each class. It is enough to try the heaps
// of the smaller class, the rare ones. That holds for any choice of bits; a good one leaves few.
//
// Witnesses. For each nimber, a row of bits tells which recent heaps have it. One fixed heap and
// one run of such a row test a move in a whole block of heaps at once (see Probe). The rare heaps
// are probes for the closed values. For the others, a witness that had to be searched for becomes a
// probe for later blocks. Probes only ever report real moves, so a poor choice costs only time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "heaps/kernels.h"
#include "heaps/take_and_break.h"
#include "parallel/helper_tasks.h"
#include "sente/budget.h"
#include "sente/internal/charge.h"

namespace sente::internal {

class SparseSpace {
 public:
  // Chooses its classes by the nimbers so far, which must stay where they are. The sequence
  // outgrows that choice, and then needs a new one.
  SparseSpace(const TakeAndBreak& game, std::span<const SmallNimber> nimbers, Budget& budget,
              Kernels kernels);

  bool is_ready_for(std::size_t heap) const { return heap == heap_ && heap < stale_at_; }
  // Whether the last block had enough work to share among threads.
  bool is_worth_sharing() const;

  // The nimber of the next heap, which the caller appends before it calls again.
  unsigned next(HelperTasks* helpers);

 private:
  void choose_classes();
  unsigned parity(unsigned value, std::size_t heap) const;
  bool is_closed(unsigned value, std::size_t heap) const { return parity(value, heap) == 1; }
  void record(std::size_t heap, unsigned nimber);

  void start_block(HelperTasks* helpers);
  void slide_rows();
  void cover(unsigned value);
  void list_doubts();

  bool has_option(unsigned value);
  bool has_rare_split(unsigned value) const;
  bool has_any_split(unsigned value);
  bool has_split_between(unsigned value, std::size_t from, std::size_t end);
  void learn(unsigned value, std::size_t small, std::size_t take);

  const TakeAndBreak& game_;
  const SmallNimber* const nimbers_;
  Budget& budget_;
  Charge charge_;
  const Kernels kernels_;
  std::size_t heap_;  // The next to compute.
  std::size_t stale_at_;
  unsigned bound_;  // A power of two above every nimber.

  unsigned mask_ = 0;
  unsigned size_mask_ = 0;
  std::vector<std::size_t> rare_;  // Empty if mask_ is 0, as no value is closed then.
  std::vector<std::size_t> counts_;
  unsigned usual_bound_ = 0;  // Few heaps have a nimber this large.

  // Each row holds the heaps from rows_end_ - 2 * window_ on, and a block past rows_end_.
  std::size_t window_;
  std::size_t stride_;
  std::size_t rows_end_;
  std::vector<unsigned char> rows_;

  Probes rare_probes_;
  std::size_t rare_probed_ = 0;  // How many of rare_ are in them.
  std::size_t learned_count_ = 0;
  // Witnesses too near or too far for a probe, tried one heap at a time: there is a move to the
  // value if the heap `distance` back has the nimber `partner`.
  struct Anchor {
    std::size_t distance;
    SmallNimber partner;
  };
  struct Lessons {
    Probes probes;
    std::vector<Anchor> anchors;
    std::size_t searched = kBlockHeaps;  // For good probes, up to this heap.
  };
  std::vector<Lessons> lessons_;  // By value.

  std::size_t block_;  // Its first heap.
  std::vector<BlockBits> covered_;
  // The values that lack a witness in some of the 64 heaps at hand, and in which.
  struct Doubt {
    std::uint64_t heaps;
    unsigned value;
  };
  std::vector<Doubt> doubts_;
};

}  // namespace sente::internal
