#include <string>

#include "sente/surreal.h"
#include "surreal/fraction.h"

namespace sente {
namespace {

using internal::NormalForm;

std::string text_of(const NormalForm& form, Notation notation);

// ω^x for x > 0.
std::string power_text(const NormalForm& x, Notation notation) {
  const bool latex = notation == Notation::kLatex;
  const bool braces = notation == Notation::kBraces;
  std::string omega = braces ? "omega" : "ω";
  if (latex) omega = "\\omega";
  if (x == NormalForm(1, {})) return omega;
  if (!braces && x == NormalForm(mpq_class(1, 2), {})) return latex ? "\\sqrt{\\omega}" : "sqrt(ω)";
  const std::string exponent = text_of(x, notation);
  if (latex) return omega + "^{" + exponent + "}";
  const bool bare =
      exponent == omega || exponent.find_first_not_of("0123456789") == std::string::npos;
  return omega + (bare ? "^" + exponent : "^(" + exponent + ")");
}

std::string with_factor(const mpz_class& factor, const std::string& power, Notation notation) {
  if (power.empty()) return factor.get_str();
  return factor == 1 ? power
                     : factor.get_str() + (notation == Notation::kBraces ? "*" : "") + power;
}

// Without its sign.
std::string term_text(const NormalForm::Term& term, Notation notation) {
  const int side = term.exponent.sign();
  const std::string power = side == 0 ? "" : power_text(term.exponent.times(side), notation);
  const mpz_class& denominator = term.coefficient.get_den();
  std::string above = with_factor(abs(term.coefficient.get_num()), side > 0 ? power : "", notation);
  const std::string below = with_factor(denominator, side < 0 ? power : "", notation);
  if (below == "1") return above;
  if (notation == Notation::kLatex) return "\\frac{" + above + "}{" + below + "}";
  return above + (side < 0 && denominator != 1 ? "/(" + below + ")" : "/" + below);
}

std::string text_of(const NormalForm& form, Notation notation) {
  std::string text;
  for (const NormalForm::Term& term : form.terms()) {
    if (term.coefficient < 0 || !text.empty()) text += term.coefficient < 0 ? '-' : '+';
    text += term_text(term, notation);
  }
  return text.empty() ? "0" : text;
}

}  // namespace

std::string to_string(const Surreal& x, Notation notation) {
  const internal::Fraction& parts = internal::Fraction::of(x);
  if (parts.is_whole()) return text_of(parts.numerator, notation);
  // Whole coefficients and no negative exponents: 1/(2ω^2+ω).
  mpz_class scale = 1;
  for (const NormalForm& form : {parts.numerator, parts.denominator}) {
    for (const NormalForm::Term& term : form.terms())
      scale = lcm(scale, term.coefficient.get_den());
  }
  const NormalForm& least = parts.numerator.last().exponent;
  const NormalForm shift = least.sign() < 0 ? -least : NormalForm();
  const std::string above = text_of(parts.numerator.times(scale, shift), notation);
  const std::string below = text_of(parts.denominator.times(scale, shift), notation);
  if (notation == Notation::kLatex) return "\\frac{" + above + "}{" + below + "}";
  return (parts.numerator.terms().size() > 1 ? "(" + above + ")" : above) + "/(" + below + ")";
}

}  // namespace sente
