#include "runtime/entry_code.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace sente::internal {
namespace {

constexpr unsigned kMostIndexBits = 10;
// A value that is seen less often than this is taken to be there by chance.
constexpr std::size_t kLeastSightings = 3;
// The middle width has room for the numbers that a counter gives out after the sample was taken.
constexpr unsigned kSpareWidth = 4;

// The three ways to write a number, the shortest first.
constexpr std::array<unsigned, 3> kNumberPrefixes{0b01, 0b011, 0b111};
constexpr std::array<unsigned, 8> kPrefixLengths{1, 2, 1, 3, 1, 2, 1, 3};

constexpr std::array<std::uint8_t, 8> code_lengths(unsigned index_bits, unsigned width) {
  const auto index = static_cast<std::uint8_t>(1 + index_bits);
  const auto narrow = static_cast<std::uint8_t>(2 + width);
  const auto middle = static_cast<std::uint8_t>(3 + std::min(32U, width + kSpareWidth));
  return {index, narrow, index, middle, index, narrow, index, 3 + 32};
}

unsigned prefix_for(const std::array<std::uint8_t, 8>& lengths, unsigned width) {
  return *std::ranges::find_if(kNumberPrefixes, [&](unsigned prefix) {
    return width + kPrefixLengths[prefix] <= lengths[prefix];
  });
}

}  // namespace

// Tries every size of the list with every width.
EntryCode::Half::Half(std::vector<std::uint32_t> sample) {
  std::ranges::sort(sample);
  std::vector<std::pair<std::size_t, std::uint32_t>> by_count;
  std::array<std::size_t, 33> unlisted{};  // By width.
  for (auto run = sample.begin(); run != sample.end();) {
    const auto end = std::upper_bound(run, sample.end(), *run);
    const auto count = static_cast<std::size_t>(end - run);
    if (count >= kLeastSightings) by_count.emplace_back(count, *run);
    unlisted[std::bit_width(*run)] += count;
    run = end;
  }
  std::ranges::sort(by_count, std::greater());

  std::size_t least = SIZE_MAX;
  std::size_t listed = 0;
  std::size_t covered = 0;
  for (unsigned index_bits = 0; index_bits <= kMostIndexBits; ++index_bits) {
    for (; listed < std::min(by_count.size(), std::size_t{1} << index_bits); ++listed) {
      covered += by_count[listed].first;
      unlisted[std::bit_width(by_count[listed].second)] -= by_count[listed].first;
    }
    for (unsigned width = 0; width <= 32; ++width) {
      const std::array<std::uint8_t, 8> tried = code_lengths(index_bits, width);
      std::size_t total = covered * tried[0];
      for (unsigned i = 0; i <= 32; ++i) total += unlisted[i] * tried[prefix_for(tried, i)];
      if (total >= least) continue;
      least = total;
      lengths = tried;
      common.resize(listed);
    }
  }
  for (std::uint32_t i = 0; i < common.size(); ++i) indices[common[i] = by_count[i].second] = i;
}

EntryCode::EntryCode(std::size_t entry_words, std::span<const std::uint64_t> sample) {
  for (std::size_t half = 1; half < 2 * entry_words; ++half) {
    std::vector<std::uint32_t> values;
    for (std::size_t word = half / 2; word < sample.size(); word += entry_words) {
      values.push_back(static_cast<std::uint32_t>(sample[word] >> half % 2 * 32));
    }
    halves_.emplace_back(std::move(values));
  }
}

void EntryCode::write(const std::uint64_t* entry, BitWriter& writer) const {
  for (std::size_t i = 1; i <= halves_.size(); ++i) {
    const Half& half = halves_[i - 1];
    const auto value = static_cast<std::uint32_t>(entry[i / 2] >> i % 2 * 32);
    if (const auto listed = half.indices.find(value); listed != half.indices.end()) {
      writer.write(listed->second << 1, half.lengths[0]);
    } else {
      const unsigned prefix = prefix_for(half.lengths, std::bit_width(value));
      writer.write(std::uint64_t{value} << kPrefixLengths[prefix] | prefix, half.lengths[prefix]);
    }
  }
}

void EntryCode::read(const std::uint64_t* bits, std::size_t position, std::uint64_t* entry) const {
  entry[0] = 0;
  for (std::size_t i = 1; i <= halves_.size(); ++i) {
    const Half& half = halves_[i - 1];
    const std::uint64_t code = bits_from(bits, position);
    std::uint64_t value = (code & low_bits(half.lengths[code % 8])) >> kPrefixLengths[code % 8];
    if (code % 2 == 0) value = half.common[value];
    entry[i / 2] = i % 2 == 0 ? value : entry[i / 2] | value << 32;
    position += half.lengths[code % 8];
  }
}

}  // namespace sente::internal
