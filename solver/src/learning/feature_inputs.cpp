#include "sente/internal/learning/feature_inputs.h"

#include <bit>

namespace sente::internal {

// A byte has two rows. The one that it shares with other places learns quickly, and its own learns
// what is special about its place. A zero byte has none, so that the parts of a sum add up.
void add_changes(FeatureLayout layout, const std::uint8_t* before, const std::uint8_t* after,
                 Inputs& inputs) {
  const auto load = [](const std::uint8_t* bytes, std::uint32_t at) {
    std::uint64_t word = 0;
    if (bytes != nullptr) std::memcpy(&word, bytes + at, sizeof word);
    return word;
  };
  // This is odd, so that the places of a large board wrap round the rows without lining up.
  constexpr std::uint32_t kRowsPerPlace = 257;
  constexpr std::size_t kMostPerWord = 4 * sizeof(std::uint64_t);
  const std::size_t rows_per_byte = layout.places_matter ? 2 : 1;
  for (std::uint32_t at = 0; at < layout.bytes; at += 8) {
    const std::uint64_t old_word = load(before, at);
    const std::uint64_t new_word = load(after, at);
    if (old_word == new_word) continue;
    Input* next = inputs.room_for(kMostPerWord);
    for (std::uint64_t differ = old_word ^ new_word; differ != 0;) {
      const int shift = std::countr_zero(differ) & ~7;
      differ &= ~(std::uint64_t{0xff} << shift);
      const std::uint32_t place =
          kFirstPlaceRow + 1031 * layout.type + kRowsPerPlace * (at + shift / 8);
      const auto add = [&](std::uint32_t byte, float weight) {
        next[0] = {byte, weight};
        next[1] = {place + byte, weight};
        next += byte != 0 ? rows_per_byte : 0;
      };
      add(old_word >> shift & 0xff, -1);
      add(new_word >> shift & 0xff, 1);
    }
    inputs.end_at(next);
  }
}

}  // namespace sente::internal
