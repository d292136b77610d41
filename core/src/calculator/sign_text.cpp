#include "calculator/sign_text.h"

#include <optional>

#include "calculator/cursor.h"
#include "calculator/operand.h"
#include "sente/calculator.h"

namespace sente::internal {
namespace {

constexpr std::int64_t kMaxRepeatedRuns = 100'000;

// The "^3", "^ω" or "^(ω+1)" after a sign or a group; 1 if there is none.
Surreal read_length(Cursor& in, GameStore& store) {
  if (!in.take("^")) return 1;
  const std::size_t start = in.offset();
  if (!in.take("omega") && in.take_digits().empty() && in.take("(")) {
    for (int open = 1; open > 0 && !in.at_end(); in.move_to(in.offset() + 1)) {
      if (in.peek() == '(') ++open;
      if (in.peek() == ')') --open;
    }
  }
  const std::string_view text = in.text().substr(start, in.offset() - start);
  // With no text inside it, a length cannot call from_signs again.
  const bool plain = text.find_first_of("\"'") == std::string_view::npos;
  const std::optional<Answer> answer = plain ? Calculator(store).evaluate(text) : std::nullopt;
  const std::optional<Surreal> length = answer ? number_in(*answer) : std::nullopt;
  if (!length) in.fail("expected a length, such as 3, ω or (ω+1)", start);
  return *length;
}

std::vector<SignRun> read_runs(Cursor& in, GameStore& store) {
  std::vector<SignRun> runs;
  for (in.skip_spaces(true); in.peek() == '+' || in.peek() == '-'; in.skip_spaces(true)) {
    store.budget().check();
    const bool plus = in.peek() == '+';
    in.move_to(in.offset() + 1);
    runs.push_back({plus, read_length(in, store)});
  }
  return runs;
}

}  // namespace

SignExpansion parse_signs(GameStore& store, std::string_view text) {
  Cursor in(text);
  SignExpansion signs{{read_runs(in, store)}};
  Dyadic repeated_runs;
  while (in.take("(")) {
    const std::vector<SignRun> group = read_runs(in, store);
    if (group.empty() || !in.take(")")) in.fail("expected signs and then ')'");
    const std::size_t start = in.offset();
    const Surreal rounds = read_length(in, store);
    const Dyadic count = rounds.as_dyadic().value_or(-1);
    repeated_runs = repeated_runs + count * static_cast<std::int64_t>(group.size());
    if (rounds == Surreal::omega()) {
      signs.push_back({group, true});
    } else if (count >= 0 && count.is_integer() && repeated_runs <= kMaxRepeatedRuns) {
      signs.insert(signs.end(), count.to_int64().value_or(0), {group});
    } else {
      in.fail("a group repeats ω times, or a whole number of times that makes at most " +
                  std::to_string(kMaxRepeatedRuns) + " runs",
              start);
    }
    signs.push_back({read_runs(in, store)});
  }
  if (!in.at_end()) in.fail("expected '+', '-' or a group such as (+-)^ω");
  return signs;
}

}  // namespace sente::internal
