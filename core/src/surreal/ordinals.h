// The ordinals' own arithmetic, which does not commute, on normal forms.
#pragma once

#include <algorithm>
#include <vector>

#include "surreal/normal_form.h"

namespace sente::internal {

inline bool is_ordinal(const NormalForm& a) {
  return std::ranges::all_of(a.terms(), [](const NormalForm::Term& term) {
    return term.coefficient > 0 && term.coefficient.get_den() == 1 && is_ordinal(term.exponent);
  });
}

// a and then b, which absorbs the lesser terms of a.
inline NormalForm followed_by(const NormalForm& a, const NormalForm& b) {
  if (b.is_zero()) return a;
  std::vector<NormalForm::Term> kept;
  for (const NormalForm::Term& term : a.terms()) {
    if (term.exponent >= b.first().exponent) kept.push_back(term);
  }
  return NormalForm(std::move(kept)) + b;
}

// What is left of `whole` after its initial segment `start`.
inline NormalForm after(const NormalForm& start, const NormalForm& whole) {
  const NormalForm gap = whole - start;
  if (gap.is_zero()) return gap;
  std::vector<NormalForm::Term> rest{gap.first()};
  for (const NormalForm::Term& term : whole.terms()) {
    if (term.exponent < gap.first().exponent) rest.push_back(term);
  }
  return NormalForm(std::move(rest));
}

// `count` blocks of length ω^exponent.
inline NormalForm blocks(const NormalForm& exponent, const NormalForm& count) {
  std::vector<NormalForm::Term> terms;
  for (const NormalForm::Term& term : count.terms()) {
    terms.push_back({term.coefficient, followed_by(exponent, term.exponent)});
  }
  return NormalForm(std::move(terms));
}

}  // namespace sente::internal
