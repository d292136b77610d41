// The options of a position, while the nimber engine looks among them for a certain nimber.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sente/internal/impartial/nimber_facts.h"
#include "sente/internal/learning/move_history.h"
#include "sente/internal/small_vector.h"

namespace sente::internal {

// Its positions are indices into a list beside it. At first they are the summands that the move
// leaves. Once those are split, it has the nimber that is sought if its hardest component and its
// sides together have the nimber `wanted`.
struct NimberOption {
  std::uint64_t wanted;
  std::uint32_t index;  // In the order of the ruleset's `options`.
  std::uint32_t move;   // For the history.
  std::uint32_t hardest;
  std::uint32_t first_side;
  std::uint32_t end_side;
  float cost;          // The cheapest is tried first.
  int size = 0;        // Of the hardest component. It is 0 if every component is in `wanted`.
  int head_start = 0;  // How much is known of that one already.

  bool has_sides() const { return first_side != end_side; }
};

template <class Position>
struct NimberOptions {
  SmallVector<NimberOption, 48> list;
  SmallVector<Position, 56> positions;
};

// Brings the `count` cheapest to the front, in order.
void select_cheapest(std::span<NimberOption> options, std::size_t count);
void sort_by_cost(std::span<NimberOption> options);

// Takes in what is known of an option's hardest component, for an option with no sides. Rules the
// option's nimber out of `facts` if that is known. True if the option still has to be searched.
inline bool weigh_option(NimberOption& option, NimberFacts known, std::uint64_t sought,
                         NimberFacts& facts, MoveHistory& history) {
  // An option that has been searched before has much of its tree in the table. This is the
  // complexity that each nimber ruled out for it seems to save.
  constexpr int kHeadStartPerFact = 3;
  history.note(option.move, known.is_exact() && known.least() == option.wanted);
  if (known.is_exact()) facts.rule_out(known.least() ^ option.wanted ^ sought);
  if (known.is_exact() || known.rules_out(option.wanted)) return false;
  option.head_start = known.count() + (known.least() == option.wanted ? 1 : 0);
  option.cost -= static_cast<float>(kHeadStartPerFact * option.head_start);
  return true;
}

}  // namespace sente::internal
