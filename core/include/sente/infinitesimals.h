// Games that lie between all negative and all positive numbers.
#pragma once

#include "sente/game.h"

namespace sente {

bool is_nimber(Game game);
// Zero counts as one.
bool is_infinitesimal(Game game);
// Whether, throughout the canonical form, both players can move or neither can. Also "all-small".
bool is_dicotic(Game game);

// Throws InputError unless the game is dicotic.
Game atomic_weight(Game game);

// The reduced canonical form: the simplest game that differs from this one by an infinitesimal.
Game reduced(Game game);

}  // namespace sente
