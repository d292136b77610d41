// The strip kit, for games on one row of cells, each of which is in one of four states.
//
// A strip is a set of cells for each player, as the bits of a word, with bit 0 at the left end. The
// game says `kLetters`, the letters of a cell that is in neither set, in Left's, in Right's and in
// both; and gives `options`. Nothing may cross a cell that is in neither set. The kit adds reading,
// printing, move names, splitting at such cells, and symmetry. The game may also give:
//
//   kMirrorKeeps       the mirror image is the same game
//   kSwapNegates       exchanging the two sets negates the game
//   kMirrorSwapNegates doing both negates the game, although neither does alone
//   kAliases           other letters, each followed by the one that it stands for
//   live(strip)        the cells that can still matter
//
// and the hooks complexity, bounds, relax, rank and name_move of sente/rules.h.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "sente/internal/wide_bits.h"
#include "sente/rows.h"
#include "sente/rules.h"

namespace sente {

// Word is std::uint64_t or __uint128_t.
template <class Word>
struct Strip {
  Word left;
  Word right;

  Word cells() const { return left | right; }
  Word of(Player player) const { return player == Player::kLeft ? left : right; }
  Strip only(Word set) const { return {left & set, right & set}; }

  // The lowest cell of a set.
  static Word first(Word set) { return set & -set; }
  static int count(Word set) { return internal::count_bits(set); }
  // The cells of a set as in chess, joined by '-'.
  static std::string name(Word set) {
    std::string text;
    for (; set != 0; set &= set - 1) {
      text += (text.empty() ? "" : "-") + cell_name(0, internal::lowest_bit(set));
    }
    return text;
  }
};

namespace internal {

using LongStrip = Strip<Bits128>;

// One strip for each row.
std::vector<LongStrip> read_strips(std::string_view text, std::string_view letters,
                                   std::string_view aliases, std::size_t max_length);
std::string print_strip(const LongStrip& strip, std::string_view letters);
std::string random_strip(Random& random, int size, std::string_view letters);

}  // namespace internal

// The rules of Game on strips as long as Word. It inherits the game's own hooks.
template <class Game, class Word = std::uint64_t>
class StripRules : public Game {
 public:
  using Position = Strip<Word>;

  explicit StripRules(const Game& game = {}) : Game(game) {}

  void split(const Position& strip, auto&& emit) const {
    Word rest = strip.cells();
    if constexpr (requires(const Game& game) { game.live(strip); }) rest = this->live(strip);
    while (rest != 0) {
      const Word later = rest & (rest + Position::first(rest));
      emit(strip.only(rest ^ later));
      rest = later;
    }
  }
  static Position join(const Position& a, const Position& b) {
    return {a.left | b.left, a.right | b.right};
  }

  static Normal<Position> normalise(const Position& strip) {
    constexpr bool kSwaps = requires { requires Game::kSwapNegates; };
    constexpr bool kBoth = requires { requires Game::kMirrorSwapNegates; };
    if (strip.cells() == 0) return {strip};
    const int start = internal::lowest_bit(strip.cells());
    const int spare = kLength - 1 - internal::highest_bit(strip.cells());
    const Position upright{strip.left >> start, strip.right >> start};
    const Position mirrored{reversed(strip.left) >> spare, reversed(strip.right) >> spare};
    Normal<Position> least{upright};
    const auto consider = [&](Word left, Word right, bool negated) {
      if (std::tie(left, right) < std::tie(least.position.left, least.position.right)) {
        least = {{left, right}, negated};
      }
    };
    if (kMirrors) consider(mirrored.left, mirrored.right, false);
    if (kSwaps) consider(upright.right, upright.left, true);
    if (kBoth || (kMirrors && kSwaps)) consider(mirrored.right, mirrored.left, true);
    return least;
  }

  // Several rows are a sum.
  static std::vector<Position> read(std::string_view text) {
    std::string_view aliases;
    if constexpr (requires { Game::kAliases; }) aliases = Game::kAliases;
    std::vector<Position> strips;
    for (const auto& strip : internal::read_strips(text, Game::kLetters, aliases, kLength)) {
      strips.push_back({static_cast<Word>(strip.left), static_cast<Word>(strip.right)});
    }
    return strips;
  }
  static std::string print(const Position& strip) {
    return internal::print_strip({strip.left, strip.right}, Game::kLetters);
  }
  static std::string draw(const Position& strip) { return draw_rows({print(strip)}); }
  static Diagram diagram(const Position& strip) {
    std::string row = print(strip);
    std::ranges::replace(row, Game::kLetters[0], '#');
    return diagram_of_rows({row});
  }
  static CellRules cell_rules() { return {Game::kLetters, true, kMirrors}; }
  static int size(const Position& strip) { return Position::count(strip.cells()); }
  static Position generate(Random& random, int size) {
    return read(internal::random_strip(random, size, Game::kLetters)).front();
  }
  std::string name_move(const Position& from, std::span<const Position> to, Player player) const {
    if constexpr (requires(const Game& game) { game.name_move(from, to, player); }) {
      return Game::name_move(from, to, player);
    } else {
      Position after{};
      for (const Position& part : to) after = join(after, part);
      return Position::name((from.left ^ after.left) | (from.right ^ after.right));
    }
  }

 private:
  static constexpr int kLength = 8 * sizeof(Word);
  static constexpr bool kMirrors = requires { requires Game::kMirrorKeeps; };

  static Word reversed(Word word) {
    if constexpr (kLength == 64) {
      return internal::reverse_bits(word);
    } else {
      return internal::reversed(word);
    }
  }
};

}  // namespace sente
