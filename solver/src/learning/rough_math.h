// These join the powers of two by straight lines, which is close enough for a hint. Unlike the
// standard functions, they give the same bits on every machine.
#pragma once

#include <bit>
#include <cstdint>

namespace sente::internal {

inline constexpr float kFloatUnit = 1 << 23;
inline constexpr float kFloatBias = 127;

// Also turns a NaN into `low`.
inline float clamped(float x, float low, float high) {
  return x > high ? high : x >= low ? x : low;
}

inline float rough_exp2(float x) {
  return std::bit_cast<float>(
      static_cast<std::int32_t>((clamped(x, -60, 60) + kFloatBias) * kFloatUnit));
}
inline float rough_log2(float x) {
  return static_cast<float>(std::bit_cast<std::int32_t>(x)) / kFloatUnit - kFloatBias;
}
// From the base-2 logarithm of the odds.
inline float chance_of(float odds) { return 1 / (1 + rough_exp2(-odds)); }

}  // namespace sente::internal
