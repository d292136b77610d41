// Hexadecimal codes, and codes with a repeating tail.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <tuple>
#include <vector>

#include "heaps/code_moves.h"
#include "heaps/hexadecimal_sequence.h"
#include "heaps/preperiods.h"
#include "heaps/saltus.h"
#include "sente/error.h"
#include "sente/sequence.h"
#include "solver/harness.h"

namespace sente::test {
namespace {

class Codes : public testing::Test {
 protected:
  // By the mex of the ruleset's own options.
  static std::vector<std::uint32_t> defined_nimbers(const Ruleset& rules, std::size_t last) {
    const internal::HeapGame game = *internal::RulesetAccess::rules(rules).heap_game();
    std::vector<std::uint32_t> nimbers;
    while (nimbers.size() <= last) {
      std::vector<std::uint32_t> options;
      game.list_nimbers(nimbers, options);
      std::vector<char> seen(options.size() + 1);
      char* const flags = seen.data();
      for (const std::uint32_t *option = options.data(), *end = option + options.size();
           option != end; ++option) {
        if (*option < seen.size()) flags[*option] = 1;
      }
      nimbers.push_back(std::ranges::find(seen, 0) - seen.begin());
    }
    return nimbers;
  }

  std::optional<Period> expect_definition(const std::string& name, std::size_t last) {
    const std::vector<std::uint32_t> expected = defined_nimbers(ruleset(name), last);
    Sequence sequence(ruleset(name), games_.budget(), 1);
    // Looking at every length gives a false proof every chance.
    for (std::uint64_t heap = 0; heap <= last; ++heap) {
      sequence.extend_to(heap);
      EXPECT_EQ(sequence.nimber(heap), expected[heap]) << name << " " << heap;
      if (HasFailure()) break;
    }
    return sequence.period();
  }

  GameStore games_;
};

TEST_F(Codes, FollowTheDefinitionPastAnyProofForEveryHexadecimalCodeOfTwoDigits) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  int with_saltus = 0;
  for (int code = 1; code < 256; code += 20 / samples(20)) {
    const auto period = expect_definition(
        std::string("hexadecimal:0.") + kDigits[code / 16] + kDigits[code % 16], 130);
    with_saltus += period && period->saltus > 0 ? 1 : 0;
  }
  EXPECT_GE(with_saltus, samples(20));
}

TEST_F(Codes, FollowTheDefinitionPastAnyProofForRandomTails) {
  Random random(3);
  int proved = 0;
  for (int i = 0; i < samples(300); ++i) {
    const int largest = i % 4 == 0 ? 15 : 7;
    const auto digits = [&](int least) {
      std::string text;
      for (int n = random.between(least, 3); n > 0; --n)
        text += "0123456789ABCDEF"[random.between(0, largest)];
      return text;
    };
    std::string name = std::string("hexadecimal:") + "048C"[random.between(0, largest / 4)] + ".";
    name += digits(0);
    name += "(" + digits(1) + ")";
    proved += expect_definition(name, largest == 15 ? 60 : 150) ? 1 : 0;
  }
  EXPECT_GE(proved, samples(60) / 2);
}

// Winning Ways gives these, in chapter 4.
TEST_F(Codes, ProveTheKnownArithmeticPeriods) {
  for (const auto& [name, length, saltus] :
       std::vector<std::tuple<std::string, int, int>>{{"hexadecimal:0.28", 53, 16},
                                                      {"hexadecimal:0.3F", 6, 3},
                                                      {"laskers-nim", 4, 4},
                                                      {"octal:0.(3)", 1, 1}}) {
    const Period period = expect_definition(name, samples(20) == 20 ? 500 : 100).value_or(Period());
    if (samples(20) < 20 && period.length == 0) continue;
    EXPECT_EQ(std::pair(period.length, period.saltus),
              std::pair(std::uint64_t(length), std::uint64_t(saltus)))
        << name;
    Sequence sequence(ruleset(name), games_.budget(), 1);
    sequence.extend_to(1'000'000);
    EXPECT_EQ(sequence.period().value().proved_at, period.proved_at);
    EXPECT_TRUE(sequence.verify(1'000'000).agrees);
  }
}

// These nimbers show an arithmetic period, which is not that of the game.
TEST_F(Codes, ProveNoSaltusForAnotherGamesNimbers) {
  const auto proves = [&](const internal::HeapCode& code, const char* name) {
    return internal::prove_saltus(internal::CodeMoves(code), defined_nimbers(ruleset(name), 150),
                                  games_.budget())
        .has_value();
  };
  EXPECT_TRUE(proves({{4, 3}, false, 1}, "laskers-nim"));
  EXPECT_FALSE(proves({{0, 3}, false, 1}, "laskers-nim"));  // Some lesser nimber has no move.
  EXPECT_FALSE(proves({{4, 3}, false, 1}, "octal:0.(3)"));  // Some move keeps the nimber.
}

TEST_F(Codes, GiveALegalMoveToEachLesserNimber) {
  for (const char* name : {"hexadecimal:0.3F", "hexadecimal:0.8", "laskers-nim", "octal:0.(7)",
                           "octal:0.(03)", "octal:0.3(1)", "hexadecimal:0.B"}) {
    const internal::HeapCode code =
        *internal::RulesetAccess::rules(ruleset(name)).heap_game()->code;
    const internal::CodeMoves moves(code);
    internal::HexadecimalSequence sequence(code, games_.budget());
    sequence.extend_to(2000);
    ASSERT_TRUE(sequence.period()) << name;
    for (const std::uint64_t base : {sequence.period()->proved_at - 3, std::uint64_t{1} << 60}) {
      for (std::uint64_t heap = base; heap < base + samples(30); ++heap) {
        const std::uint64_t own = sequence.nimber(heap);
        for (std::uint64_t nimber = 0; nimber < own;
             nimber += 1 + std::min(nimber, own - nimber) / 4 * 3) {
          const auto parts =
              internal::from_bytes<std::uint64_t>(sequence.option_with_nimber(heap, nimber));
          std::uint64_t sum = 0;
          std::uint64_t taken = heap;
          for (const std::uint64_t part : parts) {
            sum ^= sequence.nimber(part);
            taken -= part;
          }
          ASSERT_TRUE(!parts.empty() && sum == nimber && taken <= heap) << name << " " << heap;
          ASSERT_TRUE(moves.digit(taken) >> (taken == heap ? 0 : parts.size()) & 1)
              << name << " " << heap;
        }
      }
    }
  }
}

TEST_F(Codes, RefuseANimberPastTheirType) {
  Sequence lasker(ruleset("laskers-nim"), games_.budget(), 1);
  lasker.extend_to(UINT64_MAX);
  EXPECT_EQ(lasker.nimber64(UINT64_MAX - 3), UINT64_MAX - 4);
  EXPECT_EQ(lasker.max_nimber(1004), 1004);
  EXPECT_THROW(lasker.nimber64(UINT64_MAX), LimitError);
  EXPECT_THROW(lasker.nimber(std::uint64_t{1} << 33), LimitError);
}

TEST_F(Codes, ResumeFromEarlierNimbers) {
  for (const char* name : {"hexadecimal:0.28", "hexadecimal:0.1(A4)"}) {
    const std::vector<std::uint32_t> expected = defined_nimbers(ruleset(name), 70);
    Sequence sequence(ruleset(name), games_.budget(), 1);
    sequence.resume(std::span(expected).first(40));
    sequence.extend_to(70);
    for (std::uint64_t heap = 0; heap <= 70; ++heap)
      ASSERT_EQ(sequence.nimber(heap), expected[heap]);
  }
}

TEST_F(Codes, HaveOneNameHoweverTheyAreTyped) {
  for (const char* typed : {"4.(3)", "4.[3]", "4.3...", "4.333…", "4.33(33)", "4·3(3)"}) {
    EXPECT_EQ(ruleset(std::string("octal:") + typed).name(), "octal:4.(3)") << typed;
  }
  EXPECT_EQ(ruleset("octal:0.12(1212)").name(), "octal:0.(12)");
  EXPECT_EQ(ruleset("octal:0.70(00)").name(), "octal:0.7");
  EXPECT_EQ(ruleset("octal:4.(4)").name(), "octal:4.(4)");
  EXPECT_EQ(ruleset("hexadecimal:.3f0").name(), "hexadecimal:0.3F");
  for (const auto& [typed, cause] :
       std::vector<std::pair<std::string, std::string>>{{"octal:0.28", "hexadecimal:"},
                                                        {"octal:0.12...", "parentheses"},
                                                        {"octal:0.(3", "closing"},
                                                        {"octal:0.()", "digits that repeat"},
                                                        {"octal:0.(3)1", "ends with"},
                                                        {"hexadecimal:0.G", "0 to F"},
                                                        {"hexadecimal:2.1", "starts with"}}) {
    EXPECT_THAT([name = typed] { ruleset(name); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
  }
}

TEST_F(Codes, PreperiodsFollowTheirDefinition) {
  Random random(4);
  for (int i = 0; i < samples(400); ++i) {
    std::vector<int> terms(random.between(1, 24));
    for (int& term : terms) term = random.between(0, 4) / 3;
    const auto starts = internal::preperiods<int>(terms, games_.budget());
    for (std::size_t p = 1; p < terms.size(); ++p) {
      std::size_t start = terms.size() - p;
      while (start > 0 && terms[start - 1] == terms[start - 1 + p]) --start;
      ASSERT_EQ(starts[p], start);
    }
  }
}

}  // namespace
}  // namespace sente::test
