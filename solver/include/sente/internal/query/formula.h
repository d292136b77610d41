// Calculator expressions about a solved position: computed columns, and the tests of a census.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sente/answer.h"
#include "sente/query.h"

namespace sente::internal {

// Where game("RULESET","POSITION") finds its ruleset. It is called on many threads, and throws
// InputError. If it is empty, no ruleset can be named.
using RulesetFinder = std::function<Ruleset(std::string_view name)>;

// What an expression may ask about.
struct Subject {
  std::span<const Summand> sum;
  const query::Answer& answer;
};

// An expression in `value`, `outcome`, `temperature` and the other names of docs/tables.md. Tests
// in it may be joined by `and` and `or`. It holds no Game, and is safe on many threads at once.
class Formula {
 public:
  // Gives the meaning of one of the caller's own names, or nothing if it has none here.
  using Lookup = std::function<std::optional<Answer>(const std::string& name)>;

  // Throws InputError for every fault that shows without evaluating it.
  Formula(GameStore& games, std::string_view text, RulesetFinder find_ruleset,
          std::span<const std::string> own_names = {});

  // The cheapest that gives all that it mentions.
  query::Goal goal() const;
  // Whether it mentions the position or its size, and not only the value.
  bool needs_position() const;

  // Nothing if the position lacks something that it needs, as ↑ lacks a nimber. Throws InputError
  // if the calculator refuses it, and LimitError.
  std::optional<Answer> evaluate(GameStore& games, const Subject& subject,
                                 const Lookup& lookup = nullptr) const;
  // The same for a test, which is false if there is nothing. Throws InputError if it is no test.
  bool holds(GameStore& games, const Subject& subject) const;

 private:
  class Impl;
  std::shared_ptr<const Impl> impl_;
};

// Columns that are defined as NAME=EXPR. Each may use those before it.
class ComputedColumns {
 public:
  struct Result {
    std::optional<Answer> answer;  // Nothing if there is an error, or as in Formula::evaluate.
    std::string error{};           // Why the calculator refused it.
  };

  ComputedColumns() = default;
  // Throws InputError for a bad expression, and for a name that is not a plain identifier, or that
  // in any case of its letters is in use or among `taken`.
  ComputedColumns(GameStore& games, std::span<const std::string> definitions,
                  const RulesetFinder& find_ruleset, std::span<const std::string> taken = {});

  const std::vector<std::string>& names() const { return names_; }
  query::Goal goal() const;
  // One for each name. Safe on many threads at once. Throws LimitError.
  std::vector<Result> evaluate(GameStore& games, const Subject& subject) const;

 private:
  std::vector<std::string> names_;
  std::vector<Formula> formulas_;
};

}  // namespace sente::internal
