// The moves of any take-and-break code: octal or hexadecimal, with or without a repeating tail.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sente/budget.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/sequence.h"

namespace sente::internal {

class CodeMoves {
 public:
  // The heaps that a move leaves, ascending. None is empty.
  using Parts = std::span<const std::uint64_t>;

  // Throws Error for a code that is no game.
  explicit CodeMoves(const HeapCode& code);

  // The sparse-space method covers only such a code.
  static bool is_finite_octal(const HeapCode& code);

  // Bit j says that taking so many tokens may leave j heaps.
  int digit(std::uint64_t take) const {
    if (take < digits_.size()) return digits_[take];
    return repeating_ == 0 ? 0 : digits_[tail_start() + (take - tail_start()) % repeating_];
  }
  // The places of the digits that are not 0, up to the end of the tail's first round.
  std::span<const std::size_t> takes() const { return takes_; }
  std::size_t repeating() const { return repeating_; }
  std::size_t tail_start() const { return digits_.size() - repeating_; }
  int most_parts() const { return most_parts_; }
  // No theorem covers unequal splits.
  bool may_prove_period() const { return !unequal_ || most_parts_ < 2; }

  // The period, if any, that the values of heaps 0, 1, ... prove. This holds for any value that
  // depends only on the values of the heaps that each move leaves: a nimber, or an element of a
  // misère quotient.
  std::optional<Period> proved_period(std::span<const std::uint32_t> values, Budget& budget) const;
  // If the values have this period up to the heap that is returned, they have it for ever.
  std::uint64_t last_heap_of_proof(std::uint64_t preperiod, std::uint64_t period) const;

  // Calls visit(take, parts) for each move until it returns true, and says whether it did. Given a
  // period with no saltus, it leaves out most moves whose parts have the values of another's.
  template <class Visit>
  bool find_move(std::uint64_t heap, const Budget& budget, Visit visit,
                 const std::optional<Period>& period = std::nullopt) const {
    // A smaller part that is a whole period past the preperiod can give a period to the largest.
    const std::uint64_t cycle_end = period ? period->preperiod + period->length + 1 : UINT64_MAX;
    const auto taking = [&](std::uint64_t take) {
      return find_parts(heap - take, digit(take), cycle_end, budget,
                        [&](Parts parts) { return visit(take, parts); });
    };
    for (const std::size_t take : takes_) {
      if (take > heap) return false;
      if (taking(take)) return true;
    }
    if (repeating_ == 0) return false;
    for (std::uint64_t take = digits_.size() - 1; take++ < heap;) {
      // So can the tokens taken, unless every part is before the preperiod.
      if (period && take == digits_.size() + period->length * repeating_) {
        take = std::max(take, heap - std::min(heap, 3 * (period->preperiod + 1)));
      }
      if (taking(take)) return true;
    }
    return false;
  }

 private:
  template <class Visit>
  bool find_parts(std::uint64_t rest, int digit, std::uint64_t smaller_end, const Budget& budget,
                  Visit visit) const {
    poll(budget);
    if (rest == 0) return (digit & 1) != 0 && visit(Parts());
    if ((digit & 2) != 0 && visit(std::array{rest})) return true;
    const std::uint64_t end =
        (digit & 4) == 0 ? 0 : std::min((rest - (unequal_ ? 1 : 0)) / 2 + 1, smaller_end);
    for (std::uint64_t a = 1; a < end; ++a) {
      if (visit(std::array{a, rest - a})) return true;
    }
    for (std::uint64_t a = 1; (digit & 8) != 0 && a <= rest / 3 && a < smaller_end; ++a) {
      poll(budget);
      for (std::uint64_t b = a; b <= (rest - a) / 2 && b < smaller_end; ++b) {
        if (visit(std::array{a, b, rest - a - b})) return true;
      }
    }
    return false;
  }

  std::vector<int> digits_;
  std::size_t repeating_;
  bool unequal_;
  std::vector<std::size_t> takes_;
  int most_parts_ = 1;
};

// A move that leaves no heap leaves an empty one, as a ruleset says it.
Option option_leaving(CodeMoves::Parts parts);

}  // namespace sente::internal
