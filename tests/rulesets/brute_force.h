// The catalogue's games once more, on plain strings, from their rules alone. Nothing here splits,
// normalises or shares code with the kits.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sente/player.h"
#include "sente/random.h"

namespace sente::test {

struct PlainMove {
  std::string name;
  std::string after;
};

// A state is also the position's text.
struct PlainRules {
  std::string name;
  std::function<std::string(Random& random)> random_state;
  std::function<std::vector<PlainMove>(const std::string& state, Player player)> moves;
};

std::vector<PlainRules> plain_rules();

}  // namespace sente::test
