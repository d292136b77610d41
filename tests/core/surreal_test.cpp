#include "sente/surreal.h"

#include <algorithm>

#include "core/samples.h"
#include "sente/calculator.h"
#include "sente/cuts.h"
#include "sente/signs.h"

namespace sente {

std::ostream& operator<<(std::ostream& out, const Surreal& x) { return out << to_string(x); }

namespace test {
namespace {

class Surreals : public WithGames {
 protected:
  Surreal rational(bool dyadic) {
    const auto numerator = static_cast<std::int64_t>(below(13)) - 6;
    return numerator / Surreal(dyadic ? 1 << below(3) : static_cast<int>(1 + below(6)));
  }

  // Exponents have dyadic coefficients unless `any_exponent`.
  Surreal normal_form(int height, bool dyadic = false, bool any_exponent = false) {
    Surreal sum = height == 0 || below(2) == 0 ? rational(dyadic) : 0;
    for (std::size_t terms = height > 0 ? below(3) : 0; terms > 0; --terms) {
      const Surreal exponent =
          normal_form(static_cast<int>(below(height)), !any_exponent, any_exponent);
      sum = sum + rational(dyadic) * power(Surreal::omega(), exponent);
    }
    return sum;
  }

  Surreal fraction() {
    const auto whole = [&] {
      Surreal sum = rational(false);
      for (std::size_t terms = below(3); terms > 0; --terms) {
        sum = sum + rational(false) * power(Surreal::omega(), any_of(exponents_));
      }
      return sum;
    };
    const Surreal under = whole();
    return under.sign() == 0 || below(3) == 0 ? whole() : whole() / under;
  }

  Surreal reread(const std::string& text) {
    const Answer answer = calculator.evaluate(text).value();
    return answer.surreal() != nullptr ? *answer.surreal() : answer.game()->left_stop();
  }

  Calculator calculator{store};

 private:
  std::vector<Surreal> exponents_{1,
                                  2,
                                  3,
                                  -1,
                                  -2,
                                  reread("1/2"),
                                  reread("-1/3"),
                                  reread("ω"),
                                  reread("ω-1"),
                                  reread("-2ω"),
                                  reread("1/ω"),
                                  reread("ω^ω")};
};

// Where two sign expansions first differ, and how. It uses nothing but the runs.
struct Parting {
  std::strong_ordering order;
  SignExpansion shared;
};

// Repeats are written out for longer than the other number here can agree with them.
std::vector<SignRun> maximal_runs(const SignExpansion& signs) {
  std::vector<SignRun> runs;
  for (const SignBlock& block : signs) {
    for (int round = block.repeats ? 12 : 1; round > 0; --round) {
      for (const SignRun& run : block.runs) {
        if (runs.empty() || runs.back().plus != run.plus) runs.push_back({run.plus, 0});
        runs.back().length = runs.back().length + run.length;
      }
    }
    if (block.repeats) break;
  }
  return runs;
}

Parting part(const SignExpansion& a, const SignExpansion& b) {
  const std::vector<SignRun> x = maximal_runs(a);
  const std::vector<SignRun> y = maximal_runs(b);
  const auto sign = [](const std::vector<SignRun>& runs, std::size_t i) {
    if (i >= runs.size()) return 0;
    return runs[i].plus ? 1 : -1;
  };
  SignBlock shared;
  for (std::size_t i = 0;; ++i) {
    if (sign(x, i) != sign(y, i) || sign(x, i) == 0) return {sign(x, i) <=> sign(y, i), {shared}};
    shared.runs.push_back({x[i].plus, std::min(x[i].length, y[i].length)});
    if (x[i].length < y[i].length) return {sign(x, i + 1) <=> sign(y, i), {shared}};
    if (x[i].length > y[i].length) return {sign(x, i) <=> sign(y, i + 1), {shared}};
  }
}

// The ordinal before `length`, or the n-th of a sequence that climbs to it. For lengths below ω^ω.
Surreal approach(const Surreal& length, int n) {
  const auto is_ordinal = [](const Surreal& x) { return x >= 0 && birthday(x) == x; };
  if (is_ordinal(length - 1)) return length - 1;
  Surreal unit = 1;
  while (!is_ordinal(length - unit * Surreal::omega())) unit = unit * Surreal::omega();
  return length - unit * Surreal::omega() + n * unit;
}

// A number's options are the initial parts of its signs. These are the best of each run, or the
// n-th best where there is none.
PerPlayer<std::vector<Surreal>> options_of(const Surreal& x, int n) {
  PerPlayer<std::vector<Surreal>> options;
  SignExpansion earlier;
  for (const SignBlock& block : sign_expansion(x)) {
    SignExpansion part = earlier;
    std::vector<SignRun>& runs = part.emplace_back().runs;
    for (int round = 0; block.repeats && round < n; ++round) {
      runs.insert(runs.end(), block.runs.begin(), block.runs.end());
    }
    for (const SignRun& run : block.runs) {
      runs.push_back({run.plus, approach(run.length, n)});
      (run.plus ? options.left : options.right).push_back(from_sign_expansion(part));
      runs.back() = run;
    }
    earlier.push_back(block);
  }
  return options;
}

// Whether x lies between the options, and none of its own does.
bool is_simplest_between(const Surreal& x, const PerPlayer<std::vector<Surreal>>& options) {
  const auto fits = [&](const Surreal& y) {
    return std::ranges::all_of(options.left, [&](const Surreal& left) { return left < y; }) &&
           std::ranges::all_of(options.right, [&](const Surreal& right) { return y < right; });
  };
  const PerPlayer<std::vector<Surreal>> simpler = options_of(x, 2);
  return fits(x) && std::ranges::none_of(simpler.left, fits) &&
         std::ranges::none_of(simpler.right, fits);
}

// This ties the two descriptions of a number together, as neither is computed from these
// definitions.
TEST_F(Surreals, SumsAndProductsOfNormalFormsAreConwaysOnSignExpansions) {
  const std::vector<Surreal> exponents{2, 1, Dyadic(1, 1), 0, Dyadic(-1, 1), -1, Dyadic(-3, 2), -2};
  const auto number = [&] {
    Surreal sum;
    for (std::size_t terms = 1 + below(3); terms > 0; --terms) {
      sum = sum + rational(below(3) != 0) * power(Surreal::omega(), any_of(exponents));
    }
    return sum;
  };
  constexpr int kFar = 300;
  for (int i = 0; i < 150; ++i) {
    const Surreal x = number();
    const Surreal y = number();
    const PerPlayer<std::vector<Surreal>> of_x = options_of(x, kFar);
    const PerPlayer<std::vector<Surreal>> of_y = options_of(y, kFar);
    PerPlayer<std::vector<Surreal>> of_sum;
    PerPlayer<std::vector<Surreal>> of_product;
    for (const Player p : kPlayers) {
      for (const Surreal& b : of_y[p]) of_sum[p].push_back(x + b);
      for (const Surreal& a : of_x[p]) {
        of_sum[p].push_back(a + y);
        for (const Player q : kPlayers) {
          for (const Surreal& b : of_y[q]) {
            (p == q ? of_product.left : of_product.right).push_back(a * y + x * b - a * b);
          }
        }
      }
    }
    ASSERT_TRUE(is_simplest_between(x + y, of_sum)) << x << " + " << y;
    ASSERT_TRUE(is_simplest_between(x * y, of_product)) << x << " × " << y;
  }
}

TEST_F(Surreals, EverySignExpansionIsThatOfItsNumber) {
  const Surreal omega = Surreal::omega();
  const std::vector<Surreal> lengths{1,
                                     2,
                                     3,
                                     omega,
                                     omega + 1,
                                     2 * omega,
                                     3 * omega + 2,
                                     omega * omega,
                                     omega * omega + omega,
                                     2 * omega * omega + 1,
                                     power(omega, 3),
                                     power(omega, omega),
                                     power(omega, omega + 1),
                                     power(omega, 2 * omega) + omega};
  for (int i = 0; i < 1500; ++i) {
    SignExpansion signs{{}};
    bool plus = below(2) == 0;
    for (std::size_t runs = 1 + below(7); runs > 0; --runs, plus = !plus) {
      signs[0].runs.push_back({plus, any_of(lengths)});
    }
    ASSERT_EQ(to_string(sign_expansion(from_sign_expansion(signs))), to_string(signs));
  }
}

TEST_F(Surreals, AreAnOrderedField) {
  for (int i = 0; i < 300; ++i) {
    const Surreal x = fraction();
    const Surreal y = fraction();
    const Surreal z = fraction();
    ASSERT_EQ((x + y) + z, x + (z + y));
    ASSERT_EQ((x * y) * z, x * (z * y));
    ASSERT_EQ(x * (y + z), x * y + x * z) << x << " " << y << " " << z;
    ASSERT_EQ(x + y - y, x);
    ASSERT_EQ(x + z <=> y + z, x <=> y);
    ASSERT_EQ((x - y).sign() <=> 0, x <=> y);
    ASSERT_EQ((x * y).sign(), x.sign() * y.sign());
    ASSERT_EQ(y.sign() == 0 ? x : x * y / y, x);
    ASSERT_EQ(power(x * x, Dyadic(1, 1)), x * x.sign());
    ASSERT_EQ(power(power(x, 3), 1 / Surreal(3)), x);
  }
}

TEST_F(Surreals, ReadBackAsPrinted) {
  for (int i = 0; i < 1000; ++i) {
    const Surreal x = i % 2 == 0 ? fraction() : normal_form(4, false, true);
    ASSERT_EQ(reread(to_string(x)), x);
  }
}

TEST_F(Surreals, ComeBackFromTheirSigns) {
  for (int i = 0; i < 1500; ++i) {
    const Surreal x = normal_form(i % 4);
    const std::string signs = to_string(sign_expansion(x));
    ASSERT_EQ(reread("from_signs('" + signs + "')"), x) << signs;
  }
}

TEST_F(Surreals, AreOrderedAsTheirSignsAre) {
  for (int i = 0; i < 1500; ++i) {
    // A shared start with no repeats in it lets the two part late.
    const Surreal start = normal_form(i % 3, true);
    const Surreal x = start + normal_form(i % 4, i % 5 != 0);
    const Surreal y = start + normal_form(i % 4, true);
    ASSERT_EQ(part(sign_expansion(x), sign_expansion(y)).order, x <=> y) << x << " " << y;
  }
}

TEST_F(Surreals, TheSimplestBetweenTwoIsWhereTheirSignsPart) {
  for (int i = 0; i < 1500; ++i) {
    const Surreal start = normal_form(i % 3, true);
    const Surreal a = start + normal_form(i % 4, true);
    const Surreal b = start + normal_form(i % 4, true);
    if (a == b) continue;
    const auto& [low, high] = std::minmax(a, b);
    const Surreal simplest = simplest_in_cut({{low}}, {{high}});
    ASSERT_TRUE(low < simplest && simplest < high) << low << " " << high;
    const Surreal fork =
        from_sign_expansion(part(sign_expansion(low), sign_expansion(high)).shared);
    ASSERT_TRUE(fork == simplest || fork == low || fork == high) << low << " " << high;
    // Nothing simpler fits: not even the number just before the last sign of each run.
    SignExpansion prefix{{}};
    for (const SignBlock& block : sign_expansion(simplest)) {
      for (const SignRun& run : block.runs) {
        for (const Surreal& length : {Surreal(0), Surreal(1), Surreal::omega(), run.length - 1}) {
          if (length >= run.length || birthday(length) != length) continue;
          SignExpansion shorter = prefix;
          shorter[0].runs.push_back({run.plus, length});
          const Surreal ancestor = from_sign_expansion(shorter);
          ASSERT_FALSE(low < ancestor && ancestor < high) << low << " " << high;
        }
        prefix[0].runs.push_back(run);
      }
    }
  }
}

TEST_F(Surreals, AreBornAfterAsManyDaysAsTheyHaveSigns) {
  for (int i = 0; i < 500; ++i) {
    const Surreal x = normal_form(i % 4);
    SignExpansion pluses = sign_expansion(x);
    for (SignBlock& block : pluses) {
      for (SignRun& run : block.runs) run.plus = true;
    }
    ASSERT_EQ(birthday(x), from_sign_expansion(pluses)) << x;
  }
  for (int day = 0; day < 8; ++day) {
    const std::vector<Dyadic> numbers = numbers_born_on(day);
    ASSERT_EQ(numbers.size(), 1U << day);
    ASSERT_TRUE(std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end());
    for (const Dyadic& x : numbers) ASSERT_TRUE(x.birthday() == day && birthday(x) == day) << x;
  }
}

TEST_F(Surreals, ACutOfAnyNumbersIsBetweenThemAndNoYoungerThanOthersThere) {
  for (int i = 0; i < 500; ++i) {
    std::vector<Surreal> three{normal_form(3, false, true), normal_form(3, false, true),
                               normal_form(2, false, true)};
    std::ranges::sort(three);
    if (three[0] == three[1] || three[1] == three[2]) continue;
    const Surreal simplest = simplest_in_cut({{three[0]}}, {{three[2]}});
    ASSERT_TRUE(three[0] < simplest && simplest < three[2]);
    ASSERT_TRUE(simplest == three[1] || birthday(simplest) < birthday(three[1])) << three[1];
  }
}

}  // namespace
}  // namespace test
}  // namespace sente
