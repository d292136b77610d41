// Uptimals: a number, plus a nimber, plus whole multiples of ↑, ↑², ↑³ and so on.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sente/game.h"

namespace sente {

struct UptimalExpansion {
  Dyadic number;
  std::vector<std::int64_t> digits{};  // Of ↑, ↑², ...
  std::uint64_t nimber = 0;
};

// Its last digit is not zero. Nothing if the game is no uptimal, or has more than 1,000 digits.
std::optional<UptimalExpansion> uptimal_expansion(Game game);
// Throws LimitError for more than 1,000 digits.
Game uptimal(GameStore& store, const UptimalExpansion& expansion);

// As "1/2.20(-1)*3". A digit below 0 or above 9 is in parentheses.
std::string to_string(const UptimalExpansion& expansion);

}  // namespace sente
