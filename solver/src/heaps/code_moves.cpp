#include "heaps/code_moves.h"

#include <numeric>

#include "heaps/preperiods.h"
#include "sente/error.h"

namespace sente::internal {

CodeMoves::CodeMoves(const HeapCode& code)
    : digits_(code.digits), repeating_(code.repeating), unequal_(code.unequal) {
  if (digits_.empty()) digits_ = {0};
  for (std::size_t take = 0; take < digits_.size(); ++take) {
    const int digit = digits_[take];
    if (digit < 0 || digit > 15 || (take == 0 && digit % 4 != 0)) {
      throw Error("the digits of a code are 0 to 15, and the first is 0, 4, 8 or 12");
    }
    if (digit != 0) takes_.push_back(take);
    most_parts_ = std::max(most_parts_, digit >= 8 ? 3 : digit >= 4 ? 2 : 1);
  }
  if (repeating_ >= digits_.size()) throw Error("the first digit of a code cannot repeat");
  if (unequal_ && !is_finite_octal(code)) {
    throw Error("only a finite octal code may ask for unequal splits");
  }
}

bool CodeMoves::is_finite_octal(const HeapCode& code) {
  return code.repeating == 0 && std::ranges::all_of(code.digits, [](int d) { return d < 8; });
}

// Let n0 >= 1, and let a move take at most k tokens and leave at most j heaps. Every move from a
// heap N >= j (n0 + p) + k leaves a part that stays past n0 when it is shortened by p, and every
// move from N - p leaves one past n0 that can be lengthened. So the options of the two heaps have
// the same values. With a tail, p is made a multiple of the tail's length, and a move that takes
// k + p tokens or more takes p fewer instead.
std::uint64_t CodeMoves::last_heap_of_proof(std::uint64_t preperiod, std::uint64_t period) const {
  const std::uint64_t start = std::max<std::uint64_t>(preperiod, 1);
  if (repeating_ == 0) {
    return most_parts_ * (start + period) + (takes_.empty() ? 1 : takes_.back()) - 1;
  }
  const std::uint64_t shift = std::lcm(period, std::uint64_t{repeating_});
  return most_parts_ * (start + shift) + digits_.size() + shift - 1;
}

std::optional<Period> CodeMoves::proved_period(std::span<const std::uint32_t> values,
                                               Budget& budget) const {
  if (!may_prove_period()) return std::nullopt;
  const ChargedVector<std::size_t> starts = preperiods(values, budget);
  for (std::size_t period = 1; period < values.size(); ++period) {
    const std::uint64_t last = last_heap_of_proof(starts[period], period);
    if (last < values.size()) return Period{period, starts[period], last};
  }
  return std::nullopt;
}

Option option_leaving(CodeMoves::Parts parts) {
  return parts.empty() ? Option{to_bytes(std::uint64_t{0})} : to_option(parts);
}

}  // namespace sente::internal
