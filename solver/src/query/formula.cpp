#include "sente/internal/query/formula.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "query/clauses.h"
#include "query/facts.h"
#include "sente/calculator.h"
#include "sente/error.h"
#include "sente/internal/line_check.h"
#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente::internal {
namespace {

// Each stands for itself as a text, so that "outcome == N" needs no quotation marks.
constexpr std::array kOutcomeLetters{"L", "R", "N", "P", "D"};

bool is_outcome_letter(const std::string& name) {
  return std::ranges::count(kOutcomeLetters, name) > 0;
}

bool is_true(const std::optional<Answer>& answer) {
  if (!answer) return false;
  if (answer->truth() != nullptr) return *answer->truth();
  throw InputError("a test must give true or false, as 'temperature >= 2' does, and not " +
                   internal::quoted(to_short_string(*answer, 40).text));
}

void check_column_name(GameStore& games, const std::string& name,
                       std::span<const std::string> taken) {
  constexpr std::size_t kLongest = 63;  // What databases allow.
  const auto is_plain = [](char letter) { return absl::ascii_isalnum(letter) || letter == '_'; };
  if (name.empty() || name.size() > kLongest || !absl::ascii_isalpha(name[0]) ||
      !std::ranges::all_of(name, is_plain)) {
    throw InputError(internal::quoted(name) +
                     " cannot name a column: use up to 63 letters, digits and '_', a letter first");
  }
  const std::string lower = absl::AsciiStrToLower(name);
  const auto is_same = [&](const std::string& other) {
    return absl::AsciiStrToLower(other) == lower;
  };
  if (find_fact(lower) != nullptr || is_outcome_letter(name) || name == "and" || name == "or" ||
      name == "not" || std::ranges::any_of(taken, is_same)) {
    throw InputError("the name " + internal::quoted(name) + " is taken");
  }
  Calculator(games).assign(name, games.zero());
}

}  // namespace

class Formula::Impl {
 public:
  Impl(GameStore& games, std::string_view text, RulesetFinder find_ruleset,
       std::span<const std::string> own_names)
      : find_ruleset_(std::move(find_ruleset)), root_(read_clause(text)) {
    std::vector<std::string> variables(own_names.begin(), own_names.end());
    for (const Fact& fact : all_facts()) variables.emplace_back(fact.name);
    variables.insert(variables.end(), kOutcomeLetters.begin(), kOutcomeLetters.end());
    check(games, root_, variables);
  }

  std::optional<Answer> evaluate(GameStore& games, const Subject& subject,
                                 const Lookup& lookup) const {
    return evaluate(root_, games, [&](const std::string& name) {
      if (is_outcome_letter(name)) return std::optional(Answer(name));
      const Fact* fact = find_fact(name);
      return fact != nullptr ? fact->of(games, subject) : lookup(name);
    });
  }

  query::Goal goal = query::Goal::kNothing;
  bool needs_position = false;

 private:
  void check(GameStore& games, Clause& clause, std::span<const std::string> variables) {
    for (Clause& part : clause.parts) check(games, part, variables);
    if (clause.kind != Clause::Kind::kLine) return;
    clause.names = check_line(games, clause.line, variables, positions(games));
    for (const std::string& name : clause.names) {
      const Fact* fact = find_fact(name);
      if (fact == nullptr) continue;
      goal = std::max(goal, fact->goal);
      needs_position = needs_position || fact->goal == query::Goal::kNothing;
    }
  }

  // `and` and `or` stop at the first part that decides, so that one test can guard the next.
  std::optional<Answer> evaluate(const Clause& clause, GameStore& games,
                                 const Lookup& meaning) const {
    const auto passes = [&](const Clause& part) { return is_true(evaluate(part, games, meaning)); };
    switch (clause.kind) {
      case Clause::Kind::kAnd:
        return Answer(std::ranges::all_of(clause.parts, passes));
      case Clause::Kind::kOr:
        return Answer(std::ranges::any_of(clause.parts, passes));
      case Clause::Kind::kNot:
        return Answer(!passes(clause.parts[0]));
      case Clause::Kind::kLine:
        break;
    }
    // Any doubt about the spelling was voiced when the line was checked.
    const WarningScope heard_already(nullptr);
    Calculator calculator(games, positions(games));
    for (const std::string& name : clause.names) {
      const std::optional<Answer> answer = meaning(name);
      if (!answer) return std::nullopt;
      calculator.assign(name, *answer);
    }
    return calculator.evaluate(clause.line);
  }

  PositionValues positions(GameStore& games) const {
    PositionValues values;
    if (!find_ruleset_) return values;
    values.is_ruleset = [this](std::string_view name) {
      try {
        find_ruleset_(name);
        return true;
      } catch (const InputError&) {
        return false;
      }
    };
    values.any_value = [this, &games](std::string_view ruleset, std::string_view position) {
      return position_value(games, {std::string(ruleset), std::string(position)});
    };
    return values;
  }

  // A position that is the same in every row is solved once. Its value is kept as text, since a
  // batch may free all games between two rows.
  Answer position_value(GameStore& games, const std::pair<std::string, std::string>& key) const {
    constexpr std::size_t kMostKept = 256;
    std::unique_lock lock(mutex_);
    const auto kept = solved_.find(key);
    const std::string text = kept != solved_.end() ? kept->second : "";
    lock.unlock();
    if (!text.empty()) return Answer(parse_loopy_game(games, text));
    const std::vector<Position> parts = find_ruleset_(key.first).read(key.second);
    const std::vector<Summand> sum(parts.begin(), parts.end());
    Solver solver(games, {.threads = 1});
    const LoopyGame value = is_loopy(sum) ? loopy_value(solver, sum) : LoopyGame(solver.value(sum));
    lock.lock();
    if (solved_.size() < kMostKept) solved_.emplace(key, to_string(value, Notation::kShared));
    return Answer(value);
  }

  RulesetFinder find_ruleset_;
  Clause root_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<std::string, std::string>, std::string> solved_;
};

Formula::Formula(GameStore& games, std::string_view text, RulesetFinder find_ruleset,
                 std::span<const std::string> own_names)
    : impl_(std::make_shared<const Impl>(games, text, std::move(find_ruleset), own_names)) {}

query::Goal Formula::goal() const { return impl_->goal; }

bool Formula::needs_position() const { return impl_->needs_position; }

std::optional<Answer> Formula::evaluate(GameStore& games, const Subject& subject,
                                        const Lookup& lookup) const {
  return impl_->evaluate(games, subject, lookup);
}

bool Formula::holds(GameStore& games, const Subject& subject) const {
  return is_true(evaluate(games, subject));
}

ComputedColumns::ComputedColumns(GameStore& games, std::span<const std::string> definitions,
                                 const RulesetFinder& find_ruleset,
                                 std::span<const std::string> taken) {
  std::vector<std::string> in_use(taken.begin(), taken.end());
  for (const std::string& definition : definitions) {
    const std::size_t sign = definition.find('=');
    if (sign == std::string::npos || definition[sign + 1] == '=') {
      throw InputError("expected NAME=EXPR, as in 'weight=atomic_weight(value)', not " +
                       internal::quoted(definition));
    }
    std::string name = definition.substr(0, sign);
    absl::StripAsciiWhitespace(&name);
    check_column_name(games, name, in_use);
    try {
      formulas_.emplace_back(games, definition.substr(sign + 1), find_ruleset, names_);
    } catch (const InputError& error) {
      throw InputError("in " + name + ": " + error.what());
    }
    names_.push_back(name);
    in_use.push_back(name);
  }
}

query::Goal ComputedColumns::goal() const {
  query::Goal goal = query::Goal::kNothing;
  for (const Formula& formula : formulas_) goal = std::max(goal, formula.goal());
  return goal;
}

std::vector<ComputedColumns::Result> ComputedColumns::evaluate(GameStore& games,
                                                               const Subject& subject) const {
  std::vector<Result> results;
  // An error spreads, or "not(weight > 0)" would be true where there is no weight.
  std::string inherited;
  const auto earlier = [&](const std::string& name) {
    const Result& result = results[std::ranges::find(names_, name) - names_.begin()];
    if (inherited.empty()) inherited = result.error;
    return result.answer;
  };
  for (const Formula& formula : formulas_) {
    Result result;
    inherited.clear();
    try {
      result.answer = formula.evaluate(games, subject, earlier);
    } catch (const InputError& error) {
      result.error = "in " + names_[results.size()] + ": " + error.what();
    }
    results.push_back(inherited.empty() ? std::move(result) : Result{std::nullopt, inherited});
  }
  return results;
}

}  // namespace sente::internal
