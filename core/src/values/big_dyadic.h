// Dyadic's bridge to GMP.
#pragma once

#include <gmpxx.h>

#include <cstdint>

#include "sente/dyadic.h"

namespace sente::internal {

struct BigDyadic {
  mpz_class value;

  // The n of n/2^k in lowest terms.
  static mpz_class numerator(const Dyadic& x);
  // numerator / 2^exponent, for an exponent of either sign.
  static Dyadic make(mpz_class numerator, std::int64_t exponent);
};

}  // namespace sente::internal
