#pragma once

#include <gmpxx.h>

#include <compare>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace sente::internal {

// A finite sum of terms r·ω^x in Conway normal form. These are an ordered ring.
class NormalForm {
 public:
  struct Term;

  static constexpr std::size_t kMaxTerms = 4096;
  // Also what bounds every recursion into exponents.
  static constexpr int kMaxHeight = 64;

  NormalForm() = default;
  // In descending order of exponent. Drops zero terms, and throws LimitError past the limits.
  explicit NormalForm(std::vector<Term> terms);
  explicit NormalForm(const mpq_class& coefficient, const NormalForm& exponent = {});

  std::span<const Term> terms() const;
  const Term& first() const;
  const Term& last() const;
  bool is_zero() const { return parts_ == nullptr; }
  int sign() const;
  std::optional<mpq_class> as_rational() const;
  // The coefficient of ω^exponent.
  mpq_class coefficient_of(const NormalForm& exponent) const;
  // The number of storeys of exponents: 0 for zero, 1 for other rationals, 2 for ω.
  int height() const;
  // Its size in words, exponents included.
  std::size_t weight() const;

  NormalForm times(const mpq_class& coefficient, const NormalForm& exponent = {}) const;

  friend NormalForm operator+(const NormalForm& a, const NormalForm& b);
  friend NormalForm operator-(const NormalForm& a) { return a.times(-1); }
  friend NormalForm operator-(const NormalForm& a, const NormalForm& b) { return a + -b; }
  friend NormalForm operator*(const NormalForm& a, const NormalForm& b);
  friend std::strong_ordering operator<=>(const NormalForm& a, const NormalForm& b);
  friend bool operator==(const NormalForm& a, const NormalForm& b) { return std::is_eq(a <=> b); }

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

struct NormalForm::Term {
  mpq_class coefficient;
  NormalForm exponent;
};

// Surreal numbers have no Budget to stop them, so each long computation counts its own work.
class Effort {
 public:
  // Throws LimitError after about a second's worth of words.
  void spend(std::size_t words);

 private:
  std::size_t spent_ = 0;
};

bool is_dyadic(const mpq_class& r);
mpz_class floor_of(const mpq_class& r);
[[noreturn]] void refuse_long_number();

}  // namespace sente::internal
