#pragma once

#include <cstdint>

namespace sente {

// Seeded random numbers (SplitMix64). A seed gives the same ones with every compiler, which the
// standard distributions do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t word = state_ += 0x9e3779b97f4a7c15;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
    word = (word ^ word >> 27) * 0x94d049bb133111eb;
    return word ^ word >> 31;
  }

  // From `low` to `high`, both included; `low` if that is the greater.
  int between(int low, int high) {
    if (high <= low) return low;
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(next() % count));
  }

  bool one_in(int count) { return between(1, count) == 1; }

 private:
  std::uint64_t state_;
};

}  // namespace sente
