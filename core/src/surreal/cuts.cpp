// An infinite side of a cut is replaced by one bound that is a hair beyond all its terms. The hair
// is a taller tower of exponents than any in the question, and so than any in the answer; therefore
// the answer is still between the bounds, and is still the simplest there.
#include "sente/cuts.h"

#include <algorithm>
#include <optional>
#include <span>

#include "sente/error.h"
#include "surreal/number_tree.h"

namespace sente {
namespace {

using internal::Fraction;
using internal::NormalForm;

Surreal omega_to(const NormalForm& exponent) { return Fraction::whole(NormalForm(1, exponent)); }

NormalForm magnitude(const Surreal& x) { return Fraction::of(x).magnitude(); }

// Each term is limit + scale·ratio^n, or limit + scale·n if the ratio is 1.
struct Progression {
  Surreal limit;
  Surreal scale;
  Surreal ratio;
};

std::optional<Progression> fit(std::span<const Surreal> terms) {
  const Surreal step = terms[1] - terms[0];
  const Surreal ratio = step.sign() == 0 ? 1 : (terms[2] - terms[1]) / step;
  for (std::size_t i = 2; i < terms.size(); ++i) {
    if (terms[i] - terms[i - 1] != (terms[i - 1] - terms[i - 2]) * ratio) return std::nullopt;
  }
  if (ratio == 1) return Progression{terms[0], step, ratio};
  const Surreal scale = step / (ratio - 1);
  // Any three terms fit some ratio, so they are evidence only of a plain progression.
  if (ratio == 0 || (terms.size() == 3 && scale != terms[0])) return std::nullopt;
  return Progression{terms[0] - scale, scale, ratio};
}

// If the reciprocals are in arithmetic progression, a progression that goes just as far.
std::optional<Progression> fit_harmonic(std::span<const Surreal> terms) {
  if (std::ranges::find(terms, Surreal()) != terms.end()) return std::nullopt;
  const Surreal step = 1 / terms[1] - 1 / terms[0];
  for (std::size_t i = 2; i < terms.size(); ++i) {
    if (1 / terms[i] - 1 / terms[i - 1] != step) return std::nullopt;
  }
  // 3/2, 1, 3/4 is harmonic too, but more likely on its way to 1/2.
  if (terms.size() == 3 && step * terms[0] != 1) return std::nullopt;
  if ((step * terms[0]).is_infinitesimal()) return Progression{terms[0], terms[1] - terms[0], 1};
  // Otherwise the reciprocals would reach 0, or pass it.
  if (step.sign() != terms[0].sign()) return std::nullopt;
  return Progression{0, 1 / step, Dyadic(1, 1)};
}

Progression progression_of(std::span<const Surreal> terms) {
  if (terms.size() < 3) throw InputError("a progression needs three terms before its dots");
  std::optional<Progression> found = fit(terms);
  if (!found && terms.size() > 3 && terms[0] == 0) found = fit(terms.subspan(1));
  if (!found) found = fit_harmonic(terms);
  if (!found && terms.size() == 3) {
    throw InputError(
        "three terms show only a plain arithmetic, geometric or harmonic progression, and these "
        "are "
        "none; give a fourth");
  }
  if (!found) {
    throw InputError(
        "these terms are no arithmetic, geometric or harmonic progression, and other infinite "
        "sets of options are outside what sente knows");
  }
  return *found;
}

// A number just above every term, unless the terms do not rise.
std::optional<Surreal> just_above(Progression terms, const NormalForm& hair) {
  if (terms.ratio.sign() < 0) {
    if (terms.ratio >= -1) return std::nullopt;
    if (terms.scale.sign() < 0) terms.scale = terms.scale * terms.ratio;
    terms.ratio = terms.ratio * terms.ratio;
  }
  const auto& [limit, scale, ratio] = terms;
  const Surreal first = ratio == 1 ? limit : limit + scale;
  const Surreal step = ratio == 1 ? scale : scale * (ratio - 1);
  if (step.sign() <= 0) return std::nullopt;
  const NormalForm growth = magnitude(ratio);
  if (!growth.is_zero()) {
    // The exponents are in arithmetic progression themselves.
    const NormalForm past(growth.sign(), growth.first().exponent + hair);
    return limit + growth.sign() * omega_to(magnitude(scale) + past);
  }
  if (ratio > 1 || (ratio - 1).is_infinitesimal()) return first + omega_to(magnitude(step) + hair);
  return limit - omega_to(magnitude(scale) - hair);
}

std::optional<Surreal> lower_bound(const CutSide& side, const NormalForm& hair) {
  std::optional<Surreal> bound =
      side.continues ? just_above(progression_of(side.terms), hair) : std::nullopt;
  for (const Surreal& term : side.terms) {
    if (!bound || term > *bound) bound = term;
  }
  return bound;
}

NormalForm hair_for(const CutSide& left, const CutSide& right) {
  if (!left.continues && !right.continues) return {};
  int height = 0;
  for (const CutSide* side : {&left, &right}) {
    for (const Surreal& term : side->terms) {
      const Fraction& parts = Fraction::of(term);
      height = std::max({height, parts.numerator.height(), parts.denominator.height()});
    }
  }
  NormalForm tower(1, {});
  while (tower.height() < height + 3) tower = NormalForm(1, tower);
  return NormalForm(1, -tower);
}

}  // namespace

Surreal simplest_in_cut(const CutSide& left, const CutSide& right) {
  const NormalForm hair = hair_for(left, right);
  CutSide mirrored = right;
  for (Surreal& term : mirrored.terms) term = -term;
  const std::optional<Surreal> low = lower_bound(left, hair);
  std::optional<Surreal> high = lower_bound(mirrored, hair);
  if (high) high = -*high;
  if (low && high && *low >= *high) {
    throw InputError(
        "a Left option is not below a Right option, so this is a game and no number; a game with "
        "an infinite or non-dyadic option is outside what sente knows");
  }
  const auto parts = [](const std::optional<Surreal>& x) {
    return x ? std::optional(Fraction::of(*x)) : std::nullopt;
  };
  return Fraction::whole(internal::NumberTree().simplest_between(parts(low), parts(high)));
}

}  // namespace sente
