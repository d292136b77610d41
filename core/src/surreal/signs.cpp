#include "sente/signs.h"

#include <algorithm>
#include <cstddef>

#include "sente/error.h"
#include "surreal/days.h"
#include "surreal/number_tree.h"

namespace sente {
namespace {

using internal::Fraction;
using internal::NormalForm;
using internal::Stretch;

constexpr std::size_t kMaxPeriod = 100'000;
constexpr int kLastListedDay = 20;

std::vector<SignRun>& open_runs(SignExpansion& signs) {
  if (signs.empty() || signs.back().repeats) signs.emplace_back();
  return signs.back().runs;
}

// Runs that meet here have lengths whose ordinal sum is their ordinary sum.
void append(std::vector<SignRun>& runs, bool plus, const Surreal& length) {
  if (runs.empty() || runs.back().plus != plus) runs.push_back({plus, 0});
  runs.back().length = runs.back().length + length;
}

void append_digits(SignExpansion& signs, const Stretch& stretch) {
  const Surreal unit =
      Fraction::whole(NormalForm(1, stretch.length.first().exponent - NormalForm(1, {})));
  const mpz_class& denominator = stretch.digits.get_den();
  mpz_class remainder = stretch.digits.get_num();
  std::size_t count = 0;
  const auto next_digit = [&](std::vector<SignRun>& runs) {
    if (++count > kMaxPeriod) {
      throw LimitError(LimitError::Kind::kSize, "the signs do not come round again within " +
                                                    std::to_string(kMaxPeriod) + " places");
    }
    remainder *= 2;
    const bool one = remainder >= denominator;
    if (one) remainder -= denominator;
    append(runs, one, unit);
  };
  while (count < mpz_scan1(denominator.get_mpz_t(), 0)) next_digit(open_runs(signs));
  const mpz_class start = remainder;
  signs.push_back({{}, true});
  next_digit(signs.back().runs);
  while (remainder != start) next_digit(signs.back().runs);
}

std::string run_text(const SignRun& run) {
  constexpr std::int64_t kLongestSpelt = 100;
  const char sign = run.plus ? '+' : '-';
  const std::optional<Dyadic> finite = run.length.as_dyadic();
  if (finite && *finite <= kLongestSpelt) {
    return std::string(finite->to_int64().value_or(0), sign);  // NOLINT(*-braced-init-list)
  }
  const std::string length = to_string(run.length);
  return sign + (finite || run.length == Surreal::omega() ? "^" + length : "^(" + length + ")");
}

}  // namespace

SignExpansion sign_expansion(const Surreal& x) {
  internal::NumberTree tree;
  SignExpansion signs;
  for (const Stretch& stretch : tree.signs(internal::normal_form_of(x, "this sign expansion"))) {
    if (stretch.kind == Stretch::Kind::kGrowing) {
      throw InputError(
          "this sign expansion is outside what sente can write: an exponent has a coefficient that "
          "is not dyadic, so the runs grow for ever and never repeat (its birthday is known)");
    }
    if (stretch.kind == Stretch::Kind::kDigits) {
      append_digits(signs, stretch);
    } else {
      append(open_runs(signs), stretch.kind == Stretch::Kind::kPlus,
             Fraction::whole(stretch.length));
    }
  }
  return signs;
}

std::string to_string(const SignExpansion& signs) {
  std::string text;
  for (const SignBlock& block : signs) {
    if (block.repeats) text += '(';
    for (const SignRun& run : block.runs) text += run_text(run);
    if (block.repeats) text += ")^ω";
  }
  return text;
}

Surreal birthday(const Surreal& x) {
  return Fraction::whole(
      internal::NumberTree().birthday(internal::normal_form_of(x, "this birthday")));
}

void internal::check_listed_day(int day) {
  if (day < 0) throw InputError("the first day is day 0");
  if (day > kLastListedDay) {
    throw LimitError(LimitError::Kind::kSize, "day n has 2^n new numbers, and day " +
                                                  std::to_string(kLastListedDay) +
                                                  " is the last that can be listed");
  }
}

std::vector<Dyadic> numbers_born_on(int day) {
  internal::check_listed_day(day);
  if (day == 0) return {0};
  // A positive one is a run of pluses and then, if days are left, a minus and any signs.
  std::vector<Dyadic> numbers;
  for (int whole = 0; whole + 1 < day; ++whole) {
    const int places = day - whole - 1;
    for (int odd = 1; odd < 1 << places; odd += 2) numbers.push_back(whole + Dyadic(odd, places));
  }
  numbers.emplace_back(day);
  std::vector<Dyadic> all(numbers.rbegin(), numbers.rend());
  for (Dyadic& x : all) x = -x;
  all.insert(all.end(), numbers.begin(), numbers.end());
  return all;
}

}  // namespace sente
