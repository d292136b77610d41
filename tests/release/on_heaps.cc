// on-heaps, a game on heaps of tokens. Change `options` to your rules, and then:
//   sente check --plugin on-heaps.cpp on-heaps
//   sente table --plugin on-heaps.cpp on-heaps 1..20
#include <sente/heap.h>
#include <sente/plugin.h>

using namespace sente;

struct MyGame : HeapRules {
  // Call emit(size) for each heap that the player can leave, or emit(a, b) to leave two heaps.
  // Sizes are unsigned, so test before you subtract. Play must end.
  static void options(Position heap, Player player, auto&& emit) {
    if (heap >= 1) emit(heap - 1);
    if (player == Player::kLeft && heap >= 2) emit(heap - 2);
    if (player == Player::kRight && heap >= 4) emit(1, heap - 4);
  }

  // If both players have the same moves, this makes it faster. `sente check` tests the claim.
  // static constexpr bool kImpartial = true;
};

SENTE_PLUGIN(catalogue) {
  catalogue.add({.name = "on-heaps",
                 .summary = "Take tokens from a heap",
                 .rules = "Left takes 1 or 2. Right takes 1, or takes 3 and sets 1 more apart.",
                 .syntax = "The size of a heap, or several joined by +.",
                 .example = "10"},
                make_ruleset<MyGame>("on-heaps"));
}
