// Wins that need no search. Both tests replace the position by something no better for the hero, so
// whatever the hero wins after the replacement, the hero wins before it.
#pragma once

#include "sente/internal/partizan/appraiser.h"
#include "sente/internal/partizan/sum_search.h"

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
    return engine.arithmetic.wins_moving_first(mover, engine.arithmetic.translate(rest, worst)) ==
           (mover == hero);
  }
  return false;
}

struct Estimate {
  bool wins;   // Proved, for the hero.
  int margin;  // A hint: the mean of the relaxed sum for the hero, in kMoveWorth.
};

template <class R>
Estimate estimate(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                  Value rest, Player hero, Player mover, Effort effort) {
  if constexpr (hooks::Relax<R>) {
    const Appraiser<R> appraise(engine, worker, hero, effort);
    SmallVector<Value, 16> terms;
    terms.push_back(rest);
    int mean = rough_mean(engine.arithmetic, rest);
    bool complete = true;
    engine.rules.relax(position, hero, appraise, [&](const typename R::Position& part) {
      const auto& entry = appraise.entry(part);
      complete = complete && entry.mean != kUnappraised;
      if (complete) mean += entry.mean;
      terms.push_back(entry.value);
    });
    if (complete) {
      const int margin = hero == Player::kLeft ? mean : -mean;
      // Whoever moves second wins only with the mean in hand.
      const bool hopeful =
          engine.settings.use_relaxations && (mover == hero || margin > -kMoveWorth / 16);
      if (hopeful && surely_wins(engine.arithmetic, terms, hero, mover)) return {true, margin};
      return {margin < -2 * kMoveWorth && wins_by_bounds(engine, position, rest, hero, mover),
              margin};
    }
  }
  return {wins_by_bounds(engine, position, rest, hero, mover), kUnappraised};
}

}  // namespace sente::internal
