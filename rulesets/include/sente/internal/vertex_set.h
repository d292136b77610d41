// Sets of vertices as bits. Each is its own iterator.
#pragma once

#include <array>
#include <cstdint>

#include "sente/internal/bits.h"

namespace sente::internal {

template <class Word>
class VertexSet {
 public:
  constexpr VertexSet() = default;
  static constexpr VertexSet of(int vertex) { return from_bits(std::uint64_t{1} << vertex); }
  // Empty unless `holds`, without a branch.
  static constexpr VertexSet of(int vertex, bool holds) {
    return from_bits(std::uint64_t{holds} << vertex);
  }
  static constexpr VertexSet from_bits(std::uint64_t bits) {
    VertexSet set;
    set.bits_ = static_cast<Word>(bits);
    return set;
  }

  constexpr Word bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(int vertex) const { return (bits_ >> vertex & 1) != 0; }
  int count() const { return popcount(bits_); }
  constexpr int first() const { return __builtin_ctzll(bits_); }

  friend constexpr bool operator==(VertexSet, VertexSet) = default;
  constexpr VertexSet operator&(VertexSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr VertexSet operator|(VertexSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr VertexSet operator-(VertexSet other) const { return from_bits(bits_ & ~other.bits_); }

  constexpr VertexSet begin() const { return *this; }
  constexpr VertexSet end() const { return {}; }
  constexpr int operator*() const { return first(); }
  constexpr VertexSet& operator++() { return *this = from_bits(bits_ & (bits_ - 1)); }

 private:
  Word bits_ = 0;
};

using Bits256 = std::array<std::uint64_t, 4>;

template <>
class VertexSet<Bits256> {
 public:
  constexpr VertexSet() = default;
  static constexpr VertexSet of(int vertex, bool holds = true) {
    VertexSet set;
    set.words_[vertex / 64] = std::uint64_t{holds} << vertex % 64;
    return set;
  }

  constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  constexpr bool contains(int vertex) const {
    return (words_[vertex / 64] >> vertex % 64 & 1) != 0;
  }
  int count() const {
    return popcount(words_[0]) + popcount(words_[1]) + popcount(words_[2]) + popcount(words_[3]);
  }
  constexpr int first() const {
    const int word = first_word();
    return 64 * word + __builtin_ctzll(words_[word]);
  }

  friend constexpr bool operator==(const VertexSet& a, const VertexSet& b) {
    return a.each(b, [](auto x, auto y) { return x ^ y; }).empty();
  }
  constexpr VertexSet operator&(const VertexSet& other) const {
    return each(other, [](auto x, auto y) { return x & y; });
  }
  constexpr VertexSet operator|(const VertexSet& other) const {
    return each(other, [](auto x, auto y) { return x | y; });
  }
  constexpr VertexSet operator-(const VertexSet& other) const {
    return each(other, [](auto x, auto y) { return x & ~y; });
  }

  constexpr VertexSet begin() const { return *this; }
  static constexpr VertexSet end() { return {}; }
  constexpr int operator*() const { return first(); }
  constexpr VertexSet& operator++() {
    std::uint64_t& word = words_[first_word()];
    word &= word - 1;
    return *this;
  }

 private:
  constexpr int first_word() const {
    return words_[0] != 0 ? 0 : words_[1] != 0 ? 1 : words_[2] != 0 ? 2 : 3;
  }
  template <class Operation>
  constexpr VertexSet each(const VertexSet& other, Operation operation) const {
    VertexSet set;
    for (int i = 0; i < 4; ++i) set.words_[i] = operation(words_[i], other.words_[i]);
    return set;
  }

  Bits256 words_{};
};

}  // namespace sente::internal
