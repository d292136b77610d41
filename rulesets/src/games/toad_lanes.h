// What Toads and Frogs shares with its backsliding form.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sente/strip.h"

namespace sente::games {

struct ToadLanes {
  using Word = std::uint64_t;
  using Lane = Strip<Word>;

  // A player's set is that player's pieces and the empty cells.
  static constexpr std::string_view kLetters = "#xo.";
  static constexpr std::string_view kAliases = "txfo";
  static constexpr bool kMirrorSwapNegates = true;

  static Word ahead(Word cells, Player player) {
    return player == Player::kLeft ? cells << 1 : cells >> 1;
  }
  static Lane moved(Lane lane, Player player, Word from, Word to) {
    return player == Player::kLeft ? Lane{lane.left, lane.right ^ from ^ to}
                                   : Lane{lane.left ^ from ^ to, lane.right};
  }

  static std::string name_move(Lane from, std::span<const Lane> to, Player player) {
    const Word before = from.pieces(player);
    const Word after = to.front().pieces(player);
    return Lane::name(before & ~after) + "-" + Lane::name(after & ~before);
  }
};

}  // namespace sente::games
