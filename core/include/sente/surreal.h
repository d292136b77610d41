// Surreal numbers past the dyadic ones.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sente/dyadic.h"
#include "sente/game.h"
#include "sente/notation.h"

namespace sente {

namespace internal {
struct Fraction;
}

// An exact quotient of two finite normal forms. Such a form is a finite sum of terms r·ω^x, with r
// rational and x again such a form. A result outside this field throws InputError; one too large to
// find in about a second throws LimitError.
class Surreal {
 public:
  Surreal() : Surreal(Dyadic()) {}
  // NOLINTNEXTLINE(google-explicit-constructor)
  Surreal(std::int64_t integer) : Surreal(Dyadic(integer)) {}
  Surreal(const Dyadic& x);  // NOLINT(google-explicit-constructor)
  static Surreal omega();
  // Digits, with at most one decimal point among them.
  static Surreal from_decimal(std::string_view digits);

  int sign() const;
  std::optional<Dyadic> as_dyadic() const;
  bool is_rational() const;
  // Zero counts as one.
  bool is_infinitesimal() const;
  // About how much memory it holds.
  std::size_t bytes() const;

  friend Surreal operator+(const Surreal& a, const Surreal& b);
  friend Surreal operator-(const Surreal& a, const Surreal& b) { return a + -b; }
  friend Surreal operator-(const Surreal& a);
  friend Surreal operator*(const Surreal& a, const Surreal& b);
  friend Surreal operator/(const Surreal& a, const Surreal& b);
  friend std::strong_ordering operator<=>(const Surreal& a, const Surreal& b);
  friend bool operator==(const Surreal& a, const Surreal& b);

 private:
  friend struct internal::Fraction;
  explicit Surreal(std::shared_ptr<const internal::Fraction> parts) : parts_(std::move(parts)) {}

  std::shared_ptr<const internal::Fraction> parts_;
};

// Any number to a rational power, where the root is exact; or ω to any finite normal form.
Surreal power(const Surreal& base, const Surreal& exponent);

std::partial_ordering compare(const Surreal& x, Game game);

// The text depends on the value alone: "ω^2-ω/2+1/3", "1/(ω+1)".
std::string to_string(const Surreal& x, Notation notation = Notation::kStandard);

}  // namespace sente
