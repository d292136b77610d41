// Most moves of the side that is winning win, but their proofs differ a hundredfold in size. So it
// pays to look hard at a few for one that is proved already, or wins statically.
#pragma once

#include <algorithm>
#include <optional>

#include "sente/internal/partizan/killer_replies.h"
#include "sente/internal/partizan/ranked_moves.h"
#include "sente/internal/partizan/static_wins.h"

namespace sente::internal {

// How many moves are looked at, and how far below the best gain they may be.
inline constexpr int kLookAheadMoves = 7;
inline constexpr int kLookAheadWindow = 5 * kMoveWorth / 8;

// Moves the small components of `position` into `rest`, which is sound because equal games may
// replace each other in any sum. False if there are no others.
template <class R>
bool absorb_small_components(Engine<R>& engine, Worker& worker, typename R::Position& position,
                             Value& rest) {
  using Position = typename R::Position;
  const int small = engine.small(worker);
  int hardest = 0;
  split(engine.rules, Position(position), [&](const Position& component) {
    const int size = complexity(engine.rules, component);
    if (size <= small) {
      rest =
          engine.arithmetic.add(rest, *exhaustive_component(engine, worker, component, When::kNow));
      return;
    }
    if (hardest == 0) {
      position = component;
    } else if constexpr (hooks::Join<R>) {
      position = engine.rules.join(position, component);
    } else {
      rest = engine.arithmetic.add(
          rest, lazy_value(engine, worker, size > hardest ? position : component));
      if (size > hardest) position = component;
    }
    hardest = std::max(hardest, size);
  });
  return hardest != 0;
}

// A normal position may stand for the negative, in which the players change places.
template <class Position>
typename ProofTable<Position>::Key question_of(Arithmetic& arithmetic,
                                               const Normal<Position>& normal, Value rest,
                                               Player mover) {
  return {normal.position, normal.negated ? arithmetic.negate(rest) : rest,
          normal.negated ? opponent(mover) : mover};
}

template <class R>
std::optional<bool> proved_to_win(Engine<R>& engine, const typename R::Position& position,
                                  Value rest, Player mover) {
  if constexpr (hooks::Narrow<R>) {
    if (const auto narrow = engine.rules.narrow(position)) {
      return proved_to_win(engine.narrower.engine, *narrow, rest, mover);
    }
  }
  return engine.proofs.find(
      question_of(engine.arithmetic, normalise(engine.rules, position), rest, mover));
}

// How a move of `mover` to position + rest stands. One that is known to lose has no margin.
template <class R>
Estimate look_at(Engine<R>& engine, Worker& worker, typename R::Position position, Value rest,
                 Player mover) {
  worker.visit_in_search();
  if (!absorb_small_components(engine, worker, position, rest)) {
    return {!engine.arithmetic.wins_moving_first(opponent(mover), rest), kUnappraised};
  }
  if (const auto known = proved_to_win(engine, position, rest, opponent(mover))) {
    return {!*known, kUnappraised};
  }
  return estimate(engine, worker, position, rest, mover, opponent(mover), Effort::kThorough);
}

template <class R>
bool a_killer_wins(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                   Value rest, Player mover, KillerReplies<typename R::Position>& killers) {
  for (const auto& change : killers.changes()) {
    std::optional<typename R::Position> child;
    for_each_option(engine.rules, position, mover, [&](auto summands) {
      if (summands.size() == 1 && killers.change(position, summands[0]) == change)
        child = summands[0];
    });
    if (!child || !look_at(engine, worker, *child, rest, mover).wins) continue;
    killers.note(position, *child);
    return true;
  }
  return false;
}

// Also corrects the promise of the children that it looks at. `margin` is the mover's.
template <class R>
const Child<typename R::Position>* find_quick_win(Engine<R>& engine, Worker& worker,
                                                  Children<R>& children, Player mover, int margin) {
  const std::size_t count = std::min<std::size_t>(children.size(), kLookAheadMoves);
  int best_gain = kUnappraised;
  for (std::size_t i = 0; i < count; ++i) {
    select_best(children, i, children.size());
    auto& child = children[i];
    best_gain = std::max(best_gain, child.gain);
    if (child.gain < best_gain - kLookAheadWindow) break;
    const Estimate after = look_at(engine, worker, child.position, child.rest, mover);
    if (after.wins) return &child;
    child.promise = after.margin == kUnappraised
                        ? kUnappraised
                        : child.promise + after.margin - margin - child.gain;
  }
  return nullptr;
}

}  // namespace sente::internal
