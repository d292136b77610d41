// Left's options hang to the left of their position, and Right's to the right.
#include <algorithm>

#include "picture/figures.h"
#include "sente/error.h"
#include "sente/order.h"

namespace sente::app {
namespace {

constexpr int kMostNodes = 500;
constexpr double kLevel = 64;
constexpr double kGap = 14;

// With its root at the origin.
Picture subtree(Game game, std::uint64_t depth, bool is_root, int& nodes) {
  const auto parts = game.as_number_up_star();
  const bool is_leaf = depth == 0 || (game.is_number() && !is_root);
  if (++nodes > kMostNodes || (!is_leaf && parts && parts->nimber > kMostNodes)) {
    throw LimitError(LimitError::Kind::kSize, "the tree has more than " +
                                                  std::to_string(kMostNodes) +
                                                  " nodes; draw its top with --depth N");
  }
  Picture picture;
  for (const Player player : kPlayers) {
    std::vector<Game> options = is_leaf ? std::vector<Game>() : distinct(game.options(player));
    const double way = player == Player::kLeft ? -1 : 1;
    if (way < 0) std::ranges::reverse(options);
    double edge = kGap / 2;
    for (const Game option : options) {
      const Picture below = subtree(option, depth - 1, false, nodes);
      const auto [low, high] = below.box();
      const double out = std::max(edge + (way < 0 ? high.x : -low.x), 26.0);
      picture.line({way * 3, 12}, {way * out, kLevel - 12}, pen_of(player, 1.5));
      picture.paste(below, {way * out, kLevel});
      edge = out + (way < 0 ? -low.x : high.x) + kGap;
    }
  }
  picture.add(Text{{}, formula(game)});
  return picture;
}

}  // namespace

Picture draw_tree(Game game, std::uint64_t depth) {
  int nodes = 0;
  Picture picture("A canonical game tree, with Left's moves to the left and Right's to the right");
  picture.paste(subtree(game, depth, true, nodes), {});
  return picture;
}

}  // namespace sente::app
