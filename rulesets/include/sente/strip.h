// The strip kit, for games on one row of cells, each of which is in one of four states.
//
// A strip is a set of cells for each player, as the bits of a word, with bit 0 at the left end. The
// game says `kLetters`, the letters of a cell that is in neither set, in Left's, in Right's and in
// both; and gives `options`. The kit adds reading, printing, move names and splitting.
//
// The kit assumes two things, which the check tests: a shifted strip is the same game, and nothing
// crosses a cell that is in neither set. Give `normalise` or `split` where that is not so.
//
// The game may also give any hook of sente/rules.h, and these:
//
//   kAliases              other letters, each followed by the one that it stands for
//   kMirrorKeeps          a claim: the mirror image is the same game
//   kSwapNegates          a claim: exchanging the two sets negates the game
//   kMirrorSwapNegates    a claim: doing both negates the game, although neither does alone
//   live(strip)           a claim: the cells that can still matter
//   lead(strip, player)   a hint, to order moves: how far ahead the player is, in kMoveWorth
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "sente/internal/board_features.h"
#include "sente/internal/kit.h"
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

  // These four are for the letters "#xo.", with which a cell in both sets is empty.
  Word empty_cells() const { return left & right; }
  Word pieces(Player player) const { return of(player) & ~empty_cells(); }
  Strip with_empty(Word set) const { return {left | set, right | set}; }
  Strip with_pieces(Player player, Word set) const {
    return player == Player::kLeft ? Strip{left | set, right & ~set}
                                   : Strip{left & ~set, right | set};
  }

  // Calls visit(cell) with the set of each single cell, from left to right.
  static void for_each_cell(Word set, auto&& visit) {
    for (; set != 0; set &= set - 1) visit(first(set));
  }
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

// The game, with the kit's hooks in front of its own.
template <class Game, class Word>
class StripKit : public Game {
  static constexpr bool kSplits = !has_member::split<Game> && !has_member::touching<Game>;
  static constexpr bool kShifts = !has_member::normalise<Game>;
  static_assert(
      requires {
        requires std::string_view(Game::kLetters)
        .size() == 4;
      },
      "sente: a strip game needs the four letters of a cell in 'static constexpr std::string_view "
      "kLetters', such as #xo. for a blocked cell, Left's, Right's and an empty one");

 public:
  using Position = Strip<Word>;
  using GameInKit = Game;
  static constexpr Kit kKit{
      "strip", "kLetters kAliases kMirrorKeeps kSwapNegates kMirrorSwapNegates live lead", "",
      "the kit splits a strip at each cell that has the first of kLetters; if play crosses those, "
      "put another letter first, or give your own split",
      "remove kMirrorKeeps; if even a shift changes the game, give a normalise that returns the "
      "strip as it is"};

  explicit StripKit(const Game& game) : Game(game) {}

  void split(const Position& strip, auto&& emit) const requires kSplits {
    Word rest = strip.cells();
    if constexpr (requires(const Game& game) { game.live(strip); }) rest = this->live(strip);
    while (rest != 0) {
      const Word later = rest & (rest + Position::first(rest));
      emit(strip.only(rest ^ later));
      rest = later;
    }
  }
  static auto kit_features(const Position& strip) { return line_features(strip.left, strip.right); }
  static Position join(const Position& a, const Position& b) requires kSplits {
    return {a.left | b.left, a.right | b.right};
  }

  static Normal<Position> normalise(const Position& strip) requires kShifts {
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
  static CellRules cell_rules() requires(!OwnRead<Game, Position>) {
    return {Game::kLetters, true, kMirrors && kShifts};
  }
  static int size(const Position& strip) { return Position::count(strip.cells()); }
  static Position generate(Random& random, int size) {
    return read(internal::random_strip(random, size, Game::kLetters)).front();
  }
  static std::string name_move(const Position& from, std::span<const Position> to,
                               Player /*player*/) {
    Position after{};
    for (const Position& part : to) after = {after.left | part.left, after.right | part.right};
    return Position::name((from.left ^ after.left) | (from.right ^ after.right));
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

}  // namespace internal

// The rules of Game on strips as long as Word.
template <class Game, class Word = std::uint64_t>
class StripRules : public internal::WithOwnHooks<internal::StripKit<Game, Word>, true> {
 public:
  explicit StripRules(const Game& game = {}) : StripRules::WithOwnHooks(game) {}
};

}  // namespace sente
