// A finite commutative monoid, with an element for each heap. Those elements generate it.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "quotient/heaps.h"
#include "sente/budget.h"
#include "tables/charged_vector.h"

namespace sente::internal {

using Element = std::uint32_t;
using Elements = ChargedVector<Element>;
inline constexpr Element kIdentity = 0;

// An element's least sum is the least sum of heaps that has it for its product. The elements are
// numbered in the order of their least sums, so the numbers depend only on the monoid and the
// heaps' elements. A generator is a heap that is no product of lower ones.
class Monoid {
 public:
  struct Generator {
    Heap heap;
    Elements action;  // Each element times the heap's.
  };
  // The powers of an element repeat from `index` on, with this period.
  struct Cycle {
    std::size_t index;
    std::size_t period;
  };
  using ActionOf = absl::FunctionRef<Elements(Heap)>;

  // The part that the heaps generate of a monoid of `order` elements, numbered in any way but with
  // the identity first. `action_of` is called for each generator.
  Monoid(std::size_t order, std::span<const Element> of_heaps, ActionOf action_of, Budget& budget);

  Budget& budget() const { return of_heaps_.get_allocator().budget(); }
  std::size_t order() const { return rest_.size(); }
  std::span<const Element> of_heaps() const { return of_heaps_; }
  std::span<const Generator> generators() const { return generators_; }
  // The number that the element had for the constructor.
  Element origin(Element x) const { return origins_[x]; }

  // The least sum of any element but the identity is a generator, which is its highest heap, and
  // the least sum of a lower element.
  std::size_t highest(Element x) const { return highest_[x]; }
  Element rest(Element x) const { return rest_[x]; }
  HeapSum least_sum(Element x) const;

  // It takes a step for each heap in the least sum of y.
  Element times(Element x, Element y) const {
    for (; y != kIdentity; y = rest_[y]) x = generators_[highest_[y]].action[x];
    return x;
  }
  Element of_sum(std::span<const Heap> sum) const;
  Elements action(Element y) const;
  Cycle cycle(Element x) const;

  // For the next heap.
  void add_heap(Element x) { of_heaps_.push_back(x); }
  // What these elements generate, if they are taken for the heaps'.
  Monoid generated_by(std::span<const Element> of_heaps) const;

 private:
  Elements of_heaps_;
  std::vector<Generator> generators_;
  Elements origins_;
  Elements highest_;
  Elements rest_;
};

}  // namespace sente::internal
