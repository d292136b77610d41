// Who wins position + value: a depth-first search with cut-offs.
//
// Small components are replaced by their values, which is sound because equal games may replace
// each other in any sum. Moves in the value are its canonical options, for the same reason. The
// margins below only decide what is tried first, and what is worth trying to prove statically.
#pragma once

#include <cstdint>
#include <optional>

#include "sente/internal/ranked_moves.h"
#include "sente/internal/static_wins.h"
#include "sente/internal/value_moves.h"

namespace sente::internal {

// A thorough estimate is tried if the quick one falls short by less than this.
inline constexpr int kCloseForMover = 1024;
inline constexpr int kCloseForOther = 512;
// The mover is taken to be winning unless the margins say otherwise by this much.
inline constexpr int kClearDeficit = 2048;
// How many moves are looked at for a quick win, and how far below the best gain they may be.
inline constexpr int kLookAheadMoves = 12;
inline constexpr int kLookAheadWindow = 1200;

// Nothing only if the question was put off.
template <class R>
std::optional<bool> wins(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                         Value rest, Player mover, Turn turn);

// Moves the small components of `position` into `rest`. False if there are no others.
template <class R>
bool absorb_small_components(Engine<R>& engine, Worker& worker, typename R::Position& position,
                             Value& rest) {
  using Position = typename R::Position;
  const int small = engine.small(worker);
  int hardest = 0;
  split(engine.rules, Position(position), [&](const Position& component) {
    const int size = complexity(engine.rules, component);
    if (size <= small) {
      rest = engine.store.add(rest, *exhaustive_component(engine, worker, component, Turn::kNow));
      return;
    }
    if (hardest == 0) {
      position = component;
    } else if constexpr (hooks::Join<R>) {
      position = engine.rules.join(position, component);
    } else {
      rest =
          engine.store.add(rest, lazy_value(engine, worker, size > hardest ? position : component));
      if (size > hardest) position = component;
    }
    hardest = std::max(hardest, size);
  });
  return hardest != 0;
}

// Calls ask(engine, normal position, rest, mover) on the narrowest engine that holds the position.
template <class R, class Ask>
auto in_normal_form(Engine<R>& engine, const typename R::Position& position, Value rest,
                    Player mover, Ask ask) {
  if constexpr (hooks::Narrow<R>) {
    if (const auto narrow = engine.rules.narrow(position)) {
      return in_normal_form(engine.narrower.engine, *narrow, rest, mover, ask);
    }
  }
  const auto normal = normalise(engine.rules, position);
  return ask(engine, normal.position, normal.negated ? engine.store.negate(rest) : rest,
             normal.negated ? opponent(mover) : mover);
}

// Most moves of the side that is winning win, but their proofs differ a hundredfold in size. So it
// pays to look hard at the best few for one that is proved already, or nearly.
template <class R>
bool finds_quick_win(Engine<R>& engine, Worker& worker, Children<R>& children, Player mover,
                     int margin) {
  const std::size_t count = std::min<std::size_t>(children.size(), kLookAheadMoves);
  int best_gain = kUnappraised;
  for (std::size_t i = 0; i < count; ++i) {
    select_best(children, i, children.size());
    auto& child = children[i];
    best_gain = std::max(best_gain, child.gain);
    if (child.gain < best_gain - kLookAheadWindow) break;
    worker.visit_in_search();
    auto position = child.position;
    Value rest = child.rest;
    if (!absorb_small_components(engine, worker, position, rest)) {
      if (!engine.store.wins_moving_first(opponent(mover), rest)) return true;
      child.promise = kUnappraised;
      continue;
    }
    const std::optional<bool> known =
        in_normal_form(engine, position, rest, opponent(mover),
                       [](auto& owner, const auto& normal, Value beside, Player next) {
                         return owner.proofs.find({normal, beside, next});
                       });
    if (known) {
      if (!*known) return true;
      child.promise = kUnappraised;
      continue;
    }
    const Estimate after =
        estimate(engine, worker, position, rest, mover, opponent(mover), Effort::kThorough);
    if (after.wins) return true;
    child.promise += after.margin - margin - child.gain;
  }
  return false;
}

// `margin` is the mover's, if the mover seems to be winning.
template <class R>
[[gnu::noinline]] bool has_winning_move(Engine<R>& engine, Worker& worker,
                                        const typename R::Position& position, Value rest,
                                        Player mover, std::optional<int> margin, Effort effort) {
  Children<R> children;
  list_moves(engine, worker, position, rest, mover, effort, children);
  SmallVector<ValueMove, 16> value_moves;
  list_value_moves(engine.store, rest, mover, value_moves);
  for (const ValueMove& move : value_moves) {
    children.push_back({position, move.option, move.gain, move.gain});
  }
  if constexpr (hooks::Relax<R>) {
    if (margin && finds_quick_win(engine, worker, children, mover, *margin)) return true;
  }

  // The first move usually wins if any does, so all workers take it together.
  const std::size_t count = children.size();
  for (std::size_t i = 0; i < children.size(); ++i) {
    if (i < count) select_best(children, i, count);
    const auto child = children[i];
    const Turn turn = i > 0 && i < count ? Turn::kUnlessBusy : Turn::kNow;
    const auto reply = wins(engine, worker, child.position, child.rest, opponent(mover), turn);
    if (!reply) {
      children.push_back(child);
    } else if (!*reply) {
      return true;
    }
  }
  return false;
}

// For a normal position with no small component. `margin` is the mover's quick estimate.
template <class R>
std::optional<bool> wins_by_search(Engine<R>& engine, Worker& worker,
                                   const typename R::Position& position, Value rest, Player mover,
                                   int margin, Turn turn) {
  Store& store = engine.store;
  const typename ProofTable<typename R::Position>::Question question(position, rest, mover);
  const typename Engine<R>::ValueTable::Key key(key_words(position, 0));
  engine.values.prefetch(key);
  if (const auto known = engine.proofs.find(question)) return known;
  if (const auto value = engine.values.find(key)) {
    return !store.no_better(mover, Value::from_word(*value), store.negate(rest));
  }
  if (turn == Turn::kUnlessBusy && worker.is_busy(question.hash())) return std::nullopt;

  const std::uint64_t start = worker.nodes();
  const auto remember = [&](bool result) {
    engine.proofs.insert(question, result, worker.nodes() - start);
    return result;
  };
  const auto estimate_for = [&](Player hero, Effort effort) {
    return estimate(engine, worker, position, rest, hero, mover, effort);
  };
  if (margin > -kCloseForMover && estimate_for(mover, Effort::kThorough).wins)
    return remember(true);
  const Estimate other = estimate_for(opponent(mover), Effort::kQuick);
  if (other.wins) return false;
  if (other.margin > -kCloseForOther && estimate_for(opponent(mover), Effort::kThorough).wins)
    return remember(false);

  const Worker::Claim claim(worker, question.hash());
  const bool favoured = margin > other.margin - kClearDeficit && margin > -kClearDeficit;
  // The loser has to try every move, so their order hardly matters.
  const bool losing = other.margin > margin && other.margin > -kClearDeficit;
  return remember(recurse(store.budget(), [&] {
    return has_winning_move(engine, worker, position, rest, mover,
                            favoured ? std::optional(margin) : std::nullopt,
                            losing ? Effort::kQuick : Effort::kThorough);
  }));
}

template <class R>
std::optional<bool> wins(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                         Value rest, Player mover, Turn turn) {
  worker.visit_in_search();
  const Estimate quick = estimate(engine, worker, position, rest, mover, mover, Effort::kQuick);
  if (quick.wins) return true;
  auto large = position;
  if (!absorb_small_components(engine, worker, large, rest)) {
    return engine.store.wins_moving_first(mover, rest);
  }
  return in_normal_form(
      engine, large, rest, mover, [&](auto& owner, const auto& normal, Value beside, Player next) {
        return wins_by_search(owner, worker, normal, beside, next, quick.margin, turn);
      });
}

}  // namespace sente::internal
