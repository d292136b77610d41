// The question that the search by relaxations answers. Its parts call it back, so it is declared
// apart from its definition in outcome_search.h.
#pragma once

#include <cstddef>
#include <optional>

#include "sente/internal/partizan/killer_replies.h"
#include "sente/internal/partizan/ranked_moves.h"

namespace sente::internal {

// Whether `mover` wins position + rest moving first. With When::kUnlessBusy, it gives no answer if
// another worker is searching the same position.
template <class R>
std::optional<bool> wins(Engine<R>& engine, Worker& worker, const typename R::Position& position,
                         Value rest, Player mover, When when,
                         KillerReplies<typename R::Position>& killers);

// Searches the mover's moves, the most promising first, until one wins.
template <class R>
[[gnu::always_inline]] inline std::optional<Child<typename R::Position>> first_win_among(
    Engine<R>& engine, Worker& worker, Children<R>& children, Player mover, bool seems_lost) {
  KillerReplies<typename R::Position> replies(seems_lost);
  const std::size_t count = children.size();
  Trail::Level level(worker.trail(), count);
  for (std::size_t i = 0; i < children.size(); ++i) {
    level.set_refuted(i - (children.size() - count));
    if (i < count) select_best(children, i, count);
    const auto child = children[i];
    // The first move usually wins if any does, so all workers take it together.
    const When when = i > 0 && i < count ? When::kUnlessBusy : When::kNow;
    const auto reply =
        wins(engine, worker, child.position, child.rest, opponent(mover), when, replies);
    if (!reply) {
      children.push_back(child);
    } else if (!*reply) {
      return child;
    }
  }
  return std::nullopt;
}

}  // namespace sente::internal
