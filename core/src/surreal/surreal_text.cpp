#include <string>

#include "sente/surreal.h"
#include "surreal/fraction.h"

namespace sente {
namespace {

using internal::NormalForm;

std::string text_of(const NormalForm& form, bool latex);

// ω^x for x > 0.
std::string power_text(const NormalForm& x, bool latex) {
  std::string omega = latex ? "\\omega" : "ω";
  if (x == NormalForm(1, {})) return omega;
  if (x == NormalForm(mpq_class(1, 2), {})) return latex ? "\\sqrt{\\omega}" : "sqrt(ω)";
  const std::string exponent = text_of(x, latex);
  if (latex) return omega + "^{" + exponent + "}";
  const bool bare =
      exponent == omega || exponent.find_first_not_of("0123456789") == std::string::npos;
  return omega + (bare ? "^" + exponent : "^(" + exponent + ")");
}

std::string with_factor(const mpz_class& factor, const std::string& power) {
  return factor == 1 && !power.empty() ? power : factor.get_str() + power;
}

// Without its sign.
std::string term_text(const NormalForm::Term& term, bool latex) {
  const int side = term.exponent.sign();
  const std::string power = side == 0 ? "" : power_text(term.exponent.times(side), latex);
  const mpz_class& denominator = term.coefficient.get_den();
  std::string above = with_factor(abs(term.coefficient.get_num()), side > 0 ? power : "");
  const std::string below = with_factor(denominator, side < 0 ? power : "");
  if (below == "1") return above;
  if (latex) return "\\frac{" + above + "}{" + below + "}";
  return above + (side < 0 && denominator != 1 ? "/(" + below + ")" : "/" + below);
}

std::string text_of(const NormalForm& form, bool latex) {
  std::string text;
  for (const NormalForm::Term& term : form.terms()) {
    if (term.coefficient < 0 || !text.empty()) text += term.coefficient < 0 ? '-' : '+';
    text += term_text(term, latex);
  }
  return text.empty() ? "0" : text;
}

}  // namespace

std::string to_string(const Surreal& x, Notation notation) {
  const bool latex = notation == Notation::kLatex;
  const internal::Fraction& parts = internal::Fraction::of(x);
  if (parts.is_whole()) return text_of(parts.numerator, latex);
  // Whole coefficients and no negative exponents: 1/(2ω^2+ω).
  mpz_class scale = 1;
  for (const NormalForm& form : {parts.numerator, parts.denominator}) {
    for (const NormalForm::Term& term : form.terms())
      scale = lcm(scale, term.coefficient.get_den());
  }
  const NormalForm& least = parts.numerator.last().exponent;
  const NormalForm shift = least.sign() < 0 ? -least : NormalForm();
  const std::string above = text_of(parts.numerator.times(scale, shift), latex);
  const std::string below = text_of(parts.denominator.times(scale, shift), latex);
  if (latex) return "\\frac{" + above + "}{" + below + "}";
  return (parts.numerator.terms().size() > 1 ? "(" + above + ")" : above) + "/(" + below + ")";
}

}  // namespace sente
