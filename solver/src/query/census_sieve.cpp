#include "query/census_sieve.h"

#include <algorithm>

#include "sente/error.h"
#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

query::Answer answer_with(Game value) {
  query::Answer answer;
  answer.value = value;
  answer.outcome = static_cast<char>(value.outcome());
  return answer;
}

// Trying it on 0 shows an expression that is no test before hours are spent on the census.
void refuse_unless_test(GameStore& games, const Formula& formula) {
  const query::Answer zero = answer_with(games.zero());
  try {
    formula.evaluate(games, {{}, zero});
  } catch (const InputError&) {
    return;  // It may suit other values.
  }
  formula.holds(games, {{}, zero});
}

}  // namespace

CensusSieve::CensusSieve(Context& context, std::span<const std::string> tests) {
  for (const std::string& text : tests) {
    try {
      refuse_unless_test(context.games(), tests_.emplace_back(context.games(), text,
                                                              context.settings().rulesets.find));
    } catch (const InputError& error) {
      throw InputError("in the test " + internal::quoted(text) + ": " + error.what());
    }
  }
}

bool CensusSieve::needs_position() const {
  return std::ranges::any_of(tests_, &Formula::needs_position);
}

CensusSieve::Verdict CensusSieve::judge(GameStore& games, std::span<const Summand> sum,
                                        Game value) const {
  const query::Answer answer = answer_with(value);
  try {
    return {std::ranges::all_of(tests_, [&](const Formula& test) {
      return test.holds(games, {sum, answer});
    })};
  } catch (const InputError& error) {
    const std::string message = error.what();
    return {false, message.substr(0, message.find('\n'))};
  }
}

void CensusSieve::note_refusal(const std::string& position, const std::string& refusal,
                               std::uint64_t count) {
  if (refused_ == 0) first_refusal_ = "at " + internal::quoted(position) + ": " + refusal;
  refused_ += count;
}

void CensusSieve::report_refusals(std::uint64_t positions) const {
  if (refused_ == 0) return;
  if (refused_ == positions) {
    throw InputError("the test cannot be applied to any position; " + first_refusal_);
  }
  warn("the test cannot be applied to " + std::to_string(refused_) +
       " of the positions, which count as not matching; " + first_refusal_);
}

}  // namespace sente::internal
