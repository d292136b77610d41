// The experiments of sente-lab. Each prints its findings; docs/development.md has their arguments.
#pragma once

#include <string>
#include <vector>

#include "lab/problem.h"

namespace sente::lab {

// Looks for the weights of Domineering's hints that solve these in the fewest nodes.
void tune(const std::vector<Problem>& problems, int trials);

// Guesses from samples the nodes that it takes to prove that `winner` wins position + value.
void estimate(const Problem& problem, const std::string& value, Player winner, int samples);

// Guesses the nodes that the value takes, from those of followers that take up to about this many.
void climb_ladders(const Problem& problem, int samples, int enough_nodes);

// Records the problem's search, and models it on many cores.
void model_scaling(const Problem& problem);

}  // namespace sente::lab
