#include "sente/dyadic.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "sente/error.h"
#include "sente/internal/hash.h"
#include "values/big_dyadic.h"

namespace sente {

using internal::BigDyadic;

namespace {

// Two 64-bit numerators this few binary places apart line up within 128 bits.
constexpr int kMaxNarrowShift = 62;

bool fits(__int128_t n) { return n == static_cast<std::int64_t>(n); }

__int128_t shifted(std::int64_t n, int places) { return n * (__int128_t{1} << places); }

mpz_class numerator_over(const Dyadic& x, int exponent) {
  return BigDyadic::numerator(x) << (exponent - x.exponent());
}

}  // namespace

mpz_class BigDyadic::numerator(const Dyadic& x) {
  return x.big_ ? x.big_->value : mpz_class(x.numerator_);
}

Dyadic BigDyadic::make(mpz_class numerator, std::int64_t exponent) {
  if (numerator == 0) return {};
  const auto zeros = static_cast<std::int64_t>(mpz_scan1(numerator.get_mpz_t(), 0));
  const std::int64_t cancelled = std::min(zeros, exponent);
  const auto bits = static_cast<std::int64_t>(mpz_sizeinbase(numerator.get_mpz_t(), 2));
  if (std::max(bits, exponent) - cancelled > Dyadic::kMaxBits) {
    throw LimitError(LimitError::Kind::kSize,
                     "a number has more than " + std::to_string(Dyadic::kMaxBits) + " bits");
  }
  if (cancelled >= 0) {
    numerator >>= cancelled;
  } else {
    numerator <<= -cancelled;
  }
  Dyadic x;
  x.exponent_ = static_cast<int>(exponent - cancelled);
  if (numerator.fits_slong_p()) {
    x.numerator_ = numerator.get_si();
  } else {
    x.big_ = std::make_shared<const BigDyadic>(BigDyadic{std::move(numerator)});
  }
  return x;
}

Dyadic::Dyadic(std::int64_t numerator, int exponent) {
  if (exponent < 0 || exponent > kMaxBits) {
    *this = BigDyadic::make(numerator, exponent);
  } else if (numerator != 0) {
    const int zeros = std::min(std::countr_zero(static_cast<std::uint64_t>(numerator)), exponent);
    numerator_ = numerator >> zeros;
    exponent_ = exponent - zeros;
  }
}

Dyadic Dyadic::from_unsigned(std::uint64_t integer) { return BigDyadic::make(integer, 0); }

Dyadic Dyadic::simplest_between(const std::optional<Dyadic>& low,
                                const std::optional<Dyadic>& high) {
  if (low && high && *low >= *high) throw Error("no number lies between the bounds");
  if (high && high->sign() <= 0) {
    return -simplest_between(-*high, low ? std::optional(-*low) : std::nullopt);
  }
  if (!low || low->sign() < 0) return 0;
  const auto next_above = [&](int places) {
    return (low->scaled(places).floor() + 1).scaled(-places);
  };
  if (!high) return next_above(0);
  int fewest = 0;
  for (int enough = std::max(low->exponent_, high->exponent_) + 1; fewest < enough;) {
    const int middle = (fewest + enough) / 2;
    if (next_above(middle) < *high) {
      enough = middle;
    } else {
      fewest = middle + 1;
    }
  }
  return next_above(fewest);
}

int Dyadic::sign() const {
  if (big_) return sgn(big_->value);
  return static_cast<int>(numerator_ > 0) - static_cast<int>(numerator_ < 0);
}

Dyadic Dyadic::floor() const {
  if (big_) return BigDyadic::make(big_->value >> exponent_, 0);
  return numerator_ >> std::min(exponent_, 63);
}

Dyadic Dyadic::scaled(int power) const {
  const std::int64_t exponent = std::int64_t{exponent_} - power;
  if (!big_ && exponent >= 0 && exponent <= kMaxBits) {
    return {numerator_, static_cast<int>(exponent)};
  }
  if (!big_ && exponent < 0 && exponent >= -kMaxNarrowShift) {
    const __int128_t integer = shifted(numerator_, static_cast<int>(-exponent));
    if (fits(integer)) return static_cast<std::int64_t>(integer);
  }
  return BigDyadic::make(BigDyadic::numerator(*this), exponent);
}

Dyadic Dyadic::birthday() const {
  const Dyadic size = sign() < 0 ? -*this : *this;
  return is_integer() ? size : size.floor() + (exponent_ + 1);
}

std::optional<std::int64_t> Dyadic::to_int64() const {
  if (big_ || exponent_ != 0) return std::nullopt;
  return numerator_;
}

std::string Dyadic::to_string() const {
  std::string text = big_ ? big_->value.get_str() : std::to_string(numerator_);
  if (exponent_ != 0) text += "/" + Dyadic(1).scaled(exponent_).to_string();
  return text;
}

std::size_t Dyadic::hash() const {
  constexpr std::uint64_t kPrime = (std::uint64_t{1} << 61) - 1;
  const std::uint64_t digest = big_ ? mpz_fdiv_ui(big_->value.get_mpz_t(), kPrime) : numerator_;
  return internal::mix(internal::mix(digest) + exponent_);
}

Dyadic operator+(const Dyadic& a, const Dyadic& b) {
  const int exponent = std::max(a.exponent_, b.exponent_);
  if (!a.big_ && !b.big_ && std::abs(a.exponent_ - b.exponent_) <= kMaxNarrowShift) {
    const __int128_t sum = shifted(a.numerator_, exponent - a.exponent_) +
                           shifted(b.numerator_, exponent - b.exponent_);
    if (fits(sum)) return {static_cast<std::int64_t>(sum), exponent};
  }
  return BigDyadic::make(numerator_over(a, exponent) + numerator_over(b, exponent), exponent);
}

Dyadic operator*(const Dyadic& a, const Dyadic& b) {
  const int exponent = a.exponent_ + b.exponent_;
  if (std::int64_t product = 0;
      !a.big_ && !b.big_ && !__builtin_mul_overflow(a.numerator_, b.numerator_, &product)) {
    return {product, exponent};
  }
  return BigDyadic::make(BigDyadic::numerator(a) * BigDyadic::numerator(b), exponent);
}

Dyadic operator-(const Dyadic& a) {
  if (!a.big_ && a.numerator_ != std::numeric_limits<std::int64_t>::min()) {
    return {-a.numerator_, a.exponent_};
  }
  return BigDyadic::make(-BigDyadic::numerator(a), a.exponent_);
}

std::strong_ordering operator<=>(const Dyadic& a, const Dyadic& b) {
  const int exponent = std::max(a.exponent_, b.exponent_);
  if (!a.big_ && !b.big_ && std::abs(a.exponent_ - b.exponent_) <= kMaxNarrowShift) {
    return shifted(a.numerator_, exponent - a.exponent_) <=>
           shifted(b.numerator_, exponent - b.exponent_);
  }
  return cmp(numerator_over(a, exponent), numerator_over(b, exponent)) <=> 0;
}

}  // namespace sente
