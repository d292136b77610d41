// Each optional hook, or what stands in for it.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "sente/rules.h"

namespace sente::internal {

template <class Range, class Position>
concept SummandRange = !std::is_convertible_v<Range, Position> &&
                       std::is_constructible_v<std::span<const Position>, const Range&>;

[[noreturn]] void refuse_empty_option();

// Calls visit(summands) with a std::span of what each move leaves. The engines list moves only
// through this. A ruleset emits the summands one by one, or as a range if their number varies.
template <Moves R, class Visit>
[[gnu::always_inline]] inline void for_each_option(const R& rules,
                                                   const typename R::Position& position,
                                                   Player player, Visit&& visit) {
  using Position = typename R::Position;
  rules.options(position, player, [&]<class... Parts>(const Parts&... parts) {
    if constexpr (sizeof...(parts) == 1 && (std::is_same_v<Parts, Position> && ...)) {
      visit(std::span<const Position, 1>(&parts..., 1));
    } else if constexpr (sizeof...(parts) == 1 && (SummandRange<Parts, Position> && ...)) {
      const std::span<const Position> summands(parts...);
      if (summands.empty()) refuse_empty_option();
      visit(summands);
    } else {
      const std::array<Position, sizeof...(parts)> summands{Position(parts)...};
      visit(std::span(summands));
    }
  });
}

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
      for_each_option(rules, position, player, [&](auto /*summands*/) { ++moves; });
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
