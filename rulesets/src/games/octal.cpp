// Take-and-break games: octal and hexadecimal codes, their classics, subtraction sets, and
// Grundy's.
#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "built_in.h"
#include "kits/parameters.h"
#include "sente/heap.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {

template <bool kUnequal>
struct TakeAndBreak : HeapRules {
  static constexpr bool kImpartial = true;
  static constexpr bool kUnequalSplits = kUnequal;

  explicit TakeAndBreak(std::vector<int> code, std::size_t tail = 0)
      : digits(std::move(code)), repeating(tail) {
    for (Position take = 0; take < digits.size(); ++take) {
      if (digits[take] > 1) takes.push_back(take);
    }
  }

  void options(Position heap, Player /*player*/, auto&& emit) const {
    const std::size_t tail = digits.size() - repeating;
    for (const Position first : takes) {
      if (first >= heap) break;
      // A digit of the tail comes round again until the heap runs out.
      const Position step = first < tail ? heap : repeating;
      for (Position left = heap - first; left > 0; left -= std::min(left, step)) {
        leave(left, digits[first], emit);
      }
    }
    if (heap >= tail && repeating == 0) return;
    if ((digits[heap < tail ? heap : tail + (heap - tail) % repeating] & 1) != 0) emit(Position{0});
  }

  static void leave(Position left, int digit, auto& emit) {
    if ((digit & 2) != 0) emit(left);
    for (Position a = 1; (digit & 4) != 0 && a <= (left - (kUnequal ? 1 : 0)) / 2; ++a) {
      emit(a, left - a);
    }
    for (Position a = 1; (digit & 8) != 0 && a <= left / 3; ++a) {
      for (Position b = a; b <= (left - a) / 2; ++b) emit(a, b, left - a - b);
    }
  }

  std::vector<int> octal_code() const { return digits; }
  std::size_t repeating_digits() const { return repeating; }

  std::string name_move(Position from, std::span<const Position> to) const {
    if (to.size() == 2 && to[0] == 1 && omits_lone_pin) to = to.subspan(1);
    std::string name = print(from) + "->" + print(to[0]);
    for (const Position heap : to.subspan(1)) name += "+" + print(heap);
    return name;
  }

  std::vector<int> digits;
  std::size_t repeating;
  bool omits_lone_pin = false;  // From the names of moves, as the books do in Dawson's Kayles.
  std::vector<Position> takes;  // The places of the digits that may leave a heap.
};

using Octal = TakeAndBreak<false>;

Ruleset coded(const std::string& family, const internal::Code& code) {
  return make_ruleset(family + ":" + internal::print_code(code),
                      Octal(code.digits, code.repeating));
}

Ruleset octal(std::string_view code) { return coded("octal", internal::read_code(code, 8)); }

Ruleset hexadecimal(std::string_view code) {
  return coded("hexadecimal", internal::read_code(code, 16));
}

Ruleset subtraction(std::string_view parameters) {
  const std::vector<std::uint64_t> set =
      internal::read_subtraction_set(parameters, 0, parameters.size(), "subtraction:1,3,4");
  std::vector<int> digits(set.back() + 1);
  for (const std::uint64_t take : set) digits[take] = 3;
  return make_ruleset("subtraction:" + internal::print_set(set), Octal(digits));
}

}  // namespace

void add_octal_games(Catalogue& catalogue) {
  const std::string syntax(kHeapSyntax);
  const auto add = [&](const std::string& name, const char* summary, const std::string& rules,
                       const Octal& game) {
    catalogue.add({name, summary, rules + " Whoever cannot move loses.", syntax, "10+4"},
                  make_ruleset(name, game));
  };
  Octal dawsons_kayles({0, 0, 7});
  dawsons_kayles.omits_lone_pin = true;
  add("dawsons-kayles", "Knock down two adjacent pins of a row",
      "Either player removes two adjacent pins from a row, which may split it in two. This is the "
      "octal game 0.07. A lone pin is dead, so the move that leaves 1+7 of 10 is named 10->7.",
      dawsons_kayles);
  add("kayles", "Knock down one pin of a row, or two adjacent ones",
      "Either player removes one pin or two adjacent pins from a row, which may split it in two. "
      "This is the octal game 0.77.",
      Octal({0, 7, 7}));
  add("dawsons-chess", "Knock down a pin of a row, and its neighbours",
      "Either player removes a pin from a row, with the pins next to it. This is the octal game "
      "0.137, and Dawson's game of pawns on three ranks.",
      Octal({0, 1, 3, 7}));
  add("laskers-nim", "Take any number of tokens from a heap, or split it",
      "Either player takes one or more tokens from a single heap, or splits a heap in two. This is "
      "the octal game 4.(3), whose last digit repeats for ever.",
      Octal({4, 3}, 1));
  catalogue.add({.name = "grundy",
                 .summary = "Split a heap into two of different sizes",
                 .rules = "Either player splits one heap into two non-empty heaps of different "
                          "sizes. Whoever cannot move loses.",
                 .syntax = syntax,
                 .example = "13"},
                make_ruleset("grundy", TakeAndBreak<true>({4})));
  catalogue.add(
      {.name = "octal",
       .summary = "Take tokens from a heap and perhaps split it, as a code allows: octal:0.77",
       .rules =
           "In octal:d0.d1d2..., the digit dk says what taking k tokens from a heap may leave. "
           "It is the sum of 1 for no heap, 2 for one heap and 4 for two non-empty heaps; d0 "
           "is 0 or 4. Digits in parentheses repeat for ever, as in 4.(3). Whoever cannot move "
           "loses.",
       .syntax = syntax,
       .example = "12",
       .example_parameters = "0.16"},
      octal);
  catalogue.add(
      {.name = "hexadecimal",
       .summary = "As octal, but a move may also leave three heaps: hexadecimal:0.28",
       .rules = "In hexadecimal:d0.d1d2..., the digit dk says what taking k tokens from a heap may "
                "leave. It is the sum of 1 for no heap, 2 for one heap, 4 for two and 8 for three "
                "non-empty heaps, written 0 to F; d0 is 0, 4, 8 or C. Digits in parentheses repeat "
                "for ever. Whoever cannot move loses.",
       .syntax = syntax,
       .example = "12",
       .example_parameters = "0.28"},
      hexadecimal);
  catalogue.add({.name = "subtraction",
                 .summary = "Take from a heap any number in a set: subtraction:1,3,4",
                 .rules = "Either player takes from one heap a number of tokens that is in the "
                          "set. The set may hold ranges, as in 1..5,9, up to 1000000. Whoever "
                          "cannot move loses.",
                 .syntax = syntax,
                 .example = "20",
                 .example_parameters = "1,3,4"},
                subtraction);
}

}  // namespace sente::games
