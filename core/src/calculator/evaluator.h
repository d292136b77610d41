#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "calculator/call.h"
#include "calculator/functions.h"
#include "calculator/operators.h"
#include "calculator/syntax.h"

namespace sente::internal {

// A function by its name in any case, with its topic; or nulls.
std::pair<const Function*, const Topic*> find_function(std::string_view name);
// These two throw InputError for a call that cannot be made.
void check_arguments(const Function& function, std::size_t given);
void check_ruleset_call(const Expression& call, const Workspace& workspace);
// The functions and the rulesets.
std::vector<std::string> callable_names(const Workspace& workspace);

// Evaluates the tree of one line.
class Evaluator {
 public:
  Evaluator(Workspace& workspace, Variables& variables, const Cursor& source)
      : workspace_(workspace), variables_(variables), source_(source) {}

  // Forms cost memory for good, so they are kept only in variables and for functions that read
  // them.
  Operand evaluate(const Expression& node, bool keeps_forms);

 private:
  class Loops;

  const Operand* find_variable(std::string_view name) const;
  // Whether braces have a label or a pass; and if so, their value.
  bool has_loops(const Expression& node) const;
  Operand loops(const Expression& node);

  Operand dispatch(const Expression& node, bool keeps_forms);
  Operand variable(const Expression& node) const;
  Operand assign(const Expression& node);
  Operand call(const Expression& node, bool keeps_forms);
  Operand call_ruleset(const Expression& node);
  Operand chain(const Expression& node, bool keeps_forms);
  Operand comparison(const Expression& node);
  Operand braces(const Expression& node, bool keeps_forms);
  Operand range(const Expression& node);
  Operand list(const Expression& node, bool keeps_forms);
  Operand item(const Expression& node, bool keeps_forms);

  std::vector<Operand> evaluate_parts(const Expression& node, bool keeps_forms);
  std::vector<Operand> options(const Expression& side, Player player, bool keeps_forms,
                               Charge& charge);
  void check_run(const Expression& run, Player player);
  void collect(const Expression& node, std::size_t clause, bool keeps_forms, AnswerList& items);
  Operators operators(bool keeps_forms) const;

  Workspace& workspace_;
  Variables& variables_;
  const Cursor& source_;
  std::vector<std::pair<std::string_view, Operand>> bound_;  // By `for`, innermost last.
  std::vector<std::string_view> labels_in_force_;
};

}  // namespace sente::internal
