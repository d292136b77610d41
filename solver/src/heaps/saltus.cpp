#include "heaps/saltus.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <string>

#include "heaps/preperiods.h"
#include "sente/error.h"

namespace sente::internal {
namespace {

using Nimbers = std::span<const std::uint32_t>;

// The shortest account of the nimbers as an arithmetic period that they show twice.
std::optional<Period> likely_saltus(Nimbers nimbers, Budget& budget) {
  ChargedVector<std::uint32_t> steps(nimbers.size() - 1, 0, budget);  // Modulo 2^32.
  for (std::size_t n = 0; n < steps.size(); ++n) steps[n] = nimbers[n + 1] - nimbers[n];
  const auto starts = preperiods<std::uint32_t>(steps, budget);
  std::optional<Period> best;
  for (std::size_t p = 1; p < steps.size(); ++p) {
    const std::size_t start = starts[p];
    if (start + 2 * p > steps.size() || nimbers[start + p] <= nimbers[start]) continue;
    if (best && start + p >= best->preperiod + best->length) continue;
    best = Period{p, start, 0, nimbers[start + p] - nimbers[start]};
  }
  return best;
}

std::uint64_t first_periodic_heap(const Period& period) {
  return std::max<std::uint64_t>(period.preperiod, 1);
}

// What nim-addition drops: x + y + z = (x ^ y ^ z) + 2 * carries.
std::uint64_t carries(const std::array<std::uint64_t, 3>& x) {
  return (x[0] & x[1]) | (x[0] & x[2]) | (x[1] & x[2]);
}

// Whether the period gives no heap the nimber of one of its options. Adding a period to a part
// raises the heap's nimber and the ordinary sum of the parts' nimbers alike. So it is enough to try
// parts up to the end of the first period, and to ask whether any number of saltuses could give
// them the carries that would make the two nimbers equal.
bool no_move_keeps_nimber(const CodeMoves& code, Nimbers nimbers, const Period& period,
                          const Budget& budget) {
  const std::uint64_t start = first_periodic_heap(period);
  const std::uint64_t end = start + period.length;
  // A saltus changes none of the other bits.
  const std::uint64_t free_bits = ~std::uint64_t{0} << std::countr_zero(period.saltus);
  // From the last heap on, a heap's nimber is more than any such parts add up to.
  const std::uint64_t most =
      std::uint64_t{*std::ranges::max_element(nimbers.first(end))} * code.most_parts();
  const std::uint64_t last = start + (most / period.saltus + 1) * period.length;
  for (std::uint64_t heap = 1; heap < last; ++heap) {
    const std::uint64_t own = nimber_by_period(nimbers, period, heap);
    const auto may_keep = [&](std::uint64_t /*take*/, CodeMoves::Parts parts) {
      if (!parts.empty() && parts.back() >= end) return false;
      std::uint64_t sum = 0;
      std::array<std::uint64_t, 3> fewest_bits{};
      std::array<std::uint64_t, 3> most_bits{};
      for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::uint64_t nimber = nimbers[parts[i]];
        const std::uint64_t unknown = parts[i] >= start ? free_bits : 0;
        sum += nimber;
        fewest_bits[i] = nimber & ~unknown;
        most_bits[i] = nimber | unknown;
      }
      if (sum < own || (sum - own) % 2 != 0) return false;
      const std::uint64_t needed = (sum - own) / 2;
      return (carries(fewest_bits) & ~needed) == 0 && (needed & ~carries(most_bits)) == 0;
    };
    if (code.find_move(heap, budget, may_keep)) return false;
  }
  return true;
}

// A move, and the ways in which it gives a move from a heap that is one stride larger.
struct Witness {
  CodeMoves::Parts parts;
  std::uint64_t nimber;
  // The part that can take the stride, which raises the nimber by the stride's saltus. It is in the
  // period, and the other parts' nim-sum has only low bits.
  std::optional<std::size_t> rising;
  // The nimber stays if the stride is taken too, or if two other parts are equal and share it.
  bool is_in_tail;
  std::optional<std::size_t> twin;  // The other is the next, going round.

  bool can_stay() const { return is_in_tail || twin; }
};

template <class Visit>
bool find_witness(const CodeMoves& code, Nimbers nimbers, const SaltusProof& proof,
                  std::uint64_t heap, const Budget& budget, Visit visit) {
  const std::uint64_t start = first_periodic_heap(proof.period);
  return code.find_move(heap, budget, [&](std::uint64_t take, CodeMoves::Parts parts) {
    std::uint64_t nimber = 0;
    for (const std::uint64_t part : parts) nimber ^= nimbers[part];
    const bool is_in_tail = take >= code.tail_start();
    if (parts.size() == 2 && parts[0] == parts[1] &&
        visit(Witness{parts, nimber, std::nullopt, is_in_tail, 0})) {
      return true;
    }
    if (is_in_tail && visit(Witness{parts, nimber, std::nullopt, true, std::nullopt})) return true;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const bool has_twins = parts.size() == 3 && parts[(i + 1) % 3] == parts[(i + 2) % 3];
      const bool rises = parts[i] >= start && (nimber ^ nimbers[parts[i]]) >> proof.low_bits == 0;
      if ((rises || has_twins) &&
          visit(Witness{parts, nimber, rises ? std::optional(i) : std::nullopt, is_in_tail,
                        has_twins ? std::optional(i + 1) : std::nullopt})) {
        return true;
      }
    }
    return false;
  });
}

std::uint64_t rise_of(const SaltusProof& proof) {
  return proof.stride / proof.period.length * proof.period.saltus;
}

// Whether this heap, and each that is some strides larger, has a move to every lesser nimber. That
// is so if the low nimbers can stay, the high ones can rise, and a stride's worth between them can
// do either.
bool has_all_lesser_moves(const CodeMoves& code, Nimbers nimbers, const SaltusProof& proof,
                          std::uint64_t heap, Budget& budget) {
  constexpr std::uint8_t kStays = 1;
  constexpr std::uint8_t kRises = 2;
  constexpr std::uint8_t kEither = 4;
  ChargedVector<std::uint8_t> ways(nimbers[heap], 0, budget);
  find_witness(code, nimbers, proof, heap, budget, [&](const Witness& witness) {
    const int can = (witness.can_stay() ? kStays : 0) | (witness.rising ? kRises : 0);
    if (witness.nimber < ways.size()) ways[witness.nimber] |= can == 3 ? can | kEither : can;
    return false;
  });
  std::size_t rising_from = ways.size();
  while (rising_from > 0 && (ways[rising_from - 1] & kRises) != 0) --rising_from;
  std::uint64_t run = 0;
  for (std::size_t nimber = 0; nimber < ways.size() && (ways[nimber] & kStays) != 0; ++nimber) {
    run = (ways[nimber] & kEither) != 0 ? run + 1 : 0;
    if (run >= rise_of(proof) && nimber + 1 >= rising_from) return true;
  }
  return false;
}

}  // namespace

std::uint64_t nimber_by_period(Nimbers nimbers, const Period& period, std::uint64_t heap) {
  if (heap < nimbers.size()) return nimbers[heap];
  const std::uint64_t past = heap - period.preperiod;
  std::uint64_t nimber = 0;
  if (__builtin_mul_overflow(past / period.length, period.saltus, &nimber) ||
      __builtin_add_overflow(nimber, nimbers[period.preperiod + past % period.length], &nimber)) {
    throw LimitError(LimitError::Kind::kSize,
                     "heap " + std::to_string(heap) + " has a nimber of 2^64 or more");
  }
  return nimber;
}

std::optional<SaltusProof> prove_saltus(const CodeMoves& code, Nimbers nimbers, Budget& budget) {
  const std::optional<Period> period = likely_saltus(nimbers, budget);
  if (!period) return std::nullopt;
  // The windows that are tried depend only on the period, and so the earliest that works does too.
  std::optional<SaltusProof> best;
  const int fixed_bits = std::countr_zero(period->saltus);
  for (int bits = fixed_bits; bits < 32; ++bits) {
    const std::uint64_t stride =
        std::lcm(period->length << (bits - fixed_bits),
                 std::lcm(2, std::max<std::uint64_t>(code.repeating(), 1)));
    for (std::uint64_t strides = 1;; strides *= 2) {
      SaltusProof proof{*period, stride, bits};
      std::uint64_t heap = first_periodic_heap(*period) + strides * stride;
      const std::uint64_t last = proof.period.proved_at = heap + stride - 1;
      if (last >= (best ? best->period.proved_at : nimbers.size())) break;
      while (heap <= last && has_all_lesser_moves(code, nimbers, proof, heap, budget)) ++heap;
      if (heap > last) best = proof;
    }
    if (stride > nimbers.size()) break;
  }
  return best && no_move_keeps_nimber(code, nimbers, *period, budget) ? best : std::nullopt;
}

std::vector<std::uint64_t> move_by_saltus(const CodeMoves& code, Nimbers nimbers,
                                          const SaltusProof& proof, std::uint64_t heap,
                                          std::uint64_t nimber, const Budget& budget) {
  const std::uint64_t strides = (heap - proof.period.proved_at - 1) / proof.stride + 1;
  std::vector<std::uint64_t> parts;
  const auto stretch = [&](const Witness& witness) {
    if (nimber < witness.nimber || (nimber - witness.nimber) % rise_of(proof) != 0) return false;
    const std::uint64_t risen = (nimber - witness.nimber) / rise_of(proof);
    if (risen > strides || (risen > 0 && !witness.rising) ||
        (risen < strides && !witness.can_stay())) {
      return false;
    }
    parts.assign(witness.parts.begin(), witness.parts.end());
    if (witness.rising) parts[*witness.rising] += risen * proof.stride;
    if (witness.is_in_tail || risen == strides) return true;
    for (const std::size_t i : {*witness.twin, *witness.twin + 1}) {
      parts[i % parts.size()] += (strides - risen) * (proof.stride / 2);
    }
    return true;
  };
  if (!find_witness(code, nimbers, proof, heap - strides * proof.stride, budget, stretch)) {
    throw Error("the proof of a saltus has no move to nimber " + std::to_string(nimber));
  }
  std::ranges::sort(parts);
  return parts;
}

}  // namespace sente::internal
