// Euclid's algorithm over the rationals swells, and mostly to find that there is no common factor.
//
// So all variables but one are given values modulo a prime. If the image of a keeps its highest and
// lowest degrees, then so does that of any factor of a; so if the images of a and b are coprime,
// no common factor depends on that variable. The values affect only how often this is noticed.
#include "surreal/modular_images.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "sente/internal/hash.h"

namespace sente::internal {
namespace {

constexpr std::uint64_t kPrime = (std::uint64_t{1} << 31) - 1;
constexpr long kMaxDegree = 4096;

// Coefficients, the lowest degree first.
using Image = std::vector<std::uint64_t>;
// Each axis, and the factor that makes its degrees whole.
using Scales = std::map<NormalForm, mpz_class>;

std::uint64_t residue(const mpz_class& n, std::uint64_t modulus) {
  return mpz_fdiv_ui(n.get_mpz_t(), modulus);
}

std::uint64_t power(std::uint64_t base, std::uint64_t exponent) {
  std::uint64_t result = 1;
  for (; exponent != 0; exponent /= 2, base = base * base % kPrime) {
    if (exponent % 2 != 0) result = result * base % kPrime;
  }
  return result;
}

std::uint64_t inverse(std::uint64_t n) { return power(n, kPrime - 2); }

// Empty if it is too long, or if it loses an end.
Image image_of(const NormalForm& form, const NormalForm& kept, const Scales& scales) {
  std::map<mpz_class, std::uint64_t> by_degree;
  for (const auto& [coefficient, exponent] : form.terms()) {
    const std::uint64_t below = residue(coefficient.get_den(), kPrime);
    if (below == 0) return {};
    std::uint64_t value = residue(coefficient.get_num(), kPrime) * inverse(below) % kPrime;
    mpz_class degree;
    for (const auto& [rate, axis] : exponent.terms()) {
      const auto variable = scales.find(axis);
      const mpz_class steps(rate * variable->second);
      if (axis == kept) {
        degree = steps;
      } else {
        const std::uint64_t point = 1 + mix(std::distance(scales.begin(), variable)) % (kPrime - 1);
        value = value * power(point, residue(steps, kPrime - 1)) % kPrime;
      }
    }
    by_degree[degree] = (by_degree[degree] + value) % kPrime;
  }
  const mpz_class& lowest = by_degree.begin()->first;
  const mpz_class span = by_degree.rbegin()->first - lowest;
  if (span > kMaxDegree) return {};
  Image image(span.get_ui() + 1);
  for (const auto& [degree, value] : by_degree) image[mpz_class(degree - lowest).get_ui()] = value;
  return image.front() != 0 && image.back() != 0 ? image : Image();
}

bool are_coprime(Image a, Image b) {
  for (; !b.empty(); std::swap(a, b)) {
    const std::uint64_t unit = inverse(b.back());
    while (a.size() >= b.size()) {
      const std::uint64_t factor = kPrime - a.back() * unit % kPrime;
      auto target = a.end() - std::ssize(b);
      for (const std::uint64_t coefficient : b) {
        *target = (*target + factor * coefficient) % kPrime;
        ++target;
      }
      while (!a.empty() && a.back() == 0) a.pop_back();
    }
  }
  return a.size() == 1;
}

}  // namespace

std::optional<NormalForm> variable_not_in_gcd(const NormalForm& a, const NormalForm& b,
                                              Effort& effort) {
  Scales scales;
  for (const NormalForm* form : {&a, &b}) {
    for (const NormalForm::Term& term : form->terms()) {
      for (const auto& [rate, axis] : term.exponent.terms()) {
        mpz_class& scale = scales.try_emplace(axis, 1).first->second;
        scale = lcm(scale, rate.get_den());
      }
    }
  }
  for (const auto& [axis, scale] : scales) {
    const Image of_a = image_of(a, axis, scales);
    const Image of_b = image_of(b, axis, scales);
    effort.spend(a.weight() + b.weight() + of_a.size() * of_b.size() / 4);
    if (of_a.empty() || of_b.empty() || of_a.size() + of_b.size() == 2) continue;
    if (are_coprime(of_a, of_b)) return axis;
  }
  return std::nullopt;
}

}  // namespace sente::internal
