// The experiments of sente-lab. Each prints its findings; docs/development.md has their arguments.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sente/player.h"

namespace sente::lab {

struct Problem {
  std::string ruleset;
  std::string position;
  std::optional<Player> first;  // Without one, the value is asked for.
};

// Looks for the weights of Domineering's hints that solve these in the fewest nodes.
void tune(const std::vector<Problem>& problems, int trials);

// Guesses from samples the nodes that it takes to prove that `winner` wins position + value.
void estimate(const Problem& problem, const std::string& value, Player winner, int samples);

// Records the problem's search, and models it on many cores.
void model_scaling(const Problem& problem);

}  // namespace sente::lab
