#include "quotient/failure_search.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <string>

#include "sente/error.h"
#include "sente/internal/recursion.h"

namespace sente::internal {
namespace {

bool has_bit(const std::uint64_t* row, std::size_t i) { return (row[i / 64] >> i % 64 & 1) != 0; }
void flip_bit(std::uint64_t* row, std::size_t i) { row[i / 64] ^= std::uint64_t{1} << i % 64; }

std::size_t admitted_order(const Candidate& candidate) {
  if (candidate.monoid.order() >= FailureSearch::kMostElements) {
    throw LimitError(LimitError::Kind::kSize, "a candidate for the quotient has " +
                                                  std::to_string(FailureSearch::kMostElements) +
                                                  " elements or more");
  }
  return candidate.monoid.order();
}

}  // namespace

FailureSearch::FailureSearch(const Candidate& candidate, Heaps& heaps, std::uint64_t& effort)
    : candidate_(candidate),
      heaps_(heaps),
      budget_(candidate.monoid.budget()),
      effort_(effort),
      order_(admitted_order(candidate)),
      words_((order_ + 63) / 64),
      table_(budget_),
      losing_contexts_(order_ * words_, 0, budget_),
      winning_(words_, 0, budget_),
      open_(winning_),
      pairs_(budget_),
      reached_(order_ * words_, 0, budget_) {
  const Monoid& monoid = candidate.monoid;
  effort_ += order_ * order_;
  table_.reserve(order_ * order_);
  for (Element x = 0; x < order_; ++x) {
    poll(budget_);
    table_.resize((x + 1) * order_);
    Short* const row = &table_[x * order_];
    if (x == kIdentity) {
      std::iota(row, row + order_, 0);
    } else {
      const Element* const action = monoid.generators()[monoid.highest(x)].action.data();
      const Short* const rest = &table_[monoid.rest(x) * order_];
      for (Element y = 0; y < order_; ++y) row[y] = static_cast<Short>(action[rest[y]]);
    }
    const std::uint8_t* const losing = candidate.losing.data();
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t bits = 0;
      for (std::size_t y = std::min(order_, 64 * word + 64); y-- > 64 * word;) {
        bits = 2 * bits + losing[row[y]];
      }
      losing_contexts_[x * words_ + word] = bits;
    }
    if (losing[x] != 0) continue;
    pairs_.push_back({kIdentity, static_cast<Short>(x), 0});
    flip_bit(reached_.data(), x);
  }
}

// False for a heap with no moves, which is the identity and is left out of every sum.
bool FailureSearch::find_winning_contexts(Heap heap) {
  const Element* const of_heaps = candidate_.monoid.of_heaps().data();
  std::vector<std::uint16_t> is_option(order_);
  const auto note = [of_heaps, table = table_.data(), order = order_,
                     flags = is_option.data()](std::span<const Heap> parts) {
    Element product = parts.empty() ? kIdentity : of_heaps[parts[0]];
    for (std::size_t i = 1; i < parts.size(); ++i)
      product = table[product * order + of_heaps[parts[i]]];
    flags[product] = 1;
  };
  visit_options(heaps_, heap, budget_, note);
  effort_ += heaps_.rough_moves(heap) + order_ + 64;
  bool has_moves = false;
  std::ranges::fill(winning_, 0);
  for (Element option = 0; option < order_; ++option) {
    if (is_option[option] == 0) continue;
    has_moves = true;
    std::ranges::transform(winning_, losing_contexts(option), winning_.begin(), std::bit_or());
  }
  return has_moves;
}

// The least context in which both the element and an option of the heap are predicted to lose.
std::optional<Element> FailureSearch::clashing_context(Element element) const {
  for (std::size_t word = 0; word < words_; ++word) {
    const std::uint64_t both = winning_[word] & losing_contexts(element)[word];
    if (both != 0) return 64 * word + std::countr_zero(both);
  }
  return std::nullopt;
}

// False if the heap can add no path. That is so if the pair (element, c) has been reached for each
// open c, since a sum of lower heaps can then take this heap's place in any path. That sum may be
// empty, so a heap that fails by itself is never passed over.
bool FailureSearch::find_open_contexts(Element element) {
  std::uint64_t unreached = 0;
  for (std::size_t word = 0; word < words_; ++word) {
    open_[word] = ~(winning_[word] | losing_contexts(element)[word]);
    if (word == order_ / 64) open_[word] &= (std::uint64_t{1} << order_ % 64) - 1;
    unreached |= open_[word] & ~reached_[element * words_ + word];
  }
  return unreached != 0 || has_bit(open_.data(), kIdentity);
}

// Stops at the least sum that fails.
std::optional<HeapSum> FailureSearch::add_paths(Heap heap, Element element) {
  // The z with z * element = w are divided[starts[w]] up to divided[starts[w + 1]].
  const Short* const action = &table_[element * order_];
  std::vector<std::uint32_t> starts(order_ + 1);
  for (Element z = 0; z < order_; ++z) ++starts[action[z]];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Short> divided(order_);
  for (Element z = 0; z < order_; ++z) divided[--starts[action[z]]] = static_cast<Short>(z);

  stages_.emplace_back(pairs_.size(), heap);
  const std::uint64_t* const open = open_.data();
  for (std::uint32_t from = 0; from < pairs_.size(); ++from) {
    if (from % 4096 == 0) budget_.check();
    const Pair pair = pairs_[from];
    const Short* const contexts = &table_[pair.taken * order_];
    const Short taken = action[pair.taken];
    std::uint64_t* const reached = &reached_[taken * words_];
    for (std::uint32_t i = starts[pair.to_come], end = starts[pair.to_come + 1]; i < end; ++i) {
      const Short to_come = divided[i];
      if (!has_bit(open, contexts[to_come])) continue;
      if (to_come == kIdentity) {
        effort_ += from;
        HeapSum failure{heap};
        for (auto stage = stages_.rbegin(); stage != stages_.rend(); ++stage) {
          for (; from >= stage->first; from = pairs_[from].parent) failure.push_back(stage->second);
        }
        return failure;
      }
      if (has_bit(reached, to_come)) continue;
      pairs_.push_back({taken, to_come, from});
      flip_bit(reached, to_come);
    }
  }
  effort_ += pairs_.size();
  return std::nullopt;
}

void FailureSearch::remove_last_paths() {
  for (; pairs_.size() > stages_.back().first; pairs_.pop_back()) {
    flip_bit(&reached_[pairs_.back().taken * words_], pairs_.back().to_come);
  }
  stages_.pop_back();
}

std::optional<HeapSum> FailureSearch::least_failure() {
  const Monoid& monoid = candidate_.monoid;
  std::optional<HeapSum> least;
  const auto consider = [&](HeapSum failure) {
    if (!least || failure < *least) least = std::move(failure);
  };
  for (Heap heap = 0; heap < monoid.of_heaps().size(); ++heap) {
    if (least && heap > least->front()) break;
    poll(budget_);
    if (!find_winning_contexts(heap)) continue;
    const Element element = monoid.of_heaps()[heap];
    if (const auto context = clashing_context(element)) {
      HeapSum failure = monoid.least_sum(*context);
      failure.insert(std::ranges::lower_bound(failure, heap, std::greater()), heap);
      consider(std::move(failure));
    }
    if (!find_open_contexts(element)) continue;
    if (auto failure = add_paths(heap, element)) consider(*std::move(failure));
  }
  return least;
}

std::optional<Element> FailureSearch::element_for(Heap heap) {
  if (!find_winning_contexts(heap)) return kIdentity;
  std::vector<Element> to_search;
  for (Element element = 0; element < order_; ++element) {
    const bool has_right_outcome =
        (candidate_.losing[element] != 0) != has_bit(winning_.data(), kIdentity);
    if (!has_right_outcome || clashing_context(element)) continue;
    if (!find_open_contexts(element)) return element;
    to_search.push_back(element);
  }
  for (const Element element : to_search) {
    find_open_contexts(element);
    if (!add_paths(heap, element)) return element;
    remove_last_paths();
  }
  return std::nullopt;
}

}  // namespace sente::internal
