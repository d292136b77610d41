// The value of a Hackenbush tree, one edge at a time.
//
// Branches that meet at a vertex add up. An edge that carries H is an ordinal sum: a player either
// moves in H, or cuts the edge and leaves 0. By the colon principle, its value depends only on the
// value of H, so H's canonical form will do.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "sente/dyadic.h"
#include "sente/internal/arithmetic.h"
#include "sente/internal/charge.h"
#include "sente/internal/recursion.h"
#include "sente/player.h"

namespace sente::games {

// The values of one edge under any load.
class Trunk {
  using Value = internal::Value;

 public:
  Trunk(internal::Arithmetic& arithmetic, PerPlayer<bool> may_cut)
      : arithmetic_(arithmetic), may_cut_(may_cut), charge_(arithmetic.budget()) {}

  Value carrying(Value load) {
    if (load.is_number() && may_cut_.left != may_cut_.right) {
      const Dyadic x = arithmetic_.to_dyadic(load.offset);
      return arithmetic_.number(may_cut_.left ? on_blue_edge(x) : -on_blue_edge(-x));
    }
    // A green edge under a nim-heap is a nim-heap one higher.
    const internal::Node& node = arithmetic_.node(load);
    if (may_cut_.left && may_cut_.right && load.offset == 0 && node.is_up_star &&
        up_star_of(node).ups == 0) {
      return arithmetic_.up_star(0, up_star_of(node).nimber + 1);
    }
    if (const auto known = known_.find(load.word()); known != known_.end()) return known->second;
    const Value value = internal::recurse(arithmetic_.budget(), [&] { return by_options(load); });
    charge_.add(kBytesPerEntry);
    return known_[load.word()] = value;
  }

 private:
  static constexpr std::size_t kBytesPerEntry = 48;

  // Winning Ways' rule: (x + n) / 2^(n - 1), for the least n >= 1 with x + n > 1.
  static Dyadic on_blue_edge(const Dyadic& x) {
    int n = 1;
    while (x + n <= 1) ++n;
    return (x + n).scaled(1 - n);
  }

  Value by_options(Value load) {
    PerPlayer<internal::Options> kept;
    for (const Player player : kPlayers) {
      const auto move_to = [&](Value option) {
        arithmetic_.keep_undominated(player, kept[player], carrying(option));
      };
      if (may_cut_[player]) kept[player].push_back(internal::kZero);
      if (!load.is_number()) {
        for (const Value option : arithmetic_.node_options(load, player)) {
          move_to(arithmetic_.translate(option, load.offset));
        }
        continue;
      }
      // A number's options are a last binary digit away, but an integer's only towards 0.
      const Dyadic x = arithmetic_.to_dyadic(load.offset);
      const int direction = player == Player::kLeft ? -1 : 1;
      if (!x.is_integer() || x.sign() == -direction) {
        move_to(arithmetic_.number(x + Dyadic(direction, x.exponent())));
      }
    }
    return arithmetic_.canonical(kept.left, kept.right);
  }

  internal::Arithmetic& arithmetic_;
  PerPlayer<bool> may_cut_;
  internal::Charge charge_;
  std::unordered_map<std::uint64_t, Value> known_;  // By the load.
};

}  // namespace sente::games
