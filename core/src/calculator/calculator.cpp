#include "sente/calculator.h"

#include <algorithm>
#include <utility>

#include "calculator/evaluator.h"
#include "sente/error.h"
#include "sente/internal/graph_values.h"
#include "sente/internal/text.h"
#include "sente/warning.h"

namespace sente {
namespace {

// Earlier statements may name parts of the value. Any other may have been meant as a term of a sum.
Answer only_value(GameStore& store, std::string_view text) {
  const std::optional<Answer> answer = Calculator(store).evaluate(text);
  if (!answer) throw InputError("expected a value, and there is none");
  if (text.find_first_of(";\n") == std::string_view::npos) return *answer;
  const bool drops_one = [&] {
    const WarningScope heard_already(nullptr);
    const internal::Syntax syntax(store, text, {});
    const auto& statements = syntax.root().parts;
    return std::any_of(statements.begin(), statements.end() - 1, [](const auto* statement) {
      return statement->kind != internal::Expression::Kind::kAssignment;
    });
  }();
  if (drops_one)
    warn("only the last of several values counts; to add them, join them by '+' on one line");
  return *answer;
}

}  // namespace

struct Calculator::State {
  internal::Workspace workspace;
  internal::Variables variables;
};

Calculator::Calculator(GameStore& store, PositionValues positions)
    : state_(new State{{store, FormStore(store), std::move(positions)}, {}}) {}

Calculator::~Calculator() = default;

std::optional<Answer> Calculator::evaluate(std::string_view line) {
  const internal::Syntax syntax(state_->workspace.store, line, state_->variables);
  const std::vector<const internal::Expression*>& statements = syntax.root().parts;
  if (statements.empty()) return std::nullopt;
  const internal::Operand result =
      internal::Evaluator(state_->workspace, state_->variables, syntax.source())
          .evaluate(syntax.root(), false);
  if (statements.back()->kind != internal::Expression::Kind::kHelp) {
    state_->variables.insert_or_assign(
        "_", internal::Operand(result.answer(), {std::nullopt, result.origin.unknown}));
  }
  if (result.loopy() != nullptr && !result.loopy()->has_stopper_sides()) {
    warn(internal::kNoStopperFound);
  }
  return result.answer();
}

void Calculator::assign(const std::string& name, Game value) { assign(name, Answer(value)); }

void Calculator::assign(const std::string& name, const Answer& value) {
  const std::string line = name + " = 0";
  const internal::Syntax syntax(state_->workspace.store, line, state_->variables);
  if (syntax.root().parts.size() != 1 || syntax.root().parts[0]->name != name) {
    throw InputError(internal::quoted(name) + " cannot name a variable");
  }
  state_->variables.insert_or_assign(name, internal::Operand(value, {}));
}

std::vector<std::string> Calculator::names() const {
  std::vector<std::string> names = callable_names(state_->workspace);
  for (std::string& name : names) name += '(';
  names.insert(names.end(), {"omega", "help", "on", "off", "over", "under", "dud", "pass"});
  for (const auto& variable : state_->variables) names.push_back(variable.first);
  std::ranges::sort(names);
  return names;
}

Game parse_game(GameStore& store, std::string_view text) {
  return internal::game_in(only_value(store, text), "the value");
}

LoopyGame parse_loopy_game(GameStore& store, std::string_view text) {
  return internal::loopy_in(only_value(store, text), "the value");
}

}  // namespace sente
