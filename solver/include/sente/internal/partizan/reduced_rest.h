// Who wins position + rest, where most of the rest's game tree is infinitesimal detail.
//
// Adding to such a value is slow, and few table entries are met twice. But it differs from its
// reduced form by less than any positive number. So the mover wins if they win beside that form
// with a small number against them, and loses if they lose with that number in their favour. Only
// the few positions that are too close for both are searched beside the rest itself.
#pragma once

#include <algorithm>
#include <optional>

#include "sente/internal/partizan/look_ahead.h"
#include "sente/internal/partizan/wins.h"

namespace sente::internal {

struct ReducedRest {
  Value form;
  Offset margin;  // The small number.
};

// Nothing if the rest is best searched as it is.
std::optional<ReducedRest> reduce_rest(ReducedForms& forms, Value rest, std::uint32_t least_size);

template <class R>
std::optional<Value> value_in_table(Engine<R>& engine, const typename R::Position& component) {
  if constexpr (hooks::Narrow<R>) {
    if (const auto narrow = engine.rules.narrow(component))
      return value_in_table(engine.narrower.engine, *narrow);
  }
  const Keyed<R> keyed(engine.rules, component);
  return engine.known_value(keyed.key, keyed.normal.negated);
}

// The value of a position, if that needs no search and no sum with a large component.
template <class R>
std::optional<Value> value_at_hand(Engine<R>& engine, Worker& worker,
                                   const typename R::Position& position) {
  Value small = kZero;
  std::optional<Value> large = kZero;
  split(engine.rules, position, [&](const typename R::Position& component) {
    if (!large) return;
    if (complexity(engine.rules, component) > engine.small(worker)) {
      large = *large == kZero ? value_in_table(engine, component) : std::nullopt;
    } else {
      small = engine.arithmetic.add(small,
                                    *exhaustive_component(engine, worker, component, When::kNow));
    }
  });
  if (!large || !(large->is_number() || small.is_number())) return std::nullopt;
  return engine.arithmetic.add(small, *large);
}

template <class R>
[[gnu::noinline]] std::optional<bool> wins_by_reducing(
    Engine<R>& engine, Worker& worker, const typename R::Position& position, Value rest,
    ReducedRest reduced, Player mover, When when, KillerReplies<typename R::Position>& killers) {
  Arithmetic& arithmetic = engine.arithmetic;
  // Small components stay in the position, so that nothing is added to the rest.
  const typename ProofTable<typename R::Position>::Key question(position, rest, mover);
  if (const auto known = engine.proofs.find(question)) return known;
  if (const auto value = value_at_hand(engine, worker, position)) {
    return !arithmetic.no_better(mover, *value, arithmetic.negate(rest));
  }
  const std::uint64_t start = worker.nodes();
  for (const bool is_win : {killers.are_expected(), !killers.are_expected()}) {
    const bool hinders_left = is_win == (mover == Player::kLeft);
    const Value bound =
        arithmetic.translate(reduced.form, hinders_left ? -reduced.margin : reduced.margin);
    const auto result = wins(engine, worker, position, bound, mover, when, killers);
    if (!result || *result == is_win) return result;
  }

  const std::uint64_t mark = busy_mark(arithmetic, hash_words(key_words(position), 0), rest, mover);
  if (when == When::kUnlessBusy && worker.is_busy(mark)) return std::nullopt;
  const Worker::Claim claim(worker, mark);
  const bool result = recurse(arithmetic.budget(), [&] {
    Children<R> children;
    list_moves_in_both(engine, worker, position, rest, mover, Effort::kThorough, children);
    return first_win_among(engine, worker, children, mover, true).has_value();
  });
  engine.proofs.insert(question, result, worker.nodes() - start);
  return result;
}

}  // namespace sente::internal
