#include "sente/surreal.h"

#include <algorithm>
#include <utility>

#include "sente/error.h"
#include "sente/internal/text.h"
#include "surreal/factors.h"
#include "surreal/fraction.h"
#include "values/big_dyadic.h"

namespace sente {

using internal::BigDyadic;
using internal::Effort;
using internal::Fraction;
using internal::NormalForm;

namespace {

// Divides both by their greatest common divisor, and returns it.
NormalForm cancel(NormalForm& a, NormalForm& b, Effort& effort) {
  if (a.terms().size() < 2 || b.terms().size() < 2) return NormalForm(1, {});
  NormalForm common = greatest_common_divisor(a, b, effort);
  a = exact_quotient(a, common, effort);
  b = exact_quotient(b, common, effort);
  return common;
}

mpq_class rational_of(const Dyadic& x) {
  return {BigDyadic::numerator(x), mpz_class(1) << x.exponent()};
}

Surreal root(const Surreal& x, const mpz_class& n) {
  if (n == 1 || x.sign() == 0) return x;
  if (x.sign() < 0) {
    if (n % 2 == 0) throw InputError("a negative number has no even root");
    return -root(-x, n);
  }
  const std::optional<NormalForm> above = exact_root(Fraction::of(x).numerator, n);
  const std::optional<NormalForm> below = exact_root(Fraction::of(x).denominator, n);
  if (!above || !below) {
    throw InputError("this root of " + internal::quoted(to_string(x)) +
                     " is not exact: irrational coefficients and infinite sums of powers of ω are "
                     "outside the numbers that sente knows");
  }
  return Fraction::in_lowest_terms(*above, *below);
}

}  // namespace

Surreal Fraction::whole(NormalForm form) {
  return Surreal(std::make_shared<const Fraction>(Fraction{std::move(form), NormalForm(1, {})}));
}

Surreal Fraction::in_lowest_terms(const NormalForm& numerator, const NormalForm& denominator) {
  if (denominator.is_zero()) throw InputError("division by zero");
  if (numerator.is_zero()) return whole(numerator);
  const mpq_class scale = 1 / denominator.first().coefficient;
  const NormalForm shift = -denominator.last().exponent;
  return Surreal(std::make_shared<const Fraction>(
      Fraction{numerator.times(scale, shift), denominator.times(scale, shift)}));
}

const NormalForm& internal::normal_form_of(const Surreal& x, std::string_view what) {
  if (!Fraction::of(x).is_whole()) {
    throw InputError(std::string(what) + " is outside what sente knows, as " +
                     internal::quoted(to_string(x)) + " is an infinite sum of powers of ω");
  }
  return Fraction::of(x).numerator;
}

Surreal::Surreal(const Dyadic& x) : Surreal(Fraction::whole(NormalForm(rational_of(x), {}))) {}

Surreal Surreal::omega() { return Fraction::whole(NormalForm(1, NormalForm(1, {}))); }

Surreal Surreal::from_decimal(std::string_view digits) {
  if (digits.size() > Dyadic::kMaxBits / 3) internal::refuse_long_number();
  const std::size_t point = std::min(digits.find('.'), digits.size());
  const std::string_view places = digits.substr(std::min(point + 1, digits.size()));
  const std::string all = std::string(digits.substr(0, point)) + std::string(places);
  if (all.empty() || all.find_first_not_of("0123456789") != std::string::npos) {
    throw InputError(internal::quoted(digits) + " is not a decimal number");
  }
  mpq_class value(mpz_class(all, 10), mpz_class("1" + std::string(places.size(), '0'), 10));
  value.canonicalize();
  return Fraction::whole(NormalForm(value, {}));
}

int Surreal::sign() const { return parts_->numerator.sign(); }

std::optional<Dyadic> Surreal::as_dyadic() const {
  const std::optional<mpq_class> r = parts_->numerator.as_rational();
  if (!r || !parts_->is_whole() || !internal::is_dyadic(*r)) return std::nullopt;
  return BigDyadic::make(r->get_num(), static_cast<std::int64_t>(mpz_scan1(r->get_den_mpz_t(), 0)));
}

bool Surreal::is_rational() const { return parts_->is_whole() && parts_->numerator.height() < 2; }

bool Surreal::is_infinitesimal() const { return sign() == 0 || parts_->magnitude().sign() < 0; }

std::size_t Surreal::bytes() const {
  return 2 * sizeof(std::uint64_t) * (parts_->numerator.weight() + parts_->denominator.weight());
}

// Only a factor that the two denominators share can cancel from the sum.
Surreal operator+(const Surreal& a, const Surreal& b) {
  Fraction x = Fraction::of(a);
  Fraction y = Fraction::of(b);
  if (x.is_whole() && y.is_whole()) return Fraction::whole(x.numerator + y.numerator);
  Effort effort;
  NormalForm shared = cancel(x.denominator, y.denominator, effort);
  NormalForm sum = x.numerator * y.denominator + y.numerator * x.denominator;
  cancel(sum, shared, effort);
  return Fraction::in_lowest_terms(sum, shared * x.denominator * y.denominator);
}

Surreal operator-(const Surreal& a) {
  return Fraction::in_lowest_terms(-a.parts_->numerator, a.parts_->denominator);
}

Surreal operator*(const Surreal& a, const Surreal& b) {
  Fraction x = Fraction::of(a);
  Fraction y = Fraction::of(b);
  Effort effort;
  cancel(x.numerator, y.denominator, effort);
  cancel(y.numerator, x.denominator, effort);
  return Fraction::in_lowest_terms(x.numerator * y.numerator, x.denominator * y.denominator);
}

Surreal operator/(const Surreal& a, const Surreal& b) {
  return a * Fraction::in_lowest_terms(b.parts_->denominator, b.parts_->numerator);
}

std::strong_ordering operator<=>(const Surreal& a, const Surreal& b) {
  const Fraction& x = *a.parts_;
  const Fraction& y = *b.parts_;
  if (x.denominator == y.denominator) return x.numerator <=> y.numerator;
  return x.numerator * y.denominator <=> y.numerator * x.denominator;
}

bool operator==(const Surreal& a, const Surreal& b) {
  return a.parts_->numerator == b.parts_->numerator &&
         a.parts_->denominator == b.parts_->denominator;
}

Surreal power(const Surreal& base, const Surreal& exponent) {
  if (base == Surreal::omega()) {
    return Fraction::whole(NormalForm(1, internal::normal_form_of(exponent, "this power of ω")));
  }
  if (!exponent.is_rational()) {
    throw InputError(
        "this power is outside what sente knows: only ω may have an exponent that is "
        "not rational");
  }
  if (exponent.sign() < 0) return 1 / power(base, -exponent);
  const mpq_class r = Fraction::of(exponent).numerator.coefficient_of({});
  const Fraction parts = Fraction::of(root(base, r.get_den()));
  return Fraction::in_lowest_terms(integer_power(parts.numerator, r.get_num()),
                                   integer_power(parts.denominator, r.get_num()));
}

// A game is confused with the numbers between its stops, and a stop is dyadic.
std::partial_ordering compare(const Surreal& x, Game game) {
  if (const std::optional<Dyadic> dyadic = x.as_dyadic()) {
    return game.store().number(*dyadic) <=> game;
  }
  if (x > game.left_stop()) return std::partial_ordering::greater;
  return x < game.right_stop() ? std::partial_ordering::less : std::partial_ordering::unordered;
}

}  // namespace sente
