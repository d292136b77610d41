// Each optional hook, or what stands in for it.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "sente/rules.h"

namespace sente::internal {

template <Moves R, class Emit>
void split(const R& rules, const typename R::Position& position, Emit&& emit) {
  if constexpr (hooks::Split<R>) {
    rules.split(position, emit);
  } else {
    emit(position);
  }
}

template <Moves R>
Normal<typename R::Position> normalise(const R& rules, const typename R::Position& position) {
  if constexpr (hooks::Normalise<R>) {
    return rules.normalise(position);
  } else {
    return {position};
  }
}

template <Moves R>
int complexity(const R& rules, const typename R::Position& position) {
  if constexpr (hooks::Complexity<R>) {
    return rules.complexity(position);
  } else {
    int moves = 0;
    for (const Player player : kPlayers) {
      rules.options(position, player, [&](const auto&... /*parts*/) { ++moves; });
    }
    return moves;
  }
}

template <Moves R>
bool has_intricate_values(const R& rules) {
  if constexpr (hooks::IntricateValues<R>) return rules.has_intricate_values();
  return false;
}

template <FlatPosition Position>
inline constexpr std::size_t kWordsIn = (sizeof(Position) + 7) / 8;

// The whole position, then `more` words: the key of a table entry.
template <FlatPosition Position, class... Words>
auto key_words(const Position& position, Words... more) {
  std::array<std::uint64_t, kWordsIn<Position> + sizeof...(Words)> words{};
  std::memcpy(words.data(), &position, sizeof(Position));
  [[maybe_unused]] std::size_t next = kWordsIn<Position>;
  ((words[next++] = more), ...);
  return words;
}

}  // namespace sente::internal
