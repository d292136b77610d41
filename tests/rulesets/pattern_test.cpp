#include "sente/pattern.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "sente/catalogue.h"
#include "sente/cooling.h"
#include "sente/error.h"
#include "sente/infinitesimals.h"
#include "sente/notation.h"

namespace sente::test {
namespace {

class Patterns : public testing::Test {
 protected:
  Family heaps(const std::string& name, std::uint64_t first, std::uint64_t last) const {
    return {catalogue_.find(name), first, last};
  }

  Finding finding(const Family& family, Quantity quantity,
                  Convention convention = Convention::kNormal) {
    return find_patterns(store_, solver_, family,
                         {.quantities = {quantity}, .convention = convention})
        .at(0);
  }

  // As in "proved 3+0 from 0".
  std::string summary(const Family& family, Quantity quantity,
                      Convention convention = Convention::kNormal) {
    const std::optional<Pattern> found = finding(family, quantity, convention).pattern;
    if (!found) return "none";
    return (found->is_proved() ? "proved " : "conjecture ") + std::to_string(found->period) + "+" +
           to_string(found->saltus.value_or(store_.zero())) + " from " +
           std::to_string(found->preperiod);
  }

  Pattern::Term term(const Ruleset& ruleset, std::uint64_t heap, Quantity quantity) {
    const std::vector<Summand> sum{ruleset.read(std::to_string(heap))[0]};
    const Game value = solver_.value(sum);
    switch (quantity) {
      case Quantity::kOutcome:
        return value == store_.zero()   ? 'P'
               : value >= store_.zero() ? 'L'
               : value <= store_.zero() ? 'R'
                                        : 'N';
      case Quantity::kNimber:
        return store_.number(Dyadic::from_unsigned(value.as_number_up_star()->nimber));
      case Quantity::kReduced:
        return reduced(value);
      case Quantity::kCooled:
        return cool(value, 1);
      case Quantity::kMean:
        return store_.number(value.mean());
      case Quantity::kAtomicWeight:
        return atomic_weight(value);
      default:
        return value;
    }
  }

  // Tests each proved pattern on heaps past its proof, and counts them.
  int expect_proofs_hold(const Family& family, std::uint64_t beyond) {
    int proved = 0;
    for (const auto& [quantity, pattern, undefined_at] : find_patterns(store_, solver_, family)) {
      if (!pattern || !pattern->is_proved()) continue;
      ++proved;
      for (std::uint64_t i = 0; pattern->preperiod + i <= pattern->last + beyond; ++i) {
        Pattern::Term expected = pattern->terms.at(i % pattern->period);
        for (std::uint64_t n = pattern->saltus ? i / pattern->period : 0; n > 0; --n) {
          expected = std::get<Game>(expected) + *pattern->saltus;
        }
        EXPECT_TRUE(term(family.ruleset, pattern->preperiod + i, quantity) == expected)
            << family.ruleset.name() << " " << static_cast<int>(quantity) << " " << i;
      }
    }
    return proved;
  }

  const Catalogue catalogue_ = Catalogue::built_in();
  GameStore store_;
  Solver solver_{store_, {.threads = 1}};
};

TEST_F(Patterns, ProveThatReducedValuesRepeatWhereValuesDoNot) {
  const Family family = heaps("partizan-subtraction:1,3/2,3", 0, 30);
  EXPECT_EQ(summary(family, Quantity::kReduced), "proved 3+0 from 0");
  EXPECT_EQ(summary(family, Quantity::kMean), "proved 3+0 from 0");
  EXPECT_EQ(summary(family, Quantity::kValue), "none");
  EXPECT_EQ(finding(family, Quantity::kAtomicWeight).undefined_at, 1);
  // A proof ends the work.
  EXPECT_EQ(summary(heaps(family.ruleset.name(), 0, UINT64_MAX), Quantity::kReduced),
            "proved 3+0 from 0");
}

TEST_F(Patterns, ProofsForSubtractionGamesHoldPastTheirHeaps) {
  int proved = 0;
  const auto set = [](int bits) {
    std::string text;
    for (int take = 1; take <= 4; ++take) {
      if ((bits >> (take - 1) & 1) != 0) text += (text.empty() ? "" : ",") + std::to_string(take);
    }
    return text;
  };
  for (int left = 1; left < 16; ++left) {
    for (int right = 1; right <= left; ++right) {
      proved += expect_proofs_hold(
          heaps("partizan-subtraction:" + set(left) + "/" + set(right), left % 2, 24), 14);
    }
  }
  EXPECT_GT(proved, 300);
}

TEST_F(Patterns, ProofsForCodesHoldPastTheirHeaps) {
  for (const char* name : {"kayles", "octal:0.137", "subtraction:2,5,7", "hexadecimal:0.3F",
                           "hexadecimal:0.B", "laskers-nim", "octal:0.3(1)"}) {
    EXPECT_EQ(expect_proofs_hold(heaps(name, 0, 1000), 100), 2) << name;
  }
  EXPECT_EQ(summary(heaps("hexadecimal:0.28", 0, 1000), Quantity::kNimber), "proved 53+16 from 1");
  EXPECT_EQ(summary(heaps("kayles", 0, 1000), Quantity::kOutcome), "proved 1+0 from 1");
  EXPECT_EQ(summary(heaps("kayles", 0, 1000), Quantity::kOutcome, Convention::kMisere),
            "proved 1+0 from 21");
}

TEST_F(Patterns, SayConjectureWithoutATheorem) {
  EXPECT_EQ(summary(heaps("dawsons-kayles", 0, 174), Quantity::kNimber), "conjecture 34+0 from 53");
  EXPECT_EQ(summary(heaps("dawsons-kayles", 0, 175), Quantity::kNimber), "proved 34+0 from 53");
  EXPECT_EQ(summary(heaps("nim", 3, 50), Quantity::kNimber), "conjecture 1+1 from 3");
  EXPECT_EQ(finding(heaps("nim", 3, 50), Quantity::kNimber).pattern->confirmations, 46);
  // These are not the single heaps that the theorem is about.
  Family pairs = heaps("subtraction:1,2", 0, 40);
  pairs.member = [&](std::uint64_t n) { return pairs.ruleset.read(std::to_string(n) + "+1"); };
  EXPECT_EQ(summary(pairs, Quantity::kNimber), "conjecture 3+0 from 0");
}

TEST_F(Patterns, FindNothingWhereThereIsTooLittleEvidence) {
  EXPECT_EQ(summary(heaps("grundy", 0, 2000), Quantity::kNimber), "none");
  EXPECT_EQ(summary(heaps("dawsons-kayles", 0, 110), Quantity::kNimber), "none");
  EXPECT_EQ(summary(heaps("nim", 1, 3), Quantity::kOutcome), "none");
  EXPECT_EQ(summary(heaps("kayles", 0, 0), Quantity::kNimber), "none");
}

TEST_F(Patterns, FindThePeriodOfCooledDomineering) {
  Family strips = heaps("domineering", 1, 25);
  strips.member = [&](std::uint64_t n) { return strips.ruleset.read("2x" + std::to_string(n)); };
  EXPECT_EQ(summary(strips, Quantity::kCooled), "conjecture 10+-3/4 from 6");
}

// Each copy is worth an up.
TEST_F(Patterns, FindASaltusThatIsNoNumber) {
  Family copies = heaps("clobber", 0, 12);
  copies.member = [&](std::uint64_t n) { return std::vector(n, copies.ruleset.read("xxo")[0]); };
  EXPECT_EQ(summary(copies, Quantity::kValue), "conjecture 1+^ from 0");
  EXPECT_EQ(summary(copies, Quantity::kAtomicWeight), "conjecture 1+1 from 0");
}

TEST_F(Patterns, RefuseAQuantityThatTheGameLacks) {
  EXPECT_THROW(finding(heaps("kayles", 0, 9), Quantity::kMean), InputError);
  EXPECT_THROW(finding(heaps("kayles", 0, 9), Quantity::kNimber, Convention::kMisere), InputError);
  EXPECT_THROW(finding(heaps("kayles", 9, 0), Quantity::kNimber), InputError);
  EXPECT_THROW(finding(heaps("nim", 0, UINT64_MAX), Quantity::kNimber), LimitError);
}

}  // namespace
}  // namespace sente::test
