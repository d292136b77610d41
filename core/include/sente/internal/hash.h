#pragma once

#include <cstdint>

namespace sente::internal {

// The same in every process, unlike absl::Hash. It picks slots and never identifies anything.
constexpr std::uint64_t mix(std::uint64_t x) {
  const auto product = static_cast<__uint128_t>(x ^ 0x2d358dccaa6c78a5) * 0x9e3779b97f4a7c15;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

constexpr std::uint64_t hash_words(const auto& words, std::uint64_t seed) {
  for (const std::uint64_t word : words) seed = mix(seed * 0xbf58476d1ce4e5b9 + word);
  return seed;
}

}  // namespace sente::internal
