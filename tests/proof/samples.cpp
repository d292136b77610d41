#include "proof/samples.h"

#include <absl/strings/str_split.h>

#include "sente/notation.h"

namespace sente::test {

const Catalogue& games() {
  static const Catalogue catalogue = Catalogue::built_in();
  return catalogue;
}

Sum read(const std::string& ruleset, const std::string& position) {
  const std::vector<Position> positions = games().find(ruleset).read(position);
  return {positions.begin(), positions.end()};
}

Sum random_sum(const std::string& ruleset, Random& random, int size) {
  using internal::RulesetAccess;
  const Ruleset found = games().find(ruleset);
  return {
      RulesetAccess::position(found, RulesetAccess::rules(found).generate(random, size).value())};
}

std::string describe(const Sum& sum) {
  std::string text;
  for (const Summand& summand : sum) {
    const auto* position = std::get_if<Position>(&summand);
    text += text.empty() ? "" : " + ";
    text += position != nullptr ? position->ruleset().name() + " " + position->to_string()
                                : "value " + to_string(std::get<Game>(summand));
  }
  return text;
}

app::ProofTask task_for(Solver& solver, const Sum& sum, Asked asked) {
  if (asked == Asked::kValue) return {sum, solver.value(sum)};
  const Convention convention = asked == Asked::kMisere ? Convention::kMisere : Convention::kNormal;
  const bool right_wins = solver.start(sum, Player::kRight, convention).wins;
  if (asked == Asked::kWinner) {
    return {sum,
            internal::WinnerClaim{Player::kRight, right_wins ? Player::kRight : Player::kLeft}};
  }
  return {sum, outcome_of(solver.start(sum, Player::kLeft, convention).wins, right_wins),
          convention};
}

Lines certificate(Solver& solver, const app::ProofTask& task) {
  Lines lines;
  app::certify(solver, task, [&](std::string_view line) { lines.emplace_back(line); });
  return lines;
}

std::optional<referee::Claim> verdict(const Lines& lines, std::string* cause) {
  try {
    referee::Referee judge;
    for (const std::string& line : lines) judge.read(line);
    return judge.claim();
  } catch (const referee::Refusal& refusal) {
    if (cause != nullptr) *cause = refusal.what();
    return std::nullopt;
  }
}

std::string fact(const referee::Claim& claim, const std::string& name) {
  const auto found = std::ranges::find(claim, name, &referee::Claim::value_type::first);
  return found == claim.end() ? "" : found->second;
}

bool is_true(const referee::Claim& claim, GameStore& store, Solver& solver) {
  const std::string ruleset = fact(claim, "ruleset");
  if (!fact(claim, "period").empty()) {
    Sequence sequence(games().find(ruleset), store.budget(), 1);
    const std::uint64_t period = std::stoul(fact(claim, "period"));
    const std::uint64_t from = std::stoul(fact(claim, "preperiod"));
    const std::uint64_t last = 10 * (from + period) + 1000;
    sequence.extend_to(last + period);
    for (std::uint64_t n = from; n <= last; ++n) {
      if (sequence.nimber(n) != sequence.nimber(n + period)) return false;
    }
    return true;
  }
  Sum sum;
  const std::string whole = (ruleset == "sum" ? "" : ruleset + " ") + fact(claim, "position");
  for (const std::string& term : std::vector<std::string>(absl::StrSplit(whole, " + "))) {
    const std::string name = term.substr(0, term.find(' '));
    const std::string text = term.substr(name.size() + 1);
    const Sum more = name == "value" ? Sum{parse_game(store, text)} : read(name, text);
    sum.insert(sum.end(), more.begin(), more.end());
  }
  const Convention play = fact(claim, "play").empty() ? Convention::kNormal : Convention::kMisere;
  const auto wins = [&](Player first) { return solver.start(sum, first, play).wins; };
  if (const std::string first = fact(claim, "first"); !first.empty()) {
    return wins(first == "left" ? Player::kLeft : Player::kRight) ==
           (fact(claim, "winner") == first);
  }
  const std::string value = fact(claim, "value");
  return (value.empty() || parse_game(store, value) == solver.value(sum)) &&
         fact(claim, "outcome") ==
             std::string{static_cast<char>(outcome_of(wins(Player::kLeft), wins(Player::kRight)))};
}

}  // namespace sente::test
