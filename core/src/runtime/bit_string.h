// Numbers of any width, one after another in an array of words.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace sente::internal {

constexpr std::uint64_t low_bits(unsigned count) { return (std::uint64_t{1} << count) - 1; }

// The 64 bits from `position` on. The array must have a word to spare at its end.
inline std::uint64_t bits_from(const std::uint64_t* words, std::size_t position) {
  const std::uint64_t* word = words + position / 64;
  return word[0] >> position % 64 | word[1] << 1 << (63 - position % 64);
}

// The array must have a word to spare at its end.
class BitWriter {
 public:
  explicit BitWriter(std::uint64_t* words) : words_(words) {}

  std::size_t size() const { return size_; }

  // `number` must fit in `count` bits, which are fewer than 64.
  void write(std::uint64_t number, unsigned count) {
    const unsigned used = size_ % 64;
    std::uint64_t* word = words_ + size_ / 64;
    const std::uint64_t rest = number >> 1 >> (63 - used);
    word[0] = last_ |= number << used;
    word[1] = rest;
    if (used + count >= 64) last_ = rest;
    size_ += count;
  }

  void copy(const std::uint64_t* words, std::size_t begin, std::size_t end) {
    for (; begin < end; begin += 63) {
      const auto count = static_cast<unsigned>(std::min<std::size_t>(63, end - begin));
      write(bits_from(words, begin) & low_bits(count), count);
    }
  }

 private:
  std::uint64_t* words_;
  std::size_t size_ = 0;
  std::uint64_t last_ = 0;
};

}  // namespace sente::internal
