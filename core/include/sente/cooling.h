// Cooling and heating. Each works on the canonical form.
#pragma once

#include "sente/dyadic.h"
#include "sente/game.h"

namespace sente {

// An integer stays. Otherwise the mean if t is above the temperature, and else {cool(GL) - t |
// cool(GR) + t}. Throws InputError unless t > -1.
Game cool(Game game, const Dyadic& t);

// The game cooled by its own temperature. A number stays.
Game freeze(Game game);

// A number stays. Otherwise {heat(GL) + t | heat(GR) - t}.
Game heat(Game game, Game t);

// An integer n becomes n copies of s. Otherwise {overheat(GL) + t | overheat(GR) - t}.
Game overheat(Game game, Game s, Game t);

}  // namespace sente
