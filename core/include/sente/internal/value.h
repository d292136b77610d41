#pragma once

#include <bit>
#include <cstdint>

namespace sente::internal {

// A number in 32 bits. An even one is fixed-point, in units of 1/kOne. An odd one is an index into
// the store's list of wide numbers, which holds exactly those that fixed-point cannot.
using Offset = std::int32_t;
inline constexpr int kFractionBits = 17;
inline constexpr Offset kOne = 1 << kFractionBits;

constexpr bool is_wide(Offset x) { return (x & 1) != 0; }

// The game node + offset. Nodes are interned with a left stop of zero, and node 0 is zero itself,
// so two values are equal games exactly when they are equal words.
struct alignas(8) Value {
  std::uint32_t node;
  Offset offset;

  constexpr bool is_number() const { return node == 0; }
  constexpr std::uint64_t word() const { return std::bit_cast<std::uint64_t>(*this); }
  static constexpr Value from_word(std::uint64_t word) { return std::bit_cast<Value>(word); }
  friend constexpr bool operator==(Value g, Value h) { return g.word() == h.word(); }
};

inline constexpr Value kZero{0, 0};

}  // namespace sente::internal
