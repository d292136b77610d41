#include "sente/internal/wide_bits.h"

#include "sente/internal/framed_cells.h"

namespace sente::internal {
namespace {

template <class Frame, class Set>
constexpr auto first_columns(Set set) {
  std::array<typename Frame::Bits, Frame::kCapacity + 1> masks{};
  for (int width = 1; width <= Frame::kCapacity; ++width) {
    for (int bit = 0; bit < Frame::kCapacity; bit += width) set(masks[width], bit);
  }
  return masks;
}

}  // namespace

constinit const std::array<std::uint64_t, WordFrame::kCapacity + 1> WordFrame::kFirstColumns =
    first_columns<WordFrame>([](std::uint64_t& bits, int bit) { bits |= std::uint64_t{1} << bit; });
constinit const std::array<Bits128, MediumFrame::kCapacity + 1> MediumFrame::kFirstColumns =
    first_columns<MediumFrame>([](Bits128& bits, int bit) { bits |= Bits128{1} << bit; });
constinit const std::array<Bits512, LargeFrame::kCapacity + 1> LargeFrame::kFirstColumns =
    first_columns<LargeFrame>([](Bits512& bits, int bit) { bits.set(bit); });

Bits512 operator<<(const Bits512& a, int places) {
  return Bits512::generate([&](int i) {
    const int from = i - places / 64;
    return high_word((Bits128{a.word(from)} << 64 | a.word(from - 1)) << (places & 63));
  });
}

Bits512 operator>>(const Bits512& a, int places) {
  return Bits512::generate([&](int i) {
    const int from = i + places / 64;
    return low_word((Bits128{a.word(from + 1)} << 64 | a.word(from)) >> (places & 63));
  });
}

int count_bits(const Bits512& bits) {
  int count = 0;
  for (const std::uint64_t word : bits.words_) count += popcount(word);
  return count;
}

int lowest_bit(const Bits512& bits) {
  int i = 0;
  while (i + 1 < Bits512::kWords && bits.words_[i] == 0) ++i;
  return 64 * i + std::countr_zero(bits.words_[i]);
}

int highest_bit(const Bits512& bits) {
  int i = Bits512::kWords - 1;
  while (i > 0 && bits.words_[i] == 0) --i;
  return 64 * i + 63 - std::countl_zero(bits.words_[i]);
}

Bits512 only_lowest(const Bits512& bits) {
  Bits512 lowest;
  if (bits != lowest) lowest.set(lowest_bit(bits));
  return lowest;
}

Bits512 reversed(const Bits512& bits) {
  return Bits512::generate(
      [&](int i) { return reverse_bits(bits.words_[Bits512::kWords - 1 - i]); });
}

}  // namespace sente::internal
