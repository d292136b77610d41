#include "built_in.h"
#include "sente/heap.h"
#include "sente/make_ruleset.h"

namespace sente::games {
namespace {

struct Nim : HeapRules {
  static constexpr bool kImpartial = true;
  static constexpr bool kNimHeap = true;

  static void options(Position heap, Player /*player*/, auto&& emit) {
    for (Position left = 0; left < heap; ++left) emit(left);
  }

  // A heap of n is the definition of *n.
  static std::uint64_t nimber(Position heap) { return heap; }
  static Position option_with_nimber(Position /*heap*/, std::uint64_t nimber) { return nimber; }
};

}  // namespace

void add_nim(Catalogue& catalogue) {
  catalogue.add({.name = "nim",
                 .summary = "Take any number of tokens from one heap",
                 .rules = "Either player takes one or more tokens from a single heap. Whoever "
                          "cannot move loses.",
                 .syntax = std::string(kHeapSyntax),
                 .example = "3+5+7"},
                make_ruleset<Nim>("nim"));
}

}  // namespace sente::games
