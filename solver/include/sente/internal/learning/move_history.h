// How often each move has lately been the one that won. Leaning towards the same few moves makes
// different lines of play meet, and it is all the order that a short search has without hints.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace sente::internal {

// A hash of what a move changes, which is the same for the same move in other positions.
inline std::uint64_t hash_change(const std::uint64_t* before, const std::uint64_t* after,
                                 std::size_t words, std::uint64_t seed) {
  for (std::size_t i = 0; i < words; ++i) {
    seed = std::rotl(seed * 0x9e3779b97f4a7c15, 29) + (before[i] ^ after[i]);
  }
  return seed;
}

class MoveHistory {
 public:
  // Each note moves a share this far towards 1 or 0.
  explicit MoveHistory(float rate) : rate_(rate) {}

  float share(std::uint32_t move) const { return shares_[move % kMoves]; }

  void note(std::uint32_t move, bool won) {
    float& share = shares_[move % kMoves];
    share += rate_ * ((won ? 1.0F : 0.0F) - share);
    // Arithmetic on the very smallest floats is slow.
    if (share < 1e-6F) share = 0;
  }

 private:
  static constexpr std::size_t kMoves = 4096;

  float rate_;
  std::array<float, kMoves> shares_{};
};

}  // namespace sente::internal
