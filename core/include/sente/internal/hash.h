#pragma once

#include <cstdint>

namespace sente::internal {

// The same in every process, unlike absl::Hash. It picks slots and never identifies anything.
constexpr std::uint64_t mix(std::uint64_t x) {
  const auto product = static_cast<__uint128_t>(x ^ 0x2d358dccaa6c78a5) * 0x9e3779b97f4a7c15;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

// A hash whose low half can be turned back into `x`. It takes two rounds, as one leaves the lowest
// bits of `x` showing through.
constexpr std::uint64_t scramble(std::uint32_t x) {
  x *= 0x7f4a7c15;
  const std::uint64_t product = (x ^ x >> 16) * 0x9e3779b97f4a7c15;
  return product ^ static_cast<std::uint32_t>(product) >> 16;
}
constexpr std::uint32_t unscramble(std::uint32_t low_half) {
  constexpr std::uint32_t kInverse = 0x9937733d;
  static_assert(kInverse * 0x7f4a7c15 == 1);
  for (int round = 0; round < 2; ++round) low_half = (low_half ^ low_half >> 16) * kInverse;
  return low_half;
}

constexpr std::uint64_t hash_words(const auto& words, std::uint64_t seed) {
  for (const std::uint64_t word : words) seed = mix(seed * 0xbf58476d1ce4e5b9 + word);
  return seed;
}

}  // namespace sente::internal
