#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sente/game.h"

namespace sente::app {

// A condition of --where, such as "temperature >= 2 and outcome == N or value == *2".
class Filter {
 public:
  // Throws InputError.
  Filter(GameStore& games, const std::string& text);

  bool accepts(Game value) const;

 private:
  using Test = std::function<bool(Game)>;
  std::vector<std::vector<Test>> alternatives_;
};

}  // namespace sente::app
