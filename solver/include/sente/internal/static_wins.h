// Wins that need no search. Both tests replace the position by something no better for the hero, so
// whatever the hero wins after the replacement, the hero wins before it.
#pragma once

#include "sente/internal/appraiser.h"
#include "sente/internal/sum_test.h"

namespace sente::internal {

template <class R>
bool wins_by_bounds(Engine<R>& engine, const typename R::Position& position, Value rest,
                    Player hero, Player mover) {
  if constexpr (hooks::Bound<R>) {
    if (!engine.settings.use_bounds) return false;
    const Bounds bounds = engine.rules.bounds(position);
    Offset worst = 0;
    if (__builtin_mul_overflow(hero == Player::kLeft ? bounds.low : bounds.high, kOne, &worst)) {
      return false;
    }
    return engine.store.wins_moving_first(mover, engine.store.translate(rest, worst)) ==
           (mover == hero);
  }
  return false;
}

template <class R>
bool wins_by_relaxation(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                        Value rest, Player hero, Player mover) {
  if constexpr (hooks::Relax<R>) {
    if (!engine.settings.use_relaxations) return false;
    const Appraiser<R> appraise(engine, worker, hero);
    SmallVector<Value, 16> terms;
    terms.push_back(rest);
    bool complete = true;
    engine.rules.relax(position, hero, appraise, [&](const typename R::Position& part) {
      const auto& entry = appraise.entry(part);
      complete = complete && entry.mean != kUnappraised;
      terms.push_back(entry.value);
    });
    return complete && surely_wins(engine.store, terms, hero, mover);
  }
  return false;
}

template <class R>
bool wins_statically(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                     Value rest, Player hero, Player mover) {
  return wins_by_bounds(engine, position, rest, hero, mover) ||
         wins_by_relaxation(engine, worker, position, rest, hero, mover);
}

}  // namespace sente::internal
