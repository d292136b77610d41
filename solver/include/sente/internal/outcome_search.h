// Who wins position + value: a depth-first search with cut-offs.
//
// Small components are replaced by their values, which is sound because equal games may replace
// each other in any sum. Moves in the value are its canonical options, for the same reason.
#pragma once

#include <cstdint>
#include <optional>

#include "sente/internal/ranked_moves.h"
#include "sente/internal/static_wins.h"

namespace sente::internal {

TUNE(VPROBE, 1);
TUNE(VBONUS, 0);
TUNE(SIDE, 12);

// Nothing only if the question was put off.
template <class R>
std::optional<bool> wins(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                         Value rest, Player mover, Turn turn);

// The player's canonical options of `rest`, with their promise.
struct ValueMove {
  Value option;
  int promise;
};
void list_value_moves(Store& store, Value rest, Player player, SmallVector<ValueMove, 16>& moves);

template <class R>
[[gnu::noinline]] bool has_winning_move(Engine<R>& engine, Worker& worker,
                                        const typename R::Position& position, Value rest,
                                        Player mover) {
  Children<R> children;
  list_moves(engine, worker, position, rest, mover, children);
  SmallVector<ValueMove, 16> value_moves;
  list_value_moves(engine.store, rest, mover, value_moves);
  for (const ValueMove& move : value_moves)
    children.push_back({position, move.option, move.promise + VBONUS});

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

// For a position with no small component.
template <class R>
std::optional<bool> wins_by_search(Engine<R>& engine, Worker& worker,
                                   const typename R::Position& large, Value rest, Player mover,
                                   Turn turn) {
  if constexpr (hooks::Narrow<R>) {
    if (const auto narrow = engine.rules.narrow(large)) {
      return wins_by_search(engine.narrower.engine, worker, *narrow, rest, mover, turn);
    }
  }
  Store& store = engine.store;
  const auto normal = normalise(engine.rules, large);
  const auto& position = normal.position;
  if (normal.negated) {
    rest = store.negate(rest);
    mover = opponent(mover);
  }
  const typename ProofTable<typename R::Position>::Question question(position, rest, mover);
  const typename Engine<R>::ValueTable::Key key(key_words(position, 0));
  engine.values.prefetch(key);
  if (const auto known = engine.proofs.find(question)) return known;
  if (VPROBE)
    if (const auto value = engine.values.find(key)) {
      return !store.no_better(mover, Value::from_word(*value), store.negate(rest));
    }
  if (turn == Turn::kUnlessBusy && worker.is_busy(question.hash())) return std::nullopt;
  if (wins_statically(engine, worker, position, rest, opponent(mover), mover)) return false;

  const Worker::Claim claim(worker, question.hash());
  const std::uint64_t start = worker.nodes();
  const bool result = recurse(
      store.budget(), [&] { return has_winning_move(engine, worker, position, rest, mover); });
  engine.proofs.insert(question, result, worker.nodes() - start);
  return result;
}

template <class R>
std::optional<bool> wins(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                         Value rest, Player mover, Turn turn) {
  using Position = typename R::Position;
  worker.visit_in_search();
  if (wins_statically(engine, worker, position, rest, mover, mover)) return true;

  Store& store = engine.store;
  std::optional<Position> large;
  split(engine.rules, position, [&](const Position& component) {
    if (complexity(engine.rules, component) <= engine.settings.small) {
      rest = store.add(rest, *exhaustive_component(engine, worker, component, Turn::kNow));
    } else if (!large) {
      large = component;
    } else if constexpr (hooks::Join<R>) {
      const int a = complexity(engine.rules, *large), b = complexity(engine.rules, component);
      if (std::min(a, b) <= SIDE) {
        rest = store.add(rest, lazy_value(engine, worker, a < b ? *large : component));
        if (a < b) large = component;
      } else
        large = engine.rules.join(*large, component);
    } else {
      const auto child = child_of<R>(engine, worker, std::array{*large, component}, rest);
      large = child.position;
      rest = child.rest;
    }
  });
  if (!large) return store.wins_moving_first(mover, rest);
  return wins_by_search(engine, worker, *large, rest, mover, turn);
}

}  // namespace sente::internal
