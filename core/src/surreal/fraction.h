#pragma once

#include <string_view>

#include "sente/surreal.h"
#include "surreal/normal_form.h"

namespace sente::internal {

// What a Surreal holds. The two forms have no common factor; the denominator starts with the
// coefficient 1 and ends with the exponent 0. So equal numbers have equal parts.
struct Fraction {
  NormalForm numerator;
  NormalForm denominator;

  static const Fraction& of(const Surreal& x) { return *x.parts_; }
  static Surreal whole(NormalForm form);
  // For forms with no common factor.
  static Surreal in_lowest_terms(const NormalForm& numerator, const NormalForm& denominator);

  bool is_whole() const { return denominator.terms().size() == 1; }
  // The x of its first term r·ω^x. Not for zero.
  NormalForm magnitude() const { return numerator.first().exponent - denominator.first().exponent; }
};

// Throws InputError, saying that `what` is outside the field, unless x is a finite normal form.
const NormalForm& normal_form_of(const Surreal& x, std::string_view what);

}  // namespace sente::internal
