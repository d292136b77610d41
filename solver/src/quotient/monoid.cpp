#include "quotient/monoid.h"

#include <utility>

namespace sente::internal {

// Every part of a least sum is a least sum. So adding the new heap to each known one in turn, and
// then to those that this gives, meets the new least sums in ascending order.
Monoid::Monoid(std::size_t order, std::span<const Element> of_heaps, ActionOf action_of,
               Budget& budget)
    : of_heaps_(budget), origins_(1, kIdentity, budget), highest_(origins_), rest_(origins_) {
  constexpr Element kUnmet = UINT32_MAX;
  Elements numbers(order, kUnmet, budget);
  numbers[kIdentity] = kIdentity;
  of_heaps_.reserve(of_heaps.size());
  for (Heap heap = 0; heap < of_heaps.size(); ++heap) {
    if (numbers[of_heaps[heap]] == kUnmet) {
      budget.check();
      const Elements& action = generators_.emplace_back(Generator{heap, action_of(heap)}).action;
      for (Element x = 0; x < origins_.size(); ++x) {
        const Element product = action[origins_[x]];
        if (numbers[product] != kUnmet) continue;
        numbers[product] = static_cast<Element>(origins_.size());
        origins_.push_back(product);
        highest_.push_back(static_cast<Element>(generators_.size() - 1));
        rest_.push_back(x);
      }
    }
    of_heaps_.push_back(numbers[of_heaps[heap]]);
  }
  for (Generator& generator : generators_) {
    budget.check();
    Elements action(origins_.size(), 0, budget);
    for (Element x = 0; x < action.size(); ++x) action[x] = numbers[generator.action[origins_[x]]];
    generator.action = std::move(action);
  }
}

HeapSum Monoid::least_sum(Element x) const {
  HeapSum sum;
  for (; x != kIdentity; x = rest_[x]) sum.push_back(generators_[highest_[x]].heap);
  return sum;
}

Element Monoid::of_sum(std::span<const Heap> sum) const {
  Element product = kIdentity;
  for (const Heap heap : sum) product = times(product, of_heaps_[heap]);
  return product;
}

Elements Monoid::action(Element y) const {
  Elements products(order(), y, budget());
  for (Element x = 1; x < order(); ++x) {
    products[x] = generators_[highest_[x]].action[products[rest_[x]]];
  }
  return products;
}

Monoid::Cycle Monoid::cycle(Element x) const {
  Elements met_at(order(), 0, budget());  // One more than the exponent.
  Element power = kIdentity;
  Element exponent = 0;
  for (; met_at[power] == 0; power = times(power, x)) met_at[power] = ++exponent;
  return {met_at[power] - 1, exponent + 1 - met_at[power]};
}

Monoid Monoid::generated_by(std::span<const Element> of_heaps) const {
  return {order(), of_heaps, [&](Heap heap) { return action(of_heaps[heap]); }, budget()};
}

}  // namespace sente::internal
