#include "notation/shapes.h"

#include <optional>

#include "notation/spelling.h"

namespace sente::internal {
namespace {

std::optional<Game> only_option(Game game, Player player) {
  const std::vector<Game> options = game.options(player);
  return options.size() == 1 ? std::optional(options[0]) : std::nullopt;
}

// The G of x + {0|{0|-G}} for Left, or of x + {{G|0}|0} for Right, if its mean is positive.
std::optional<Game> subscript(Game game, Player favoured) {
  const std::optional<Game> x = only_option(game, favoured);
  const std::optional<Game> threat = only_option(game, opponent(favoured));
  if (!x || !threat || !x->is_number() || threat->as_number_up_star()) return std::nullopt;
  const std::optional<Game> follow_up = only_option(*threat, opponent(favoured));
  if (!follow_up || only_option(*threat, favoured) != x) return std::nullopt;
  const Game size = favoured == Player::kLeft ? *x - *follow_up : *follow_up - *x;
  const bool positive = size.right_stop() > 0 || (size.left_stop() > 0 && size.mean() > 0);
  return positive ? std::optional(size) : std::nullopt;
}

}  // namespace

Shape shape_of(Game game, Notation notation, PrintOrder& order) {
  const Uptimal* uptimal = order.uptimals().of(game);
  if (uptimal != nullptr && has_spelling(game.left_stop(), *uptimal, notation)) {
    return {Shape::Kind::kUptimal, uptimal, {}};
  }
  if (notation != Notation::kBraces) {
    if (game.left_stop() == -game.right_stop() && game == -game) {
      return {Shape::Kind::kSwitch, nullptr, {order.options(game, Player::kLeft), {}}};
    }
    for (const Player player : kPlayers) {
      if (const auto size = subscript(game, player)) {
        return {player == Player::kLeft ? Shape::Kind::kTiny : Shape::Kind::kMiny,
                nullptr,
                {{*size}, {}}};
      }
    }
  }
  return {Shape::Kind::kBraces,
          nullptr,
          {order.options(game, Player::kLeft), order.options(game, Player::kRight)}};
}

}  // namespace sente::internal
