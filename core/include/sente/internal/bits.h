// Bit tricks for bitboards. Instructions that not every x86-64 has are chosen at run time.
#pragma once

#include <bit>
#include <cstdint>

namespace sente::internal {

#if defined(__x86_64__) && !defined(__POPCNT__)
// False until static initialisation sets it, which is slower but still right.
extern const bool kHasPopcnt;

inline int popcount(std::uint64_t word) {
  if (!kHasPopcnt) [[unlikely]] {
    return std::popcount(word);
  }
  // Volatile, so that it is not moved ahead of the test.
  asm volatile("popcnt %0, %0" : "+r"(word) : : "cc");
  return static_cast<int>(word);
}
#else
inline int popcount(std::uint64_t word) { return std::popcount(word); }
#endif

// Exchanges the bits under `mask` with those `distance` above them.
constexpr std::uint64_t swap_bits(std::uint64_t word, std::uint64_t mask, int distance) {
  const std::uint64_t differ = (word ^ word >> distance) & mask;
  return word ^ differ ^ differ << distance;
}

constexpr std::uint64_t reverse_each_byte(std::uint64_t word) {
  word = (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
  word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
  return (word >> 4 & 0x0f0f0f0f0f0f0f0f) | (word & 0x0f0f0f0f0f0f0f0f) << 4;
}

constexpr std::uint64_t reverse_bits(std::uint64_t word) {
  return __builtin_bswap64(reverse_each_byte(word));
}

}  // namespace sente::internal
