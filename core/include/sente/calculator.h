// The language of `sente eval`, which docs/calculator.md describes.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sente/answer.h"
#include "sente/game.h"

namespace sente {

// What game("RULESET","POSITION") and its short form RULESET("POSITION") need. Core knows no
// boards.
struct PositionValues {
  std::vector<std::string> ruleset_names;  // For completion and for messages.
  std::function<bool(std::string_view name)> is_ruleset;
  std::function<Game(std::string_view ruleset, std::string_view position)> value;
  // If it is set, it is asked instead. It may give a loopy value.
  std::function<Answer(std::string_view ruleset, std::string_view position)> any_value{};
};

// Keeps variables from one line to the next. For one thread at a time.
class Calculator {
 public:
  explicit Calculator(GameStore& store, PositionValues positions = {});
  Calculator(const Calculator&) = delete;
  Calculator& operator=(const Calculator&) = delete;
  ~Calculator();

  // The result of the last statement, or nothing if there are only spaces and comments. It spends
  // the store's Budget, and throws InputError, LimitError or Interrupted; the calculator stays
  // usable.
  std::optional<Answer> evaluate(std::string_view line);

  // Throws InputError if a variable cannot have that name.
  void assign(const std::string& name, Game value);
  void assign(const std::string& name, const Answer& value);

  // Every variable, function and ruleset, sorted. Those that take arguments end in '('.
  std::vector<std::string> names() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sente
