// A player's moves, in the order in which to search them.
#pragma once

#include <algorithm>
#include <cstring>

#include "sente/internal/hash.h"
#include "sente/internal/partizan/appraiser.h"

namespace sente::internal {

template <class R>
Value lazy_value(Engine<R>& engine, Worker& worker, const typename R::Position& position);

// The game position + rest.
template <class Position>
struct Child {
  Position position;
  Value rest;
  int gain;     // As the rank hook gives it.
  int promise;  // With the bonus.
};

template <class R>
using Children = SmallVector<Child<typename R::Position>, 48>;

// The search follows one position, so all but the hardest summand of an option are evaluated.
template <class R>
Child<typename R::Position> child_of(Engine<R>& engine, Worker& worker,
                                     std::span<const typename R::Position> summands, Value rest) {
  if (summands.size() == 1) return {summands[0], rest, 0, 0};
  const auto* hardest = &*std::ranges::max_element(
      summands, {}, [&](const auto& summand) { return complexity(engine.rules, summand); });
  for (const auto& summand : summands) {
    if (&summand != hardest)
      rest = engine.arithmetic.add(rest, lazy_value(engine, worker, summand));
  }
  return {*hardest, rest, 0, 0};
}

// Calls note(listed, gain, bonus) for each of the listed options that the rank hook speaks of.
// The list comes from `options`, so the hook can neither add a move nor take one away.
template <class R, class List, class IsOption, class Note>
void apply_rank(const R& rules, const typename R::Position& position, Player player,
                const Appraiser<R>& appraise, List& listed, IsOption is_option, Note note) {
  std::size_t next = 0;  // Most hooks keep the order of `options`.
  rules.rank(position, player, appraise,
             [&](const typename R::Position& option, int gain, int bonus) {
               for (std::size_t tries = listed.size(); tries > 0; --tries) {
                 if (next == listed.size()) next = 0;
                 if (is_option(listed[next++], option)) return note(listed[next - 1], gain, bonus);
               }
             });
}

// Lists the player's moves in `position`, unsorted.
template <class R>
void list_moves(Engine<R>& engine, Worker& worker, const typename R::Position& position, Value rest,
                Player player, Effort effort, Children<R>& children) {
  using Position = typename R::Position;
  for_each_option(engine.rules, position, player, [&](auto summands) {
    children.push_back(child_of<R>(engine, worker, summands, rest));
  });
  if constexpr (hooks::Rank<R>) {
    apply_rank(
        engine.rules, position, player, Appraiser<R>(engine, worker, player, effort), children,
        [](const Child<Position>& child, const Position& option) {
          return std::memcmp(&child.position, &option, sizeof option) == 0;
        },
        [](Child<Position>& child, int gain, int bonus) {
          child.gain = gain;
          child.promise = gain + bonus;
        });
  }
  if (engine.settings.shuffle == 0) return;
  for (auto& child : children) {
    const std::uint64_t noise = hash_words(key_words(child.position), engine.settings.shuffle);
    child.promise += static_cast<int>(noise % (kMoveWorth / 64));
  }
}

// Lists the player's moves in `position`, and then those in `rest`.
template <class R>
void list_moves_in_both(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                        Value rest, Player player, Effort effort, Children<R>& children) {
  list_moves(engine, worker, position, rest, player, effort, children);
  SmallVector<ValueMove, 16> value_moves;
  list_value_moves(engine.arithmetic, rest, player, value_moves);
  for (const ValueMove& move : value_moves) {
    children.push_back({position, move.option, move.gain, move.gain});
  }
}

// Brings the most promising of children[from, to) to `from`. Most nodes need only their first
// child, and the others need them all, so a full sort would be wasted.
template <class Children>
void select_best(Children& children, std::size_t from, std::size_t to) {
  std::size_t best = from;
  for (std::size_t i = from + 1; i < to; ++i) {
    if (children[i].promise > children[best].promise) best = i;
  }
  std::swap(children[from], children[best]);
}

}  // namespace sente::internal
