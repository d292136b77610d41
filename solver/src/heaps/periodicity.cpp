// Let a move take at most k tokens, and let n0 >= 1. Then G(n + p) = G(n) for all n >= n0,
//
// - if that holds for n0 <= n < 2 n0 + p + k (Guy and Smith), since in any later heap the larger
//   part of every split is past the start of the period; or
// - if it holds for n0 <= n < n0 + k and no move splits a heap, since a nimber then depends only on
//   the k before it.
//
// Both ask that the nimbers from some heap on repeat those p places earlier. A larger n0 can stand
// in for a smaller, so just one tail of the sequence need be searched for.
#include "heaps/periodicity.h"

#include <algorithm>

namespace sente::internal {
namespace {

// The least p < from such that the nimbers from `from` on repeat those p earlier. A rolling hash
// picks the places to compare.
std::optional<std::size_t> least_shift(std::span<const SmallNimber> nimbers, std::size_t from,
                                       const Budget& budget) {
  constexpr std::uint64_t kBase = 0x9e3779b97f4a7c15;
  constexpr std::size_t kCheckEvery = std::size_t{1} << 22;
  const std::span<const SmallNimber> tail = nimbers.subspan(from);
  std::uint64_t wanted = 0;
  std::uint64_t weight = 1;
  for (std::size_t i = tail.size(); i-- > 0; weight *= kBase) {
    if (i % kCheckEvery == 0) budget.check();
    wanted = wanted * kBase + tail[i];
  }
  std::uint64_t hash = wanted;
  for (std::size_t start = from - 1; start >= 1; --start) {
    hash = hash * kBase + (nimbers[start] - weight * nimbers[start + tail.size()]);
    if (hash == wanted || start % kCheckEvery == 0) [[unlikely]] {
      budget.check();
      if (std::equal(tail.begin(), tail.end(), &nimbers[start])) return from - start;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Period> proved_period(const TakeAndBreak& game, std::span<const SmallNimber> nimbers,
                                    const Budget& budget) {
  const bool splits = !game.leaving_two.empty();
  if (!game.may_prove_period()) return std::nullopt;
  const std::size_t k = splits ? game.most_taken : std::max<std::size_t>(game.most_taken, 1);
  if (nimbers.size() < k + 2) return std::nullopt;
  const std::size_t from = (nimbers.size() - k) / (splits ? 2 : 1);
  const std::optional<std::size_t> length = least_shift(nimbers, from, budget);
  if (!length) return std::nullopt;

  std::size_t start = from - *length;
  while (start > 0 && nimbers[start - 1] == nimbers[start - 1 + *length]) --start;
  const std::size_t repeats_from = std::max<std::size_t>(start, 1) + *length;
  return Period{*length, start, (splits ? 2 : 1) * repeats_from + k - 1};
}

}  // namespace sente::internal
