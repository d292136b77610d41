#include "sente/quotient.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cctype>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "misere/misere_engine.h"
#include "quotient/quotient_play.h"
#include "quotient/quotient_search.h"
#include "sente/error.h"
#include "solver/harness.h"
#include "support/reference.h"

namespace sente::test {
namespace {

using internal::HeapSum;

class Quotients : public testing::Test {
 protected:
  static bool is_sanitized() { return samples(20) < 20; }

  // The search that uses neither canonical forms nor quotients.
  bool loses_by_search(const Sum& sum) { return !plain_.start(sum, Player::kLeft).wins; }

  static Sum sum_of(const Ruleset& rules, const HeapSum& heaps) {
    Sum sum;
    for (const std::uint64_t heap : heaps) sum.push_back(read(rules, std::to_string(heap))[0]);
    return sum;
  }

  // Every sum of heaps up to `largest` with at most so many tokens.
  static void for_each_sum(std::uint64_t largest, std::uint64_t tokens, HeapSum sum,
                           const std::function<void(const HeapSum&)>& visit) {
    visit(sum);
    sum.emplace_back();
    for (sum.back() = 1; sum.back() <= std::min(largest, tokens); ++sum.back()) {
      for_each_sum(sum.back(), tokens - sum.back(), sum, visit);
    }
  }

  void expect_all_small_sums(const std::string& name, std::uint64_t largest, std::uint64_t tokens) {
    const Ruleset rules = ruleset(name);
    MisereQuotient quotient(rules, budget_);
    // Some of these quotients are infinite.
    const auto is_small = [&] {
      return quotient.trial().value_or(MisereQuotient::Trial()).order < 400;
    };
    while (quotient.step_towards(largest) && is_small()) {
    }
    if (!quotient.is_complete()) largest = quotient.size() - 1;
    ASSERT_GE(largest, 3) << name;
    for_each_sum(largest, tokens, {}, [&](const HeapSum& heaps) {
      MisereQuotient::Element x = 0;
      for (const std::uint64_t heap : heaps) x = quotient.product(x, quotient.element(heap));
      ASSERT_EQ(quotient.is_in_p_portion(x), loses_by_search(sum_of(rules, heaps)))
          << name << " " << testing::PrintToString(heaps);
    });
  }

  // The sum after a move that is named as in "17->3+12".
  static Sum after_move(Sum sum, const Move& move) {
    const Ruleset rules = std::get<Position>(sum[move.component]).ruleset();
    sum.erase(sum.begin() + static_cast<std::ptrdiff_t>(move.component));
    for (Summand& heap : read(rules, move.name.substr(move.name.find('>') + 1)))
      sum.push_back(heap);
    return sum;
  }

  static const Position::Option* find_move(const std::vector<Position::Option>& options,
                                           const Move& move) {
    const auto found = std::ranges::find(options, move.name, &Position::Option::move);
    return found == options.end() ? nullptr : &*found;
  }

  GameStore games_;
  Budget& budget_ = games_.budget();
  Solver solver_{games_, {.threads = 1}};
  internal::MisereEngine plain_{budget_, internal::MisereEngine::Reduction::kNone};
};

TEST_F(Quotients, MatchEveryReferenceRow) {
  for (const Row& row : data_rows("reference/quotients.tsv")) {
    if (is_sanitized() && std::stoi(row.at("order")) > 100) continue;
    SCOPED_TRACE(row.at("code") + " to " + row.at("heaps"));
    const bool is_whole = row.at("heaps") == "all";
    MisereQuotient quotient(ruleset("octal:" + row.at("code")), budget_);
    quotient.extend_to(is_whole ? UINT64_MAX : std::stoi(row.at("heaps")));
    EXPECT_EQ(std::to_string(quotient.order()), row.at("order"));
    EXPECT_EQ(std::to_string(quotient.p_portion().size()), row.at("p_portion"));
    ASSERT_EQ(quotient.is_complete(), is_whole);
    if (!is_whole) continue;
    EXPECT_EQ(std::to_string(quotient.period()->length), row.at("period"));
    EXPECT_EQ(std::to_string(quotient.period()->preperiod), row.at("preperiod"));
  }
}

TEST_F(Quotients, GiveEveryReferenceSumWithAWinningMove) {
  for (const Row& row : data_rows("reference/misere-sums.tsv")) {
    const bool is_hard = row.at("ruleset") == "octal:0.07" || row.at("ruleset") == "octal:0.4107";
    if (is_sanitized() && is_hard) continue;
    SCOPED_TRACE(row.at("ruleset") + " " + row.at("position"));
    const Sum sum = read(ruleset(row.at("ruleset")), row.at("position"));
    const Start start = solver_.start(sum, Player::kLeft, Convention::kMisere);
    ASSERT_EQ(start.wins ? "N" : "P", row.at("outcome"));
    if (!start.wins) continue;
    const Move& move = start.move.value();
    EXPECT_TRUE(find_move(std::get<Position>(sum[move.component]).options(Player::kLeft), move));
    EXPECT_FALSE(solver_.start(after_move(sum, move), Player::kRight, Convention::kMisere).wins);
  }
}

TEST_F(Quotients, AgreeWithTheSearchOnAllSmallSums) {
  const std::uint64_t tokens = is_sanitized() ? 10 : 20;
  for (const char* name : {"kayles", "dawsons-kayles", "octal:0.123", "octal:0.4107", "octal:0.26",
                           "octal:4.7", "octal:0.644", "subtraction:1,3,4", "octal:0.(31)"}) {
    expect_all_small_sums(name, tokens, tokens);
  }
  expect_all_small_sums("nim", 9, tokens);
  expect_all_small_sums("grundy", 12, tokens);
  expect_all_small_sums("laskers-nim", 6, tokens);
  expect_all_small_sums("hexadecimal:0.28", 9, tokens);
  expect_all_small_sums("hexadecimal:0.3F", 6, tokens);
}

TEST_F(Quotients, AgreeWithTheSearchForEveryCodeOfTwoDigits) {
  for (int code = 1; code < 128; code += 20 / samples(20)) {
    const std::string name = "octal:" + std::to_string(code / 64 * 4) + "." +
                             std::to_string(code / 8 % 8) + std::to_string(code % 8);
    expect_all_small_sums(name, 7, 12);
  }
}

// The heaps past a proof are found again here, one by one.
TEST_F(Quotients, KeepAProvedPeriod) {
  for (const char* name : {"kayles", "octal:0.123", "octal:0.15", "octal:4.74", "octal:0.3(1)",
                           "subtraction:2,5,7", "hexadecimal:0.B"}) {
    MisereQuotient quotient(ruleset(name), budget_);
    quotient.extend_to(500);
    ASSERT_TRUE(quotient.period()) << name;
    const std::uint64_t last = quotient.period()->proved_at + 40;
    MisereQuotient listed(ruleset(name).read(std::to_string(last) + "+" + std::to_string(last - 1)),
                          budget_);
    listed.extend_to(UINT64_MAX);
    const auto loses = [](const MisereQuotient& q, std::uint64_t a, std::uint64_t b) {
      return q.is_in_p_portion(q.product(q.element(a), q.element(b)));
    };
    for (std::uint64_t a = 0; a < listed.size(); ++a) {
      for (std::uint64_t b = 0; b <= a; b += 1 + b / 8) {
        ASSERT_EQ(loses(listed, a, b),
                  loses(quotient, std::stoi(listed.heap_name(a)), std::stoi(listed.heap_name(b))))
            << name;
      }
    }
  }
}

TEST_F(Quotients, ClaimAPeriodOnlyOnceItIsProved) {
  MisereQuotient kayles(ruleset("kayles"), budget_);
  kayles.extend_to(2 * (71 + 12));
  EXPECT_FALSE(kayles.period() || kayles.is_complete());
  EXPECT_THROW(kayles.element(1000), Error);
  kayles.extend_to(2 * (71 + 12) + 1);
  EXPECT_EQ(kayles.period().value().proved_at, 167);
  EXPECT_FALSE(MisereQuotient(ruleset("grundy"), budget_).can_be_completed());
}

// Each candidate's least failure is found again by trying sums in order.
TEST_F(Quotients, FindTheLeastSumThatACandidateGetsWrong) {
  int compared = 0;
  for (const auto& [code, last] :
       std::vector<std::pair<std::string, std::uint64_t>>{{"0.123", 9},
                                                          {"0.77", 11},
                                                          {"0.3122", 6},
                                                          {"0.1232", 9},
                                                          {"0.1023", 10},
                                                          {"0.1331", 9}}) {
    const std::string name = "octal:" + code;
    const Ruleset rules = ruleset(name);
    const auto heaps = internal::heaps_of_ruleset(rules, budget_);
    internal::QuotientSearch search(internal::heaps_of_ruleset(rules, budget_), budget_);
    for (search.step(); search.size() <= last; search.step()) {
      if (search.trial() == nullptr) continue;
      const internal::Candidate& candidate = search.trial()->candidate;
      std::uint64_t effort = 0;
      const auto failure = internal::FailureSearch(candidate, *heaps, effort).least_failure();
      const auto is_wrong = [&](const HeapSum& sum) {
        return (candidate.losing[candidate.monoid.of_sum(sum)] != 0) !=
               loses_by_search(sum_of(rules, sum));
      };
      if (failure) {
        ASSERT_TRUE(is_wrong(*failure)) << name;
        EXPECT_THROW(internal::QuotientCheck(claim_of(candidate), *heaps, budget_), Error);
        ++compared;
      }
      for_each_sum(search.size(), is_sanitized() ? 10 : 18, {}, [&](const HeapSum& sum) {
        ASSERT_FALSE((!failure || sum < *failure) && is_wrong(sum)) << name;
      });
    }
  }
  EXPECT_GE(compared, 10);
}

TEST_F(Quotients, TheCheckRefusesEveryAlteredClaim) {
  const auto heaps = internal::heaps_of_ruleset(ruleset("octal:0.123"), budget_);
  internal::QuotientSearch search(internal::heaps_of_ruleset(ruleset("octal:0.123"), budget_),
                                  budget_);
  while (!search.is_complete()) search.step();
  const internal::QuotientCheck::Claim right = claim_of(search.quotient());
  const std::size_t order = right.losing.size();
  const auto check = [&](const auto& claim) { internal::QuotientCheck(claim, *heaps, budget_); };
  check(right);
  for (std::uint32_t x = 0; x < order; ++x) {
    auto claim = right;
    std::vector<std::uint8_t> losing(right.losing.begin(), right.losing.end());
    losing[x] ^= 1;
    claim.losing = losing;
    EXPECT_THROW(check(claim), Error) << x;

    for (std::size_t heap = 0; heap < right.of_heaps.size(); ++heap) {
      std::vector<std::uint32_t> of_heaps(right.of_heaps.begin(), right.of_heaps.end());
      if (std::exchange(of_heaps[heap], x) == x) continue;
      claim = right;
      claim.of_heaps = of_heaps;
      EXPECT_THROW(check(claim), Error) << heap << " " << x;
    }
    for (std::size_t g = 0; g < right.actions.size(); ++g) {
      std::vector<std::uint32_t> action(right.actions[g].begin(), right.actions[g].end());
      action[x] = (action[x] + 1) % order;
      claim = right;
      claim.actions[g] = action;
      EXPECT_THROW(check(claim), Error) << g << " " << x;
    }
  }
  internal::QuotientCheck passed(right, *heaps, budget_);
  passed.check_period(*search.period());
  EXPECT_THROW(passed.check_period({5, 4}), Error);
  EXPECT_THROW(passed.check_period({5, 500}), Error);
}

// This monoid predicts every sum of heaps 0 and 1 rightly, but it is twice too large.
TEST_F(Quotients, TheCheckRefusesAMonoidThatIsNotReduced) {
  const auto heaps = internal::heaps_of_ruleset(ruleset("nim"), budget_);
  const std::vector<std::uint32_t> action{1, 2, 3, 0};
  const std::vector<std::uint8_t> losing{0, 1, 0, 1};
  const std::vector<std::uint32_t> of_heaps{0, 1};
  EXPECT_THAT(
      [&] {
        internal::QuotientCheck({{action}, losing, of_heaps}, *heaps, budget_);
      },
      testing::ThrowsMessage<Error>(testing::HasSubstr("apart")));
}

TEST_F(Quotients, OfNimAreTheTameOnes) {
  MisereQuotient nim(ruleset("nim"), budget_);
  nim.extend_to(3);
  EXPECT_EQ(nim.presentation().text, "<a,b | a^2=1, b^3=b>");
  EXPECT_EQ(nim.presentation(Notation::kLatex).text, "\\langle a,b \\mid a^2=1, b^3=b \\rangle");
  EXPECT_EQ(nim.word(nim.element(3)), "ab");
  EXPECT_THAT(nim.p_portion(), testing::ElementsAre(nim.element(1), nim.product(2, 2)));
  nim.extend_to(63);
  EXPECT_EQ(nim.order(), 64 + 2);
}

// The relations hold, and the words that none of them shortens are as many as the elements.
TEST_F(Quotients, HavePresentationsThatDefineThem) {
  using Word = std::multiset<char>;
  const auto parse = [](const std::string& text) {
    Word word;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (std::isalpha(text[i]) == 0) continue;
      for (int n = text[i + 1] == '^' ? std::atoi(&text[i + 2]) : 1; n > 0; --n)
        word.insert(text[i]);
    }
    return word;
  };
  for (const char* name : {"kayles", "octal:0.1232", "dawsons-kayles"}) {
    MisereQuotient quotient(ruleset(name), budget_);
    quotient.extend_to(name[0] == 'd' ? 25 : 200);
    std::map<Word, MisereQuotient::Element> by_word;
    for (MisereQuotient::Element x = 0; x < quotient.order(); ++x)
      by_word[parse(quotient.word(x))] = x;
    ASSERT_EQ(by_word.size(), quotient.order());
    const auto evaluate = [&](const Word& word) {
      MisereQuotient::Element x = 0;
      for (const char letter : word) x = quotient.product(x, by_word.at({letter}));
      return x;
    };
    const MisereQuotient::Presentation presentation = quotient.presentation();
    std::vector<Word> shortened;
    for (const auto& [from, to] : presentation.relations) {
      EXPECT_EQ(evaluate(parse(from)), by_word.at(parse(to))) << from;
      shortened.push_back(parse(from));
    }
    for (const auto& [word, x] : by_word) {
      ASSERT_EQ(evaluate(word), x);
      for (const std::string& generator : presentation.generators) {
        Word longer = word;
        longer.insert(generator[0]);
        const auto is_in_it = [&](const Word& part) { return std::ranges::includes(longer, part); };
        ASSERT_NE(by_word.contains(longer), std::ranges::any_of(shortened, is_in_it)) << name;
      }
    }
  }
}

TEST_F(Quotients, OfPositionsAgreeWithTheSearchAndPlayWinningMoves) {
  Random random(5);
  for (int i = 0; i < samples(150); ++i) {
    Sum sum;
    for (int count = random.between(1, 4); count > 0; --count) {
      const char* const name = std::array{"cram", "cram", "nim", "kayles"}[random.between(0, 3)];
      sum.push_back(read(ruleset(name), name[0] == 'c' ? random_board(random, 2, 8)
                                                       : std::to_string(random.between(0, 5)))[0]);
    }
    const Start start =
        internal::QuotientPlay(sum, budget_).start(sum, Player::kLeft, UINT64_MAX).value();
    ASSERT_EQ(start.wins, !loses_by_search(sum)) << i;
    if (!start.move) continue;
    const auto options = std::get<Position>(sum[start.move->component]).options(Player::kLeft);
    const Position::Option* const played = find_move(options, *start.move);
    ASSERT_TRUE(played) << start.move->name;
    sum.erase(sum.begin() + static_cast<std::ptrdiff_t>(start.move->component));
    sum.insert(sum.end(), played->leaves.begin(), played->leaves.end());
    ASSERT_TRUE(loses_by_search(sum)) << i;
  }
}

TEST_F(Quotients, PlayHugeHeapsAndLongSumsToTheEnd) {
  Random random(8);
  for (const char* name : {"kayles", "octal:0.123", "octal:0.3(1)", "hexadecimal:0.B"}) {
    for (int i = 0; i < samples(40); ++i) {
      HeapSum heaps{1'000'000'000'000'000'000U + i};
      while (heaps.size() < (i % 2 == 0 ? 2 : 300)) heaps.push_back(random.between(1, 1000));
      const Sum sum = sum_of(ruleset(name), heaps);
      const Start start = solver_.start(sum, Player::kLeft, Convention::kMisere);
      if (!start.wins) continue;
      ASSERT_FALSE(
          solver_.start(after_move(sum, start.move.value()), Player::kRight, Convention::kMisere)
              .wins);
    }
  }
  EXPECT_EQ(solver_.nodes(), 0);
}

// The quotient of 0.3122 is infinite from heap 7, so the search must get its turns.
TEST_F(Quotients, LeaveToTheSearchWhatTheyCannotReach) {
  for (const char* heaps : {"45", "20+21", "7+8+9+10+11"}) {
    const Sum sum = read(ruleset("octal:0.3122"), heaps);
    EXPECT_EQ(!solver_.start(sum, Player::kLeft, Convention::kMisere).wins, loses_by_search(sum));
  }
}

TEST_F(Quotients, GoOnAfterALimitAndFromWhatWasSaved) {
  const Ruleset rules = ruleset("dawsons-kayles");
  MisereQuotient whole(rules, budget_);
  whole.extend_to(27);

  Budget small(400 << 10);
  std::string saved;
  {
    MisereQuotient stopped(rules, small);
    EXPECT_THROW(stopped.extend_to(27), LimitError);
    EXPECT_GE(stopped.order(), 24);
    EXPECT_TRUE(stopped.trial());
    saved = stopped.save();
  }
  EXPECT_EQ(small.memory_used(), 0);
  MisereQuotient resumed(rules, budget_);
  resumed.resume(saved);
  EXPECT_GT(resumed.size(), 14);
  budget_.interrupt();
  EXPECT_THROW(resumed.extend_to(27), Interrupted);
  budget_.start();
  resumed.extend_to(27);
  EXPECT_EQ(resumed.save(), whole.save());

  MisereQuotient fewer(rules, budget_);
  fewer.resume(whole.save(), 14);
  EXPECT_EQ(std::pair(fewer.size(), fewer.order()), std::pair(15UL, 24UL));
  EXPECT_THROW(MisereQuotient(ruleset("kayles"), budget_).resume(saved), Error);
  EXPECT_THROW(MisereQuotient(rules, budget_).resume(saved.substr(0, 50)), Error);
}

TEST_F(Quotients, RefuseWhatHasNone) {
  EXPECT_THROW(MisereQuotient(ruleset("cram"), budget_), InputError);
  EXPECT_THROW(MisereQuotient(ruleset("domineering").read("2x2"), budget_), InputError);
}

}  // namespace
}  // namespace sente::test
