#include "sente/strip.h"

#include "sente/error.h"

namespace sente::internal {

std::vector<LongStrip> read_strips(std::string_view text, std::string_view letters,
                                   std::string_view aliases, std::size_t max_length) {
  constexpr std::size_t kMaxCells = 1 << 16;
  if (letters[0] == '.' && read_grid_size(text)) {
    throw InputError("a size is no position in this game: give the row, as in xoox", text, 0);
  }
  std::vector<LongStrip> strips;
  for (const std::string& row : read_rows(text, {letters, kMaxCells, aliases})) {
    if (row.size() > max_length) {
      throw LimitError(LimitError::Kind::kSize, "the strip is too long: it may have at most " +
                                                    std::to_string(max_length) + " cells");
    }
    LongStrip strip{};
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
      const Bits128 state = letters.find(row[cell]);
      strip = {strip.left | (state & 1) << cell, strip.right | (state >> 1) << cell};
    }
    strips.push_back(strip);
  }
  return strips;
}

std::string print_strip(const LongStrip& strip, std::string_view letters) {
  std::string text;
  LongStrip rest = strip;
  do {
    text += letters[low_word((rest.left & 1) + 2 * (rest.right & 1))];
    rest = {rest.left >> 1, rest.right >> 1};
  } while (rest.cells() != 0);
  return text;
}

std::string random_strip(Random& random, int size, std::string_view letters) {
  std::string text;
  for (int cell = 0; cell < size; ++cell) {
    text += letters[random.one_in(16) ? 0 : random.between(1, 3)];
  }
  return text;
}

}  // namespace sente::internal
