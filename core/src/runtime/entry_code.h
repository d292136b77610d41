// A prefix code for the entries of one table, fitted to a sample of them. It can write any entry,
// so the sample decides only how short the entries are.
//
// An entry is written as the 32-bit halves of its words, but for the low half of the first. Each is
// either an index into a list of common values, or a number of one of three widths.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "runtime/bit_string.h"

namespace sente::internal {

class EntryCode {
 public:
  static constexpr std::size_t kMostWords = 16;
  static constexpr std::size_t kMostBitsPerWord = 70;

  // `sample` has whole entries, one after another.
  EntryCode(std::size_t entry_words, std::span<const std::uint64_t> sample);

  void write(const std::uint64_t* entry, BitWriter& writer) const;
  // The low half of the first word becomes 0.
  void read(const std::uint64_t* bits, std::size_t position, std::uint64_t* entry) const;
  // Gives the position after the entry.
  std::size_t skip(const std::uint64_t* bits, std::size_t position) const {
    for (const Half& half : halves_) position += half.lengths[bits_from(bits, position) % 8];
    return position;
  }

 private:
  // From the lowest bit up, its prefixes are 0 for a common value, and 10, 110 and 111.
  struct Half {
    explicit Half(std::vector<std::uint32_t> sample);

    std::array<std::uint8_t, 8> lengths{};  // With the prefix, by the first three bits.
    std::vector<std::uint32_t> common;
    absl::flat_hash_map<std::uint32_t, std::uint32_t> indices;
  };

  std::vector<Half> halves_;
};

}  // namespace sente::internal
