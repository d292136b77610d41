#pragma once

#include <cstdint>

#include "sente/dyadic.h"

namespace sente::app {

// part / whole, to six digits, for 0 <= part <= whole, whatever their sizes. It is 0 if both are.
inline double share_of(Dyadic part, const Dyadic& whole) {
  double share = 0;
  for (int digit = 0; digit <= 20 && whole != 0; ++digit, part = part.scaled(1)) {
    if (part < whole) continue;
    part = part - whole;
    share += 1.0 / (1 << digit);
  }
  return share;
}

}  // namespace sente::app
