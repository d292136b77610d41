#include "built_in.h"
#include "sente/heap.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {

struct DawsonsKayles : HeapRules {
  static constexpr bool kImpartial = true;

  // A lone pin is dead, so it is left out.
  static void options(Position row, Player /*player*/, auto&& emit) {
    for (Position a = 0; row >= 2 && a <= (row - 2) / 2; ++a) {
      if (a <= 1) {
        emit(row - 2 - a);
      } else {
        emit(a, row - 2 - a);
      }
    }
  }

  static std::vector<int> octal_code() { return {0, 0, 7}; }
};

}  // namespace

void add_dawsons_kayles(Catalogue& catalogue) {
  catalogue.add({.name = "dawsons-kayles",
                 .summary = "Knock down two adjacent pins of a row",
                 .rules = "Either player removes two adjacent pins from a row, which may split it "
                          "in two. Whoever cannot move loses. This is the octal game 0.07.",
                 .syntax = "The length of a row, below 2^64, or several joined by +.",
                 .example = "10+4"},
                make_ruleset<DawsonsKayles>("dawsons-kayles"));
}

}  // namespace sente::games
