#include "quotient/growth.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "sente/error.h"

namespace sente::internal {
namespace {

// A heap whose only relation is that its powers repeat.
struct FreeHeap {
  Heap heap;
  Monoid::Cycle cycle;

  std::size_t powers() const { return cycle.index + cycle.period; }
};

// The direct product of `others` and a cyclic monoid for each free heap. An element's number has a
// digit for each factor, and that of `others` is the lowest.
Monoid direct_product(const Monoid& others, std::span<const FreeHeap> free) {
  constexpr std::size_t kMostElements = std::size_t{1} << 31;
  Budget& budget = others.budget();
  Elements of_heaps(others.of_heaps().begin(), others.of_heaps().end(), budget);
  std::size_t order = others.order();
  for (const FreeHeap& factor : free) {
    if (factor.heap == of_heaps.size()) of_heaps.emplace_back();
    of_heaps[factor.heap] = static_cast<Element>(order);
    order *= factor.powers();
    if (order > kMostElements) {
      throw LimitError(LimitError::Kind::kSize, "the next guess has more than 2^31 elements");
    }
  }
  const auto action_of = [&](Heap heap) {
    Elements action(order, 0, budget);
    const auto factor = std::ranges::find(free, heap, &FreeHeap::heap);
    if (factor == free.end()) {
      const Elements low = others.action(of_heaps[heap]);
      for (std::size_t high = 0; high < order; high += low.size()) {
        for (std::size_t x = 0; x < low.size(); ++x) action[high + x] = high + low[x];
      }
      return action;
    }
    const std::size_t unit = of_heaps[heap];
    for (std::size_t high = 0; high < order; high += unit) {
      const bool wraps = high / unit % factor->powers() + 1 == factor->powers();
      std::iota(&action[high], &action[high] + unit,
                wraps ? high - (factor->cycle.period - 1) * unit : high + unit);
    }
    return action;
  };
  return {order, of_heaps, action_of, budget};
}

// Enough powers to count the heap's copies in the failure. Nearly all periods are 2, so a longer
// one is tried only once the index has grown long without settling.
Monoid::Cycle cycle_for(const Monoid& monoid, Heap heap, std::size_t copies) {
  const Monoid::Cycle now = monoid.cycle(monoid.of_heaps()[heap]);
  const std::size_t period = std::lcm(now.period, std::size_t{2});
  if (copies < now.index + period) return {now.index, period};
  const std::size_t index = copies - 1;
  return {index, index <= 7 ? 2 : (index - 4) / 2 * 2};
}

// Nothing if the part of the failure that is not freed is no least sum.
std::optional<Monoid> freeing(const Monoid& monoid, const HeapSum& failure,
                              std::span<const Heap> freed) {
  monoid.budget().check();
  Elements of_heaps(monoid.of_heaps().begin(), monoid.of_heaps().end(), monoid.budget());
  HeapSum kept = failure;
  std::vector<FreeHeap> free;
  for (const Heap heap : freed) {
    of_heaps[heap] = kIdentity;
    free.push_back({heap, cycle_for(monoid, heap, std::erase(kept, heap))});
  }
  const Monoid others = monoid.generated_by(of_heaps);
  if (others.least_sum(others.of_sum(kept)) != kept) return std::nullopt;
  return direct_product(others, free);
}

}  // namespace

Monoid with_new_heap(const Monoid& monoid) {
  const FreeHeap added{monoid.of_heaps().size(), {2, 2}};
  return direct_product(monoid, {&added, 1});
}

Monoid separating(const Monoid& monoid, const HeapSum& failure) {
  HeapSum heaps = failure;
  heaps.erase(std::unique(heaps.begin(), heaps.end()), heaps.end());
  for (std::size_t size = 1; size < heaps.size(); ++size) {
    // The sets that avoid the higher heaps come first.
    std::vector<std::uint8_t> chosen(heaps.size());
    std::fill_n(chosen.rbegin(), size, 1);
    do {
      HeapSum freed;
      for (std::size_t i = 0; i < heaps.size(); ++i) {
        if (chosen[i] != 0) freed.push_back(heaps[i]);
      }
      if (auto larger = freeing(monoid, failure, freed)) return *std::move(larger);
    } while (std::next_permutation(chosen.begin(), chosen.end()));
  }
  return freeing(monoid, failure, heaps).value();  // The empty sum is a least sum.
}

}  // namespace sente::internal
