#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace sente {

namespace internal {
struct BigDyadic;
}

// An exact number n/2^k. Arithmetic throws LimitError if n or 2^k outgrows kMaxBits.
class Dyadic {
 public:
  static constexpr std::int64_t kMaxBits = 1 << 22;

  Dyadic() = default;
  Dyadic(std::int64_t integer) : numerator_(integer) {}  // NOLINT(google-explicit-constructor)
  // numerator / 2^exponent, for an exponent of either sign.
  Dyadic(std::int64_t numerator, int exponent);
  static Dyadic from_unsigned(std::uint64_t integer);

  // The simplest number strictly between the bounds. A missing bound is infinite.
  static Dyadic simplest_between(const std::optional<Dyadic>& low,
                                 const std::optional<Dyadic>& high);

  int sign() const;
  // The k of n/2^k in lowest terms.
  int exponent() const { return exponent_; }
  bool is_integer() const { return exponent_ == 0; }
  Dyadic floor() const;
  // This number times 2^power.
  Dyadic scaled(int power) const;
  // The day on which this number is born.
  Dyadic birthday() const;

  // Empty unless this is an integer that fits.
  std::optional<std::int64_t> to_int64() const;
  std::string to_string() const;
  std::size_t hash() const;

  friend Dyadic operator+(const Dyadic& a, const Dyadic& b);
  friend Dyadic operator-(const Dyadic& a, const Dyadic& b) { return a + -b; }
  friend Dyadic operator*(const Dyadic& a, const Dyadic& b);
  friend Dyadic operator-(const Dyadic& a);
  friend std::strong_ordering operator<=>(const Dyadic& a, const Dyadic& b);
  friend bool operator==(const Dyadic& a, const Dyadic& b) { return std::is_eq(a <=> b); }

 private:
  friend struct internal::BigDyadic;

  std::int64_t numerator_ = 0;
  int exponent_ = 0;
  std::shared_ptr<const internal::BigDyadic> big_;  // Set only if the numerator does not fit.
};

}  // namespace sente

template <>
struct std::hash<sente::Dyadic> {
  std::size_t operator()(const sente::Dyadic& x) const { return x.hash(); }
};
