#pragma once

#include <cstdint>
#include <type_traits>

#include "sente/dyadic.h"

namespace sente::app {

// part / whole, to six digits, for 0 <= part <= whole, whatever their sizes. It is 0 if both are.
template <class Number>
double share_of(Number part, const std::type_identity_t<Number>& whole) {
  double share = 0;
  for (int digit = 0; digit <= 20 && whole.sign() != 0; ++digit, part = part + part) {
    if (part < whole) continue;
    part = part - whole;
    share += 1.0 / (1 << digit);
  }
  return share;
}

}  // namespace sente::app
