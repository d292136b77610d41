#include "quotient/quotient_check.h"

#include <algorithm>
#include <numeric>
#include <string>

#include "sente/error.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

void demand(bool holds, const char* fault) {
  if (!holds) throw Error(std::string("a misère quotient failed its check: ") + fault);
}

}  // namespace

QuotientCheck::QuotientCheck(const Claim& claim, Heaps& heaps, Budget& budget)
    : heaps_(heaps),
      budget_(budget),
      order_(claim.losing.size()),
      losing_(claim.losing.begin(), claim.losing.end()),
      of_heaps_(budget),
      table_(budget),
      stuck_(budget) {
  demand(order_ > 0 && order_ <= UINT16_MAX, "its order is out of range");
  demand(losing_[0] == 0, "the empty sum is predicted to lose");
  fill_table(claim);
  check_reduced();
  stuck_.resize(order_ * order_);
  for (std::size_t z = 0; z < order_; ++z) stuck_[z] = losing_[z] == 0 ? 1 : 0;
  for (const std::uint32_t element : claim.of_heaps) add_heap(element);
}

// Maps that commute, and that lead from one point to all the others, make those points a
// commutative monoid.
void QuotientCheck::fill_table(const Claim& claim) {
  for (const auto action : claim.actions) {
    demand(action.size() == order_ && *std::ranges::max_element(action) < order_,
           "a product is no element");
    demand(std::ranges::count(claim.of_heaps, action[0]) > 0, "a generator is no heap's element");
  }
  for (const auto a : claim.actions) {
    budget_.check();
    for (const auto b : claim.actions) {
      for (std::size_t x = 0; x < order_; ++x) demand(a[b[x]] == b[a[x]], "it is not commutative");
    }
  }
  table_.resize(order_ * order_);
  std::iota(table_.data(), table_.data() + order_, 0);
  std::vector<std::size_t> met{0};
  for (std::size_t i = 0; i < met.size(); ++i) {
    poll(budget_);
    for (const auto action : claim.actions) {
      const std::size_t x = action[met[i]];
      if (times(x, 0) == x) continue;  // Its row is filled.
      for (std::size_t y = 0; y < order_; ++y) table_[x * order_ + y] = action[times(met[i], y)];
      met.push_back(x);
    }
  }
  demand(met.size() == order_, "the heaps do not generate it");
}

void QuotientCheck::check_reduced() const {
  const auto is_before = [&](std::size_t x, std::size_t y) {
    poll(budget_);
    for (std::size_t z = 0; z < order_; ++z) {
      if (losing_[times(x, z)] != losing_[times(y, z)]) return losing_[times(x, z)] == 0;
    }
    return false;
  };
  std::vector<std::size_t> sorted(order_);
  std::iota(sorted.begin(), sorted.end(), 0);
  std::ranges::sort(sorted, is_before);
  for (std::size_t i = 1; i < order_; ++i) {
    demand(is_before(sorted[i - 1], sorted[i]), "no sum tells two of its elements apart");
  }
}

void QuotientCheck::add_heap(std::uint32_t element) {
  poll(budget_);
  demand(element < order_, "a heap has no element");
  std::vector<std::uint8_t> is_option(order_);
  visit_options(heaps_, of_heaps_.size(), budget_,
                [table = table_.data(), order = order_, of_heaps = of_heaps_.data(),
                 flags = is_option.data()](std::span<const Heap> parts) {
                  std::size_t product = 0;
                  for (const Heap part : parts) product = table[product * order + of_heaps[part]];
                  flags[product] = 1;
                });
  of_heaps_.push_back(element);
  if (std::ranges::count(is_option, 1) == 0) {
    return demand(element == 0, "a heap with no moves is not the identity");
  }
  const std::vector<std::uint8_t> open = open_contexts(is_option, element);
  demand(open[0] == 0, "a heap is predicted to win, and has no winning move");
  // If lower heaps can stand in for this one in every open context, it adds nothing.
  for (std::size_t z = 0; z < order_; ++z) {
    if (open[z] > stuck_[element * order_ + z]) return follow_paths(element, open);
  }
}

// Those z beside which the heap is predicted to be a win, though no move in it wins.
std::vector<std::uint8_t> QuotientCheck::open_contexts(const std::vector<std::uint8_t>& is_option,
                                                       std::size_t element) const {
  std::vector<std::uint8_t> wins(order_);
  for (std::size_t option = 0; option < order_; ++option) {
    if (is_option[option] == 0) continue;
    poll(budget_);
    for (std::size_t z = 0; z < order_; ++z) wins[z] |= losing_[times(option, z)];
  }
  std::vector<std::uint8_t> open(order_);
  for (std::size_t z = 0; z < order_; ++z) {
    const bool loses = losing_[times(element, z)] != 0;
    demand(!loses || wins[z] == 0, "a sum and one of its options are both predicted to lose");
    open[z] = !loses && wins[z] == 0 ? 1 : 0;
  }
  return open;
}

// X + heap is stuck beside z exactly if X is stuck beside heap + z, and the heap beside X + z.
void QuotientCheck::follow_paths(std::size_t element, const std::vector<std::uint8_t>& open) {
  const std::uint16_t* const by_heap = &table_[element * order_];
  const std::uint8_t* const is_open = open.data();
  std::vector<std::uint8_t> is_due(order_, 1);
  while (std::ranges::count(is_due, 1) > 0) {
    for (std::size_t x = 0; x < order_; ++x) {
      if (is_due[x] == 0) continue;
      poll(budget_);
      is_due[x] = 0;
      const std::uint16_t* const by_x = &table_[x * order_];
      const std::uint8_t* const from = &stuck_[x * order_];
      std::uint8_t* const to = &stuck_[by_heap[x] * order_];
      demand((from[element] & is_open[x]) == 0,
             "a sum is predicted to win, and has no winning move");
      int added = 0;
      for (std::size_t z = 0, end = order_; z < end; ++z) {
        const int stuck = from[by_heap[z]] & is_open[by_x[z]];
        added |= stuck & ~to[z];
        to[z] |= stuck;
      }
      is_due[by_heap[x]] |= added;
    }
  }
}

void QuotientCheck::check_period(const Period& period) const {
  const CodeMoves* const code = heaps_.code();
  demand(code != nullptr && code->may_prove_period() && period.length > 0 &&
             code->last_heap_of_proof(period.preperiod, period.length) < of_heaps_.size(),
         "too few heaps prove its period");
  for (Heap heap = period.preperiod + period.length; heap < of_heaps_.size(); ++heap) {
    demand(of_heaps_[heap] == of_heaps_[heap - period.length], "a heap breaks its period");
  }
}

}  // namespace sente::internal
