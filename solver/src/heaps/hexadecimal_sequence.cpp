#include "heaps/hexadecimal_sequence.h"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>

#include "sente/error.h"
#include "sente/internal/bits.h"

namespace sente::internal {
namespace {

void insert_nimber(ChargedVector<std::uint64_t>& set, std::uint32_t nimber) {
  set[nimber / 64] |= std::uint64_t{1} << nimber % 64;
}

void unite(ChargedVector<std::uint64_t>& set, std::span<const std::uint64_t> other) {
  for (std::size_t word = 0; word < other.size(); ++word) set[word] |= other[word];
}

// Moves each bit i to bit i ^ x.
std::uint64_t nim_shifted(std::uint64_t word, unsigned x) {
  constexpr std::array<std::uint64_t, 6> kLowHalves{0x5555555555555555, 0x3333333333333333,
                                                    0x0f0f0f0f0f0f0f0f, 0x00ff00ff00ff00ff,
                                                    0x0000ffff0000ffff, 0x00000000ffffffff};
  for (int bit = 0; bit < 6; ++bit) {
    if ((x >> bit & 1) != 0) word = swap_bits(word, kLowHalves[bit], 1 << bit);
  }
  return word;
}

}  // namespace

HexadecimalSequence::HexadecimalSequence(const HeapCode& code, Budget& budget)
    : code_(code),
      budget_(budget),
      nimbers_(budget),
      pairs_(budget),
      triples_(budget),
      tail_options_(code_.repeating(), Set(budget)) {
  append(0);
}

void HexadecimalSequence::append(std::uint32_t nimber) {
  nimbers_.push_back(nimber);
  words_ = std::max(words_, std::bit_ceil(std::size_t{nimber / 64} + 1));
  size_.store(nimbers_.size(), std::memory_order_relaxed);
}

void HexadecimalSequence::add_pairs(Set& sums, std::size_t tokens) const {
  for (std::size_t a = 1; a <= tokens / 2; ++a) {
    insert_nimber(sums, nimbers_[a] ^ nimbers_[tokens - a]);
  }
}

// Each is the smallest heap's nimber plus a pair's. Adding a nimber permutes the words of a set,
// and the bits of each. The second is the slow part, so it is done once for each of the 64 ways.
const HexadecimalSequence::Set& HexadecimalSequence::triples(std::size_t tokens) {
  while (triples_.size() <= tokens) {
    budget_.check();
    const std::size_t total = triples_.size();
    while (pairs_.size() < total) {
      Set sums(words_, 0, budget_);
      add_pairs(sums, pairs_.size());
      pairs_.push_back(std::move(sums));
    }
    Set by_low_bits(64 * words_, 0, budget_);
    for (std::size_t a = 1; a <= total / 3; ++a) {
      std::uint64_t* const row = &by_low_bits[nimbers_[a] % 64 * words_];
      const std::size_t high = nimbers_[a] / 64;
      const std::span<const std::uint64_t> pairs = pairs_[total - a];
      for (std::size_t word = 0; word < pairs.size(); ++word) row[word ^ high] |= pairs[word];
    }
    Set sums(words_, 0, budget_);
    for (std::size_t i = 0; i < by_low_bits.size(); ++i) {
      sums[i % words_] |= nim_shifted(by_low_bits[i], i / words_);
    }
    triples_.push_back(std::move(sums));
  }
  return triples_[tokens];
}

void HexadecimalSequence::add_options(Set& options, std::size_t heap, std::size_t take) {
  if (take > heap) return;
  poll(budget_);
  const int digit = code_.digit(take);
  const std::size_t rest = heap - take;
  if ((digit & (rest == 0 ? 1 : 2)) != 0) insert_nimber(options, nimbers_[rest]);
  if ((digit & 4) != 0) add_pairs(options, rest);
  if ((digit & 8) != 0) unite(options, triples(rest));
}

std::uint32_t HexadecimalSequence::next_nimber() {
  const std::size_t heap = nimbers_.size();
  Set options(words_ + 1, 0, budget_);
  if (code_.repeating() > 0) {
    // It is behind by more than one heap only after nimbers were appended from outside.
    for (; next_tail_heap_ <= heap; ++next_tail_heap_) {
      Set& reached = tail_options_[next_tail_heap_ % code_.repeating()];
      reached.resize(words_);
      for (const std::size_t take : code_.takes()) {
        if (take >= code_.tail_start()) add_options(reached, next_tail_heap_, take);
      }
    }
    unite(options, tail_options_[heap % code_.repeating()]);
  }
  for (const std::size_t take : code_.takes()) {
    if (take < code_.tail_start()) add_options(options, heap, take);
  }
  std::size_t word = 0;
  while (options[word] == UINT64_MAX) ++word;
  const std::size_t nimber = 64 * word + std::countr_one(options[word]);
  if (nimber > UINT32_MAX) {
    throw LimitError(LimitError::Kind::kSize,
                     "heap " + std::to_string(heap) + " has a nimber of 2^32 or more");
  }
  return static_cast<std::uint32_t>(nimber);
}

void HexadecimalSequence::extend_to(std::uint64_t last) {
  while (!period_ && size() <= last) {
    append(next_nimber());
    if (size() >= size_when_looked_ + size_when_looked_ / 4 + 32) look_for_period();
  }
}

void HexadecimalSequence::look_for_period() {
  if (period_ || size_when_looked_ == size()) return;
  period_ = code_.proved_period(nimbers_, budget_);
  if (!period_) saltus_ = prove_saltus(code_, nimbers_, budget_);
  if (saltus_) period_ = saltus_->period;
  size_when_looked_ = size();
}

Option HexadecimalSequence::option_with_nimber(std::uint64_t heap, std::uint64_t nimber) const {
  if (nimber >= this->nimber(heap)) return {};
  if (saltus_ && heap > period_->proved_at) {
    return option_leaving(move_by_saltus(code_, nimbers_, *saltus_, heap, nimber, budget_));
  }
  Option found;
  const auto take_if_equal = [&](std::uint64_t /*take*/, CodeMoves::Parts parts) {
    std::uint64_t sum = 0;
    for (const std::uint64_t part : parts) sum ^= this->nimber(part);
    if (sum == nimber) found = option_leaving(parts);
    return sum == nimber;
  };
  code_.find_move(heap, budget_, take_if_equal, saltus_ ? std::nullopt : period_);
  return found;
}

}  // namespace sente::internal
