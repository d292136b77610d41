// Take-and-break games: any octal code, the classics among them, subtraction sets, and Grundy's.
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

  explicit TakeAndBreak(std::vector<int> code, bool omits_pin = false)
      : digits(std::move(code)), omits_lone_pin(omits_pin) {
    for (Position take = 0; take < digits.size(); ++take) {
      if (digits[take] != 0) takes.push_back(take);
    }
  }

  void options(Position heap, Player /*player*/, auto&& emit) const {
    for (const Position take : takes) {
      if (take > heap) break;
      const Position left = heap - take;
      if ((digits[take] & (left == 0 ? 1 : 2)) != 0) emit(left);
      if ((digits[take] & 4) == 0 || left == 0) continue;
      for (Position a = 1; a <= (left - (kUnequal ? 1 : 0)) / 2; ++a) emit(a, left - a);
    }
  }

  std::vector<int> octal_code() const { return digits; }

  std::string name_move(Position from, std::span<const Position> to) const {
    if (to.size() == 2 && to[0] == 1 && omits_lone_pin) to = to.subspan(1);
    return print(from) + "->" + print(to[0]) + (to.size() == 2 ? "+" + print(to[1]) : "");
  }

  std::vector<int> digits;
  bool omits_lone_pin;  // From the names of moves, as the books do in Dawson's Kayles.
  std::vector<Position> takes;
};

using Octal = TakeAndBreak<false>;

Ruleset octal(std::string_view parameters) {
  const std::vector<int> digits = internal::read_octal_code(parameters);
  std::string name = "octal:";
  for (const int& digit : digits)
    name += std::to_string(digit) + (&digit == digits.data() ? "." : "");
  return make_ruleset(name, Octal(digits));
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
  add("dawsons-kayles", "Knock down two adjacent pins of a row",
      "Either player removes two adjacent pins from a row, which may split it in two. This is the "
      "octal game 0.07. A lone pin is dead, so the move that leaves 1+7 of 10 is named 10->7.",
      Octal({0, 0, 7}, true));
  add("kayles", "Knock down one pin of a row, or two adjacent ones",
      "Either player removes one pin or two adjacent pins from a row, which may split it in two. "
      "This is the octal game 0.77.",
      Octal({0, 7, 7}));
  add("dawsons-chess", "Knock down a pin of a row, and its neighbours",
      "Either player removes a pin from a row, with the pins next to it. This is the octal game "
      "0.137, and Dawson's game of pawns on three ranks.",
      Octal({0, 1, 3, 7}));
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
           "is 0 or 4. Whoever cannot move loses.",
       .syntax = syntax,
       .example = "12",
       .example_parameters = "0.16"},
      octal);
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
