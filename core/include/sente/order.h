// Sets of games under their partial order.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "sente/game.h"
#include "sente/player.h"

namespace sente {

// Each value once, in the order in which options are printed.
std::vector<Game> distinct(std::vector<Game> games);

// The distinct games that `player` likes no less than any other: the maximal ones for Left.
std::vector<Game> best_for(Player player, std::span<const Game> games);

// What `player` gains by each canonical option: GL - G, or G - GR.
std::vector<Game> incentives(Game game, Player player);

// The values born by `day`. Throws LimitError past day 3, and InputError before day 0.
std::vector<Game> born_by(GameStore& store, int day);

// The edges of the Hasse diagram, in ascending order: each (i, j) with games[i] < games[j] and none
// of the games in between.
std::vector<std::pair<std::size_t, std::size_t>> covers(std::span<const Game> games);

}  // namespace sente
