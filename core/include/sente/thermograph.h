#pragma once

#include <string>
#include <vector>

#include "sente/dyadic.h"
#include "sente/game.h"
#include "sente/player.h"

namespace sente {

// The stops of a game cooled by t, for every t from 0 up.
class Thermograph {
 public:
  struct Corner {
    Dyadic value;
    Dyadic temperature;

    friend bool operator==(const Corner&, const Corner&) = default;
  };

  explicit Thermograph(Game game);

  // From temperature 0 to the foot of the mast. Between corners a wall is upright or at 45 degrees.
  const std::vector<Corner>& wall(Player player) const { return walls_[player]; }
  // Throws InputError if the temperature is negative.
  Dyadic wall_at(Player player, const Dyadic& temperature) const;
  const Dyadic& mean() const { return walls_.left.back().value; }
  // As Game::temperature, so negative for a number, whose thermograph is all mast.
  const Dyadic& temperature() const { return temperature_; }

  friend bool operator==(const Thermograph& a, const Thermograph& b) {
    return a.walls_.left == b.walls_.left && a.walls_.right == b.walls_.right;
  }

 private:
  PerPlayer<std::vector<Corner>> walls_;
  Dyadic temperature_;
};

std::string to_string(const Thermograph& thermograph);

}  // namespace sente
