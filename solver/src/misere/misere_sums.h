// Sums of components and their moves, as the misère engine sees them. misere_engine.h says which
// reductions are made, and when they hold.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>
#include <absl/functional/function_ref.h>

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "misere/misere_forms.h"
#include "sente/internal/learning/learned_order.h"
#include "tables/position_index.h"

namespace sente::internal {

class MisereSums {
 public:
  // A component, or with kHeapBit a nim-heap.
  using Atom = std::uint32_t;
  // Ascending.
  using Sum = absl::InlinedVector<Atom, 6>;

  static constexpr std::size_t kMostMoves = 1 << 20;
  [[noreturn]] static void refuse_many_moves();

  // `reduces` promises that every game is impartial.
  MisereSums(Budget& budget, std::atomic<std::uint64_t>& nodes, bool reduces);

  void add(Sum& sum, const GameTree& tree, const void* position);
  // Until `visit` returns false.
  void for_each_option(const Sum& sum, Player player, absl::FunctionRef<bool(const Sum&)> visit);
  // A hint: how hard the sum is.
  std::uint64_t weight(const Sum& sum) const;
  // The same on the scale of one component's size.
  std::uint64_t size(const Sum& sum) const;
  // Shows the sum to the learned order, and says who moves in what was shown.
  Player describe(const Sum& sum, Player mover, LearnedOrder& order);

  WordLists::Id id_of(const Sum& sum) { return sums_.add(sum).first; }
  std::optional<WordLists::Id> find(const Sum& sum) const { return sums_.find(sum); }

  // Nothing unless it reduces, and the sum has only nim-heaps.
  std::optional<Genus> nim_genus(const Sum& sum) const;
  Genus genus(const Sum& sum);

 private:
  static constexpr Atom kHeapBit = Atom{1} << 31;
  static constexpr Atom kStar = kHeapBit;
  static constexpr std::uint32_t kUnset = 0;

  struct Component {
    std::uint32_t size;
    std::uint32_t stands_for;        // 1 more than the id of a sum.
    PerPlayer<std::uint32_t> moves;  // 1 more than the id of a list of ids of sums.
  };
  class Collector;

  Atom component(const GameTree& tree, const void* position, bool negated);
  void add_atom(Sum& sum, Atom atom) const;
  void add_heap(Sum& sum, std::uint64_t size);
  void add_reduced(Sum& sum, Atom atom);
  WordLists::List moves_of(Atom atom, Player player);
  MisereForms::Id form_of(const Sum& sum);

  Budget& budget_;
  std::atomic<std::uint64_t>& nodes_;
  const bool reduces_;
  Charge charge_;
  PositionIndex positions_;
  GrowingArray<Component> components_;
  WordLists sums_;
  WordLists move_lists_;
  std::vector<std::uint64_t> heap_sizes_{1};
  absl::flat_hash_map<std::uint64_t, Atom> heaps_{{1, kStar}};

  std::vector<std::uint8_t> features_;

  MisereForms forms_;
  GrowingArray<std::uint32_t> form_by_sum_;  // Each 1 more than its id.
  GrowingArray<std::uint32_t> sum_by_form_;
};

}  // namespace sente::internal
