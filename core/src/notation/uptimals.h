// Uptimals: a number, plus a nimber, plus whole multiples of ↑, ↑², ↑³ and so on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sente/game.h"
#include "values/memo.h"

namespace sente::internal {

// The largest n that is read or printed in ^<n> and ^[n].
inline constexpr std::size_t kMaxUptimalOrder = 1000;

// ↑ⁿ, and ↑ + ↑² + ... + ↑ⁿ.
Game up_nth(GameStore& store, std::size_t n);
Game up_sum(GameStore& store, std::size_t n);

// An uptimal without its number.
struct Uptimal {
  std::vector<std::int64_t> digits;  // Of ↑, ↑², ...; the last is not zero.
  std::uint64_t nimber = 0;

  // Whether the digits are those of ±↑ⁿ, or of ±(↑ + ... + ↑ⁿ).
  bool is_nth() const;
  bool is_sum() const;
};

class Uptimals {
 public:
  explicit Uptimals(Budget& budget) : known_(budget) {}

  // Null if `game` is no uptimal, or has more than kMaxUptimalOrder digits.
  const Uptimal* of(Game game);

 private:
  std::optional<Uptimal> recognise(Game game, Player favoured);

  Memo<std::uint32_t, std::optional<Uptimal>> known_;
};

}  // namespace sente::internal
