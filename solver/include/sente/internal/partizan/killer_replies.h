// The replies that won against a node's earlier moves, which often win against its next one too.
// They only say what to try first.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sente/internal/rules/hook_defaults.h"

namespace sente::internal {

template <FlatPosition Position>
class KillerReplies {
 public:
  // A move is known by the bits that it changes, so it means the same in sibling positions.
  using Change = std::array<std::uint64_t, kWordsIn<Position>>;

  static Change change(const Position& from, const Position& to) {
    Change bits = key_words(from);
    const Change after = key_words(to);
    for (std::size_t i = 0; i < bits.size(); ++i) bits[i] ^= after[i];
    return bits;
  }

  // `expected` says that the node seems lost, so that each of its moves has a winning reply.
  explicit KillerReplies(bool expected = false) : expected_(expected) {}

  bool are_expected() const { return expected_; }
  // The latest first.
  const std::array<Change, 2>& changes() const { return changes_; }

  void note(const Position& from, const Position& to) {
    const Change latest = change(from, to);
    if (latest != changes_[0]) changes_ = {latest, changes_[0]};
  }

 private:
  bool expected_;
  std::array<Change, 2> changes_{};
};

}  // namespace sente::internal
