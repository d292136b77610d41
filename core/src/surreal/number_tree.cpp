// The sign expansion of a normal form follows Gonshor's theorems:
//
// - ω^x is a plus and then, for each sign of x that has p pluses before it, ω^(p+1) such signs.
// - r·ω^x goes on with the signs of r after the first, each ω^p times, where x has p pluses in all.
// - A sum is its terms in turn, but each exponent loses the minuses that it could not have avoided
//   in being less than the exponent before.
#include "surreal/number_tree.h"

#include <algorithm>
#include <utility>

#include "sente/error.h"
#include "surreal/ordinals.h"

namespace sente::internal {
namespace {

using Kind = Stretch::Kind;
using Term = NormalForm::Term;

// The price of handling one Stretch, as Effort.
constexpr std::size_t kWordsPerStretch = 100;

void append_run(std::vector<Stretch>& signs, bool plus, const NormalForm& length) {
  const Kind kind = plus ? Kind::kPlus : Kind::kMinus;
  if (length.is_zero()) return;
  if (signs.empty() || signs.back().kind != kind) signs.push_back({kind, {}, {}});
  signs.back().length = followed_by(signs.back().length, length);
}

mpq_class simplest_dyadic(const mpq_class& low, const mpq_class& high) {
  if (high <= 0) return -simplest_dyadic(-high, -low);
  if (low < 0) return 0;
  const auto next_above = [&](std::size_t places) {
    return mpq_class(mpq_class(floor_of(low << places) + 1) >> places);
  };
  std::size_t fewest = 0;
  for (std::size_t enough = mpz_sizeinbase(mpq_class(high - low).get_den_mpz_t(), 2);
       fewest < enough;) {
    const std::size_t middle = (fewest + enough) / 2;
    if (next_above(middle) < high) {
      enough = middle;
    } else {
      fewest = middle + 1;
    }
  }
  return next_above(fewest);
}

// A Fraction is read as a series, perhaps infinite, by taking its terms off one at a time.
mpq_class coefficient_at(const Fraction& series, const NormalForm& exponent) {
  const bool starts_there = !series.numerator.is_zero() && series.magnitude() == exponent;
  return starts_there ? series.numerator.first().coefficient : mpq_class();
}

void take_off(Fraction& series, const Term& term) {
  series.numerator = series.numerator - series.denominator.times(term.coefficient, term.exponent);
}

Fraction negative(const Fraction& series) { return {-series.numerator, series.denominator}; }

}  // namespace

// Tries every number that could be the simplest in an interval. The first born is the one.
class NumberTree::Search {
 public:
  explicit Search(NumberTree& tree) : tree_(tree) {}

  const NormalForm& best() const { return best_; }

  void consider(const NormalForm& x) {
    NormalForm day = tree_.birthday(x);
    if (earliest_ && *earliest_ <= day) return;
    earliest_ = std::move(day);
    best_ = x;
  }

  // The numbers start + direction·t, where t > `bound` and t's exponents are below `ceiling`. The
  // simplest follows the bound for some terms, and then passes it with one more term or none.
  void beyond(NormalForm start, int direction, Fraction bound, std::optional<NormalForm> ceiling) {
    while (bound.numerator.sign() > 0) {
      const Term next{bound.numerator.first().coefficient, bound.magnitude()};
      consider(start + NormalForm(direction, tree_.simplest_exponent(next.exponent, ceiling)));
      consider(start +
               NormalForm(mpz_class(direction * (floor_of(next.coefficient) + 1)), next.exponent));
      start = start + NormalForm(direction * next.coefficient, next.exponent);
      if (tree_.birthday(start) >= earliest_) return;
      take_off(bound, next);
      ceiling = next.exponent;
    }
    if (bound.numerator.sign() < 0) return consider(start);
    consider(start + NormalForm(direction, tree_.simplest_exponent(std::nullopt, ceiling)));
  }

  void between(Fraction low, Fraction high) {
    const NormalForm split =
        Fraction{high.numerator * low.denominator - low.numerator * high.denominator,
                 low.denominator * high.denominator}
            .magnitude();
    std::vector<Term> common;
    while (!low.numerator.is_zero() && low.magnitude() > split) {
      if (common.size() + 1 == NormalForm::kMaxTerms) {
        throw InputError(
            "the two sides agree in thousands of terms, perhaps in infinitely many, so "
            "the number between them is outside what sente knows");
      }
      tree_.effort_.spend(low.numerator.weight() + high.numerator.weight());
      common.push_back({low.numerator.first().coefficient, low.magnitude()});
      take_off(low, common.back());
      take_off(high, common.back());
    }
    const NormalForm start(std::move(common));
    const Term under{coefficient_at(low, split), split};
    const Term over{coefficient_at(high, split), split};
    consider(start + NormalForm(simplest_dyadic(under.coefficient, over.coefficient), split));
    take_off(low, under);
    take_off(high, over);
    beyond(start + NormalForm(under.coefficient, split), 1, low, split);
    beyond(start + NormalForm(over.coefficient, split), -1, negative(high), split);
  }

 private:
  NumberTree& tree_;
  std::optional<NormalForm> earliest_;
  NormalForm best_;
};

NormalForm NumberTree::simplest_between(const std::optional<Fraction>& low,
                                        const std::optional<Fraction>& high) {
  if ((!low || low->numerator.sign() < 0) && (!high || high->numerator.sign() > 0)) return {};
  // The recursion into exponents ends here, as all other candidates are no taller than the bounds.
  const auto rational = [](const std::optional<Fraction>& x) {
    return x && x->is_whole() ? x->numerator.as_rational() : std::nullopt;
  };
  if (const auto from = rational(low), to = rational(high); from && to) {
    return NormalForm(simplest_dyadic(*from, *to), {});
  }
  Search search(*this);
  if (low && high) {
    search.between(*low, *high);
  } else if (low) {
    search.beyond({}, 1, *low, std::nullopt);
  } else if (high) {
    search.beyond({}, -1, negative(*high), std::nullopt);
  }
  return search.best();
}

NormalForm NumberTree::simplest_exponent(const std::optional<NormalForm>& low,
                                         const std::optional<NormalForm>& high) {
  const auto whole = [](const std::optional<NormalForm>& x) {
    return x ? std::optional(Fraction{*x, NormalForm(1, {})}) : std::nullopt;
  };
  return simplest_between(whole(low), whole(high));
}

const std::vector<Stretch>& NumberTree::signs(const NormalForm& x) {
  if (const auto known = signs_.find(x); known != signs_.end()) return known->second;
  std::vector<Stretch> all;
  const Term* previous = nullptr;
  for (const Term& term : x.terms()) {
    append_term(
        all, term.coefficient,
        previous != nullptr ? reduced_signs(*previous, term.exponent) : signs(term.exponent));
    previous = &term;
  }
  return signs_[x] = std::move(all);
}

NormalForm NumberTree::birthday(const NormalForm& x) {
  if (const std::optional<mpq_class> r = x.as_rational()) {
    if (!is_dyadic(*r)) return NormalForm(1, NormalForm(1, {}));
    const std::size_t places = mpz_scan1(r->get_den_mpz_t(), 0);
    return NormalForm(mpz_class(floor_of(abs(*r)) + (places > 0 ? places + 1 : 0)), {});
  }
  NormalForm day;
  for (const Stretch& stretch : signs(x)) {
    effort_.spend(kWordsPerStretch / 2);
    day = followed_by(day, stretch.length);
  }
  return day;
}

// The minuses that go are those in the part that the two exponents share; and the next one too, if
// it follows the whole of the previous exponent and that term's signs have no last one.
std::vector<Stretch> NumberTree::reduced_signs(const Term& previous, const NormalForm& exponent) {
  const NormalForm whole = birthday(previous.exponent);
  NormalForm shared = std::min(
      {whole, birthday(exponent), birthday(simplest_exponent(exponent, previous.exponent))});
  if (shared == whole && !is_dyadic(previous.coefficient)) shared = shared + NormalForm(1, {});
  std::vector<Stretch> kept;
  for (Stretch stretch : signs(exponent)) {
    if (stretch.length <= shared) {
      shared = after(stretch.length, shared);
      if (stretch.kind != Kind::kMinus) append_run(kept, true, stretch.length);
      continue;
    }
    if (stretch.kind == Kind::kMinus) stretch.length = after(shared, stretch.length);
    shared = {};
    kept.push_back(std::move(stretch));
  }
  return kept;
}

void NumberTree::append_term(std::vector<Stretch>& signs, const mpq_class& coefficient,
                             const std::vector<Stretch>& exponent) {
  const NormalForm one(1, {});
  const bool positive = coefficient > 0;
  append_run(signs, positive, one);
  NormalForm pluses;
  for (const Stretch& stretch : exponent) {
    effort_.spend(kWordsPerStretch + stretch.length.weight());
    if (stretch.kind == Kind::kMinus) {
      append_run(signs, !positive, blocks(pluses + one, stretch.length));
      continue;
    }
    pluses = followed_by(pluses, stretch.length);
    if (stretch.kind == Kind::kPlus) {
      append_run(signs, positive, NormalForm(1, pluses));
    } else {
      signs.push_back({Kind::kGrowing, NormalForm(1, pluses), {}});
    }
  }

  const mpz_class whole = floor_of(abs(coefficient));
  const mpq_class part = abs(coefficient) - whole;
  append_run(signs, positive,
             NormalForm(mpz_class(part == 0 ? mpz_class(whole - 1) : whole), pluses));
  if (part == 0) return;
  append_run(signs, !positive, NormalForm(1, pluses));
  if (!is_dyadic(part)) {
    signs.push_back({Kind::kDigits, NormalForm(1, pluses + one), positive ? part : 1 - part});
    return;
  }
  // The last binary digit of a dyadic number is no sign.
  for (std::size_t place = mpz_scan1(part.get_den_mpz_t(), 0) - 1; place > 0;) {
    effort_.spend(kWordsPerStretch);
    const int digit = mpz_tstbit(part.get_num_mpz_t(), place);
    std::size_t count = 0;
    for (; place > 0 && mpz_tstbit(part.get_num_mpz_t(), place) == digit; --place) ++count;
    append_run(signs, positive == (digit == 1), NormalForm(count, pluses));
  }
}

}  // namespace sente::internal
