// Divisors and roots of normal forms.
//
// An exponent is a vector over the rationals, with one coordinate for each power of ω in it. So a
// normal form is a polynomial in several variables, with rational and negative degrees allowed, and
// the single terms are its units.
#pragma once

#include <optional>

#include "surreal/normal_form.h"

namespace sente::internal {

// Of two forms that are not zero, up to a unit.
NormalForm greatest_common_divisor(const NormalForm& a, const NormalForm& b, Effort& effort);

// `divisor` must divide `dividend`.
NormalForm exact_quotient(NormalForm dividend, const NormalForm& divisor, Effort& effort);

NormalForm integer_power(NormalForm base, mpz_class exponent);

// The positive n-th root of a positive form, if it is a normal form too.
std::optional<NormalForm> exact_root(const NormalForm& a, const mpz_class& n);

}  // namespace sente::internal
