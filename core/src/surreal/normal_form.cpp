#include "surreal/normal_form.h"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "sente/dyadic.h"
#include "sente/error.h"

namespace sente::internal {
namespace {

constexpr std::size_t kWordsPerTerm = 12;
constexpr std::size_t kMaxWeight = 1 << 20;
constexpr std::size_t kMaxEffort = 50'000'000;

[[noreturn]] void refuse(const std::string& cause) {
  throw LimitError(LimitError::Kind::kSize, cause);
}

std::size_t words_of(const mpz_class& n) {
  const std::size_t bits = mpz_sizeinbase(n.get_mpz_t(), 2);
  if (bits > Dyadic::kMaxBits + 1) refuse_long_number();
  return bits / 64;
}

}  // namespace

struct NormalForm::Parts {
  std::vector<Term> terms;
  int height = 0;
  std::size_t weight = 0;
};

NormalForm::NormalForm(std::vector<Term> terms) {
  std::erase_if(terms, [](const Term& term) { return term.coefficient == 0; });
  if (terms.empty()) return;
  Parts parts{std::move(terms)};
  for (const auto& [coefficient, exponent] : parts.terms) {
    parts.height = std::max(parts.height, exponent.height() + 1);
    parts.weight += kWordsPerTerm + words_of(coefficient.get_num()) +
                    words_of(coefficient.get_den()) + exponent.weight();
  }
  if (parts.terms.size() > kMaxTerms) {
    refuse("a surreal number has more than " + std::to_string(kMaxTerms) + " terms");
  }
  if (parts.height > kMaxHeight) {
    refuse("a tower of exponents is more than " + std::to_string(kMaxHeight) + " high");
  }
  if (parts.weight > kMaxWeight) refuse("a surreal number fills more than 8 MiB");
  parts_ = std::make_shared<const Parts>(std::move(parts));
}

NormalForm::NormalForm(const mpq_class& coefficient, const NormalForm& exponent)
    : NormalForm(std::vector<Term>{{coefficient, exponent}}) {}

std::span<const NormalForm::Term> NormalForm::terms() const {
  return parts_ ? std::span(parts_->terms) : std::span<const Term>();
}

const NormalForm::Term& NormalForm::first() const { return parts_->terms.front(); }
const NormalForm::Term& NormalForm::last() const { return parts_->terms.back(); }
int NormalForm::sign() const { return parts_ ? sgn(first().coefficient) : 0; }
int NormalForm::height() const { return parts_ ? parts_->height : 0; }
std::size_t NormalForm::weight() const { return parts_ ? parts_->weight : 0; }

std::optional<mpq_class> NormalForm::as_rational() const {
  if (height() > 1) return std::nullopt;
  return parts_ ? first().coefficient : mpq_class();
}

mpq_class NormalForm::coefficient_of(const NormalForm& exponent) const {
  const auto found = std::ranges::find(terms(), exponent, &Term::exponent);
  return found != terms().end() ? found->coefficient : mpq_class();
}

NormalForm NormalForm::times(const mpq_class& coefficient, const NormalForm& exponent) const {
  Effort().spend(terms().size() * (exponent.weight() + NormalForm(coefficient, {}).weight()));
  std::vector<Term> product;
  product.reserve(terms().size());
  for (const Term& term : terms()) {
    product.push_back({term.coefficient * coefficient, term.exponent + exponent});
  }
  return NormalForm(std::move(product));
}

NormalForm operator+(const NormalForm& a, const NormalForm& b) {
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
  std::vector<NormalForm::Term> sum;
  sum.reserve(a.terms().size() + b.terms().size());
  auto other = b.terms().begin();
  for (const NormalForm::Term& term : a.terms()) {
    while (other != b.terms().end() && other->exponent > term.exponent) sum.push_back(*other++);
    sum.push_back(term);
    if (other != b.terms().end() && other->exponent == term.exponent) {
      sum.back().coefficient += (other++)->coefficient;
    }
  }
  sum.insert(sum.end(), other, b.terms().end());
  return NormalForm(std::move(sum));
}

NormalForm operator*(const NormalForm& a, const NormalForm& b) {
  if (a.terms().size() == 1) return b.times(a.first().coefficient, a.first().exponent);
  Effort().spend(2 * (a.terms().size() * b.weight() + b.terms().size() * a.weight()));
  std::map<NormalForm, mpq_class, std::greater<>> sums;
  for (const NormalForm::Term& s : a.terms()) {
    for (const NormalForm::Term& t : b.terms()) {
      sums[s.exponent + t.exponent] += s.coefficient * t.coefficient;
    }
  }
  std::vector<NormalForm::Term> product;
  product.reserve(sums.size());
  for (const auto& [exponent, coefficient] : sums) product.push_back({coefficient, exponent});
  return NormalForm(std::move(product));
}

std::strong_ordering operator<=>(const NormalForm& a, const NormalForm& b) {
  if (a.parts_ == b.parts_) return std::strong_ordering::equal;
  const std::span<const NormalForm::Term> s = a.terms();
  const std::span<const NormalForm::Term> t = b.terms();
  for (std::size_t i = 0; i < s.size() || i < t.size(); ++i) {
    if (i == t.size()) return sgn(s[i].coefficient) <=> 0;
    if (i == s.size()) return 0 <=> sgn(t[i].coefficient);
    const std::strong_ordering by_exponent = s[i].exponent <=> t[i].exponent;
    if (std::is_gt(by_exponent)) return sgn(s[i].coefficient) <=> 0;
    if (std::is_lt(by_exponent)) return 0 <=> sgn(t[i].coefficient);
    if (const int order = cmp(s[i].coefficient, t[i].coefficient); order != 0) return order <=> 0;
  }
  return std::strong_ordering::equal;
}

void Effort::spend(std::size_t words) {
  spent_ += words;
  if (spent_ > kMaxEffort) refuse("the surreal numbers in this step are too large to work with");
}

bool is_dyadic(const mpq_class& r) { return mpz_popcount(r.get_den_mpz_t()) == 1; }

mpz_class floor_of(const mpq_class& r) {
  mpz_class floor;
  mpz_fdiv_q(floor.get_mpz_t(), r.get_num_mpz_t(), r.get_den_mpz_t());
  return floor;
}

void refuse_long_number() {
  refuse("a number has more than " + std::to_string(Dyadic::kMaxBits) + " bits");
}

}  // namespace sente::internal
