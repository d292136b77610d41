// Who wins position + value, for a ruleset with the relax hook: a depth-first search in which most
// nodes end at a relaxation.
//
// Moves in the value are its canonical options, which is sound because equal games may replace each
// other in any sum. The margins below only decide what is tried first, and what is worth trying to
// prove statically. Normal forms are only keys: play stays in one frame, for the killer replies.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "sente/internal/partizan/kept_cuts.h"
#include "sente/internal/partizan/look_ahead.h"
#include "sente/internal/partizan/reduced_rest.h"
#include "sente/internal/partizan/wins.h"

namespace sente::internal {

// A thorough estimate is tried if the quick one falls short by less than this. The mover is
// allowed more, as having the move is worth something too.
inline constexpr int kCloseForMover = 7 * kMoveWorth / 8;
inline constexpr int kCloseForOther = kMoveWorth / 2;
// The mover is taken to be winning unless the margins say otherwise by this much. Where a win is
// expected, the opponent's estimate is skipped unless the mover is this far behind.
inline constexpr int kClearDeficit = 2 * kMoveWorth;

struct Prospects {
  int margin;  // The mover's.
  bool seems_won;
  bool seems_lost;
};

template <class R>
[[gnu::noinline]] bool has_winning_move(Engine<R>& engine, Worker& worker,
                                        const typename R::Position& position, Value rest,
                                        Player mover, Prospects prospects,
                                        KillerReplies<typename R::Position>& killers) {
  if (prospects.seems_won && a_killer_wins(engine, worker, position, rest, mover, killers)) {
    return true;
  }
  // The loser has to try every move, so their order hardly matters.
  Children<R> children;
  list_moves_in_both(engine, worker, position, rest, mover,
                     prospects.seems_lost ? Effort::kQuick : Effort::kThorough, children);
  const auto won_by = [&](const Child<typename R::Position>& child) {
    killers.note(position, child.position);
    return true;
  };
  if (prospects.seems_won) {
    const auto* child = find_quick_win(engine, worker, children, mover, prospects.margin);
    if (child != nullptr) return won_by(*child);
  }
  const auto child = first_win_among(engine, worker, children, mover, prospects.seems_lost);
  return child && won_by(*child);
}

// For a position with no small component. `margin` is the mover's quick estimate.
template <class R>
std::optional<bool> wins_by_search(Engine<R>& engine, Worker& worker,
                                   const typename R::Position& position, Value rest, Player mover,
                                   int margin, When when,
                                   KillerReplies<typename R::Position>& killers) {
  if constexpr (hooks::Narrow<R>) {
    if (const auto narrow = engine.rules.narrow(position)) {
      KillerReplies<std::decay_t<decltype(*narrow)>> none(killers.are_expected());
      return wins_by_search(engine.narrower.engine, worker, *narrow, rest, mover, margin, when,
                            none);
    }
  }
  Arithmetic& arithmetic = engine.arithmetic;
  const auto normal = normalise(engine.rules, position);
  const auto question = question_of(arithmetic, normal, rest, mover);
  const typename Engine<R>::ValueTable::Key key(key_words(normal.position, 0));
  engine.values.prefetch(key);
  if (const auto known = engine.proofs.find(question)) return known;
  if (const auto value = engine.known_value(key, normal.negated)) {
    return !arithmetic.no_better(mover, *value, arithmetic.negate(rest));
  }
  const std::uint64_t mark =
      worker.has_company() ? busy_mark(arithmetic, key.hash(), question.rest(), question.mover())
                           : 0;
  if (when == When::kUnlessBusy && worker.is_busy(mark)) return std::nullopt;

  const std::uint64_t start = worker.nodes();
  const auto remember = [&](bool result) {
    engine.proofs.insert(question, result, worker.nodes() - start);
    return result;
  };
  const auto estimate_for = [&](Player hero, Effort effort) {
    return estimate(engine, worker, position, rest, hero, mover, effort);
  };
  if (margin > -kCloseForMover && estimate_for(mover, Effort::kThorough).wins) {
    return remember(true);
  }
  Prospects prospects{margin, true, false};
  if (!killers.are_expected() || margin <= -kClearDeficit) {
    const Estimate other = estimate_for(opponent(mover), Effort::kQuick);
    if (other.wins) return false;
    if (other.margin > -kCloseForOther && estimate_for(opponent(mover), Effort::kThorough).wins) {
      return remember(false);
    }
    prospects.seems_won = margin > other.margin - kClearDeficit && margin > -kClearDeficit;
    prospects.seems_lost = other.margin > margin && other.margin > -kClearDeficit;
  }
  const Worker::Claim claim(worker, mark);
  const auto search = [&] {
    return recurse(arithmetic.budget(), [&] {
      return has_winning_move(engine, worker, position, rest, mover, prospects, killers);
    });
  };
  if constexpr (KeepsCuts<R>) {
    KeptCuts<R> cuts(engine, worker, position, rest, mover);
    return remember(cuts.beside(search, [&] { return engine.proofs.find(question); }));
  } else {
    return remember(search());
  }
}

template <class R>
std::optional<bool> wins(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                         Value rest, Player mover, When when,
                         KillerReplies<typename R::Position>& killers) {
  worker.visit_in_search();
  const std::uint32_t least_size = engine.settings.reduces_from;
  if (engine.arithmetic.node(rest).tree_size >= std::min<std::uint32_t>(least_size, UINT8_MAX)) {
    if (const auto reduced = reduce_rest(*engine.reduced_forms, rest, least_size))
      return wins_by_reducing(engine, worker, position, rest, *reduced, mover, when, killers);
  }
  const Estimate quick = estimate(engine, worker, position, rest, mover, mover, Effort::kQuick);
  if (quick.wins) return true;
  auto large = position;
  if (!absorb_small_components(engine, worker, large, rest)) {
    return engine.arithmetic.wins_moving_first(mover, rest);
  }
  return wins_by_search(engine, worker, large, rest, mover, quick.margin, when, killers);
}

}  // namespace sente::internal
