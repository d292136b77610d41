#include "sente/internal/impartial/nimber_facts.h"

#include <utility>

#include "sente/error.h"

namespace sente::internal {

std::uint64_t least_missing(std::span<std::uint64_t> nimbers) {
  std::uint64_t low = 0;
  for (const std::uint64_t nimber : nimbers) low |= nimber < 64 ? std::uint64_t{1} << nimber : 0;
  if (~low != 0) return std::countr_one(low);
  // Moves each nimber to the place of that index.
  for (std::uint64_t& nimber : nimbers) {
    while (nimber < nimbers.size() && nimbers[nimber] != nimber) std::swap(nimber, nimbers[nimber]);
  }
  std::uint64_t least = 0;
  while (least < nimbers.size() && nimbers[least] == least) ++least;
  return least;
}

void MoveCounter::check() const {
  constexpr std::size_t kMostMoves = std::size_t{1} << 24;
  if (moves_ > kMostMoves) {
    throw LimitError(LimitError::Kind::kSize, "a position has more than " +
                                                  std::to_string(kMostMoves) +
                                                  " moves, which is too many to search");
  }
  budget_.check();
}

}  // namespace sente::internal
