// Bit strings longer than a word, with the same few operations on each length.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "sente/internal/bits.h"

namespace sente::internal {

inline int count_bits(std::uint64_t bits) { return popcount(bits); }
constexpr int lowest_bit(std::uint64_t bits) { return __builtin_ctzll(bits); }
constexpr int highest_bit(std::uint64_t bits) { return 63 - __builtin_clzll(bits); }
constexpr std::uint64_t only_lowest(std::uint64_t bits) { return bits & -bits; }
constexpr std::uint64_t reversed(std::uint64_t bits) { return reverse_bits(bits); }

using Bits128 = __uint128_t;

constexpr std::uint64_t low_word(Bits128 bits) { return static_cast<std::uint64_t>(bits); }
constexpr std::uint64_t high_word(Bits128 bits) { return static_cast<std::uint64_t>(bits >> 64); }

inline int count_bits(Bits128 bits) { return popcount(low_word(bits)) + popcount(high_word(bits)); }
// These two need a bit to be set.
constexpr int lowest_bit(Bits128 bits) {
  return low_word(bits) != 0 ? __builtin_ctzll(low_word(bits))
                             : 64 + __builtin_ctzll(high_word(bits));
}
constexpr int highest_bit(Bits128 bits) {
  return high_word(bits) != 0 ? 127 - __builtin_clzll(high_word(bits))
                              : 63 - __builtin_clzll(low_word(bits));
}
constexpr Bits128 only_lowest(Bits128 bits) { return bits & -bits; }
constexpr Bits128 reversed(Bits128 bits) {
  return Bits128{reverse_bits(low_word(bits))} << 64 | reverse_bits(high_word(bits));
}

class Bits512 {
 public:
  constexpr Bits512() = default;
  constexpr explicit Bits512(std::uint64_t word) : words_{word} {}

  friend constexpr bool operator==(const Bits512&, const Bits512&) = default;
  friend constexpr bool operator<(const Bits512& a, const Bits512& b) {
    return a.words_ < b.words_;
  }

  friend constexpr Bits512 operator&(const Bits512& a, const Bits512& b) {
    return generate([&](int i) { return a.words_[i] & b.words_[i]; });
  }
  friend constexpr Bits512 operator|(const Bits512& a, const Bits512& b) {
    return generate([&](int i) { return a.words_[i] | b.words_[i]; });
  }
  friend constexpr Bits512 operator^(const Bits512& a, const Bits512& b) {
    return generate([&](int i) { return a.words_[i] ^ b.words_[i]; });
  }
  friend constexpr Bits512 operator+(const Bits512& a, const Bits512& b) {
    Bits128 sum = 0;
    return generate(
        [&](int i) { return low_word(sum = Bits128{high_word(sum)} + a.words_[i] + b.words_[i]); });
  }
  friend constexpr Bits512 operator~(const Bits512& a) {
    return generate([&](int i) { return ~a.words_[i]; });
  }
  // Out of line, as boards this large are rare and the engines would hold hundreds of copies.
  friend Bits512 operator<<(const Bits512& a, int places);
  friend Bits512 operator>>(const Bits512& a, int places);
  friend int count_bits(const Bits512& bits);
  friend int lowest_bit(const Bits512& bits);
  friend int highest_bit(const Bits512& bits);
  friend Bits512 only_lowest(const Bits512& bits);
  friend Bits512 reversed(const Bits512& bits);

  friend constexpr std::uint64_t low_word(const Bits512& bits) { return bits.words_[0]; }
  constexpr explicit operator Bits128() const { return Bits128{words_[1]} << 64 | words_[0]; }
  constexpr void set(int bit) { words_[bit / 64] |= std::uint64_t{1} << (bit % 64); }

 private:
  static constexpr int kWords = 8;

  template <class Word>
  static constexpr Bits512 generate(Word word) {
    Bits512 bits;
    for (int i = 0; i < kWords; ++i) bits.words_[i] = word(i);
    return bits;
  }
  // Zero beyond either end.
  constexpr std::uint64_t word(int i) const { return i >= 0 && i < kWords ? words_[i] : 0; }

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace sente::internal
