// An impartial game on heaps, as the sequence engines see it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "sente/internal/rules/hook_defaults.h"

namespace sente::internal {

struct HeapCode {
  std::vector<int> digits;  // As in hooks::OctalCode.
  bool unequal = false;     // A split must leave two heaps of different sizes.
  // How many of the last digits repeat for ever.
  std::size_t repeating = 0;
};

struct HeapGame {
  std::optional<HeapCode> code;
  // Given the nimbers of all smaller heaps, appends those of the next heap's options. False if a
  // move leaves a heap that is not smaller.
  std::function<bool(std::span<const std::uint32_t>, std::vector<std::uint32_t>&)> list_nimbers;
};

template <hooks::OctalCode R>
HeapCode heap_code(const R& rules) {
  HeapCode code{rules.octal_code(), hooks::UnequalSplits<R>};
  if constexpr (hooks::RepeatingDigits<R>) code.repeating = rules.repeating_digits();
  return code;
}

template <class R>
HeapGame heap_game(const R& rules) {
  HeapGame game;
  if constexpr (hooks::OctalCode<R>) game.code = heap_code(rules);
  game.list_nimbers = [rules](std::span<const std::uint32_t> smaller,
                              std::vector<std::uint32_t>& nimbers) {
    bool all_smaller = true;
    const auto nimber = [&](std::uint64_t heap) {
      all_smaller &= heap < smaller.size();
      return all_smaller ? smaller[heap] : 0;
    };
    for_each_option(rules, std::uint64_t{smaller.size()}, Player::kLeft, [&](auto heaps) {
      std::uint32_t sum = 0;
      for (const std::uint64_t heap : heaps) sum ^= nimber(heap);
      nimbers.push_back(sum);
    });
    return all_smaller;
  };
  return game;
}

}  // namespace sente::internal
