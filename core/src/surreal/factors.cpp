#include "surreal/factors.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "sente/dyadic.h"
#include "surreal/modular_images.h"

namespace sente::internal {
namespace {

using Term = NormalForm::Term;

// A form as a polynomial in the one variable ω^(ω^axis): the coefficient of each degree.
class InVariable {
 public:
  InVariable(const NormalForm& form, const NormalForm& axis) {
    for (const Term& term : form.terms()) {
      const mpq_class degree = term.exponent.coefficient_of(axis);
      terms_[degree].push_back({term.coefficient, term.exponent - NormalForm(degree, axis)});
    }
  }

  const mpq_class& top() const { return terms_.rbegin()->first; }
  const mpq_class& bottom() const { return terms_.begin()->first; }
  NormalForm leading() const { return NormalForm(terms_.rbegin()->second); }

  NormalForm content(Effort& effort) const {
    NormalForm common = leading();
    for (const auto& [degree, terms] : terms_) {
      if (degree != top()) common = greatest_common_divisor(common, NormalForm(terms), effort);
    }
    return common;
  }

 private:
  std::map<mpq_class, std::vector<Term>> terms_;
};

NormalForm product(const NormalForm& a, const NormalForm& b, Effort& effort) {
  effort.spend(3 * (a.terms().size() * b.weight() + b.terms().size() * a.weight()));
  return a * b;
}

// Without the factor that is free of the variable, and with 1 as its first coefficient.
NormalForm primitive_part(const NormalForm& a, const NormalForm& axis, Effort& effort) {
  const NormalForm part = exact_quotient(a, InVariable(a, axis).content(effort), effort);
  return part.times(1 / part.first().coefficient);
}

// A combination of a and b that spans fewer degrees than b does.
NormalForm pseudo_remainder(NormalForm a, const NormalForm& b, const NormalForm& axis,
                            Effort& effort) {
  const InVariable divisor(b, axis);
  while (!a.is_zero()) {
    const InVariable rest(a, axis);
    if (rest.top() - rest.bottom() < divisor.top() - divisor.bottom()) break;
    const NormalForm lift = rest.leading().times(1, NormalForm(rest.top() - divisor.top(), axis));
    a = product(divisor.leading(), a, effort) - product(lift, b, effort);
  }
  return a;
}

std::optional<mpz_class> integer_root(const mpz_class& a, const mpz_class& n) {
  if (a == 1) return a;
  mpz_class root;
  if (!n.fits_ulong_p() || mpz_root(root.get_mpz_t(), a.get_mpz_t(), n.get_ui()) == 0) {
    return std::nullopt;
  }
  return root;
}

// In each variable, the degrees of a power are those of its root, scaled.
bool is_among_degrees(const NormalForm& exponent, const NormalForm& form) {
  return std::ranges::all_of(exponent.terms(), [&](const Term& part) {
    const InVariable degrees(form, part.exponent);
    return degrees.bottom() <= part.coefficient && part.coefficient <= degrees.top();
  });
}

}  // namespace

// Euclid's algorithm in one variable, on primitive parts; the contents have fewer variables.
NormalForm greatest_common_divisor(const NormalForm& a, const NormalForm& b, Effort& effort) {
  if (a.terms().size() == 1 || b.terms().size() == 1) return NormalForm(1, {});
  effort.spend(3 * (a.weight() + b.weight()));
  const std::optional<NormalForm> absent = variable_not_in_gcd(a, b, effort);
  const NormalForm axis =
      absent.value_or((a.first().exponent - a.last().exponent).first().exponent);
  const NormalForm content = greatest_common_divisor(InVariable(a, axis).content(effort),
                                                     InVariable(b, axis).content(effort), effort);
  if (absent) return content;
  NormalForm larger = primitive_part(a, axis, effort);
  NormalForm smaller = primitive_part(b, axis, effort);
  while (smaller.terms().size() > 1) {
    const NormalForm rest = pseudo_remainder(larger, smaller, axis, effort);
    if (rest.is_zero()) return product(content, smaller, effort);
    larger = std::exchange(smaller, primitive_part(rest, axis, effort));
  }
  return content;
}

NormalForm exact_quotient(NormalForm dividend, const NormalForm& divisor, Effort& effort) {
  const Term& lead = divisor.first();
  if (divisor.terms().size() == 1) return dividend.times(1 / lead.coefficient, -lead.exponent);
  std::vector<Term> quotient;
  while (!dividend.is_zero()) {
    effort.spend(dividend.weight() + 3 * divisor.weight());
    quotient.push_back({dividend.first().coefficient / lead.coefficient,
                        dividend.first().exponent - lead.exponent});
    dividend = dividend + divisor.times(-quotient.back().coefficient, quotient.back().exponent);
  }
  return NormalForm(std::move(quotient));
}

NormalForm integer_power(NormalForm base, mpz_class exponent) {
  if (exponent == 0) return NormalForm(1, {});
  if (base.is_zero()) return base;
  if (base.terms().size() == 1 && abs(base.first().coefficient) == 1) {
    return NormalForm(exponent % 2 == 0 ? 1 : base.sign(), base.first().exponent.times(exponent));
  }
  if (exponent > Dyadic::kMaxBits) refuse_long_number();
  NormalForm power(1, {});
  for (; exponent > 1; exponent /= 2, base = base * base) {
    if (exponent % 2 != 0) power = power * base;
  }
  return power * base;
}

// Each term of the root is forced by the first term of what the earlier ones leave over.
std::optional<NormalForm> exact_root(const NormalForm& a, const mpz_class& n) {
  const std::optional<mpz_class> above = integer_root(a.first().coefficient.get_num(), n);
  const std::optional<mpz_class> below = integer_root(a.first().coefficient.get_den(), n);
  // A polynomial with a zero of order n, away from 0, has more than n terms.
  if (!above || !below || (a.terms().size() > 1 && a.terms().size() <= n)) return std::nullopt;
  NormalForm root(mpq_class(*above, *below), a.first().exponent.times(mpq_class(1, n)));
  const Term slope{n * a.first().coefficient / root.first().coefficient,
                   a.first().exponent - root.first().exponent};
  Effort effort;
  for (NormalForm rest = a - integer_power(root, n); !rest.is_zero();
       rest = a - integer_power(root, n)) {
    const NormalForm exponent = rest.first().exponent - slope.exponent;
    const NormalForm scaled = exponent.times(n);
    if (scaled < a.last().exponent || !is_among_degrees(scaled, a)) return std::nullopt;
    effort.spend(rest.terms().size() * rest.weight());
    root = root + NormalForm(rest.first().coefficient / slope.coefficient, exponent);
  }
  return root;
}

}  // namespace sente::internal
