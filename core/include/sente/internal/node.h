// How the store lays out a canonical form.
#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "sente/internal/value.h"
#include "sente/player.h"

namespace sente::internal {

// A stop with its adornment. For a number x, G <= x exactly when x >= high(G), and G >= x exactly
// when x <= low(G). A lean of 1 or -1 stands for a hair above or below `at`.
struct Stop {
  Offset at;
  int lean;
};

// Followed in memory by its Left and then its Right options, or by an UpStar.
struct alignas(8) Node {
  Offset right_stop;
  std::int8_t high_lean;
  std::int8_t low_lean;
  bool is_up_star;
  // How many nodes that are not numbers its game tree has, up to 255.
  std::uint8_t tree_size;
  std::uint32_t left_count;
  std::uint32_t right_count;
  // No follower is a number plus a larger nimber than this. The largest value means "unknown".
  std::uint32_t star_bound;
  // Filled in on first use, and zero until then.
  mutable std::atomic<std::uint32_t> negative;
  mutable std::atomic<std::uint64_t> thermal;

  const Value* values() const { return reinterpret_cast<const Value*>(this + 1); }
  std::span<const Value> listed(Player player) const {
    return player == Player::kLeft ? std::span(values(), left_count)
                                   : std::span(values() + left_count, right_count);
  }
};

// ups·↑ + ∗nimber. Its options are listed in another node, and only when something needs them.
struct UpStar {
  std::int64_t ups;
  std::uint64_t nimber;
  mutable std::atomic<std::uint32_t> listing;
};

inline const UpStar& up_star_of(const Node& node) {
  return *reinterpret_cast<const UpStar*>(&node + 1);
}

}  // namespace sente::internal
