#include "sente/thermograph.h"

#include <algorithm>

#include "sente/error.h"
#include "sente/internal/game_access.h"
#include "values/thermograph_cache.h"

namespace sente {

Thermograph::Thermograph(Game game) : temperature_(game.temperature()) {
  using internal::GameAccess;
  const internal::NodeThermograph& node =
      GameAccess::arithmetic(game.store()).thermographs().of_node(GameAccess::value(game));
  for (const Player player : kPlayers) {
    for (const auto& piece : node.walls[player].pieces()) {
      const Dyadic value = player == Player::kLeft ? piece.score : -piece.score;
      walls_[player].push_back({game.left_stop() + value, piece.from});
    }
    // A wall may run straight on into the mast.
    if (walls_[player].back().temperature < temperature_) {
      walls_[player].push_back({walls_[player].back().value, temperature_});
    }
  }
}

Dyadic Thermograph::wall_at(Player player, const Dyadic& temperature) const {
  if (temperature < 0) throw InputError("a thermograph starts at temperature 0");
  const std::vector<Corner>& corners = walls_[player];
  const auto above = std::ranges::upper_bound(corners, temperature, {}, &Corner::temperature);
  const Corner& below = *(above - 1);
  if (above == corners.end()) return below.value;
  return below.value + (temperature - below.temperature) * (above->value - below.value).sign();
}

std::string to_string(const Thermograph& thermograph) {
  std::string text = "mean " + thermograph.mean().to_string() + ", temperature " +
                     thermograph.temperature().to_string();
  for (const Player player : kPlayers) {
    text += player == Player::kLeft ? "; left wall " : "; right wall ";
    const char* separator = "";
    for (const auto& [value, temperature] : thermograph.wall(player)) {
      text += separator + value.to_string() + " at t=" + temperature.to_string();
      separator = ", ";
    }
  }
  return text;
}

}  // namespace sente
