#include "sente/internal/line_check.h"

#include <algorithm>
#include <set>

#include "calculator/evaluator.h"
#include "calculator/loops.h"
#include "sente/error.h"
#include "sente/internal/text.h"

namespace sente::internal {
namespace {

std::vector<const Expression*> all_nodes(const Expression& root) {
  std::vector<const Expression*> nodes{&root};
  for (std::size_t next = 0; next < nodes.size(); ++next) {
    const std::vector<const Expression*>& parts = nodes[next]->parts;
    nodes.insert(nodes.end(), parts.begin(), parts.end());
  }
  return nodes;
}

void check_call(const Expression& call, const Workspace& workspace, const Cursor& source) {
  const Function* function = find_function(call.name).first;
  try {
    if (function != nullptr) return check_arguments(*function, call.parts.size());
    check_ruleset_call(call, workspace);
  } catch (const InputError& error) {
    source.fail(error.what(), call.offset);
  }
}

}  // namespace

std::vector<std::string> check_line(GameStore& store, std::string_view line,
                                    std::span<const std::string> variables,
                                    const PositionValues& positions) {
  using enum Expression::Kind;
  Variables given;
  for (const std::string& name : variables) given.emplace(name, Operand(store.zero()));
  const Syntax syntax(store, line, given);
  if (syntax.root().parts.empty()) throw InputError("expected an expression, and there is none");
  const std::vector<const Expression*> nodes = all_nodes(syntax.root());
  // A name that the line gives a meaning anywhere is allowed everywhere in it.
  std::set<std::string_view> own{"pass"};
  for (const Expression* node : nodes) {
    if (node->kind == kAssignment || node->kind == kFor || node->kind == kBraces) {
      own.insert(node->name);
    }
  }
  const Workspace workspace{store, FormStore(store), positions};
  std::set<std::string> used;
  for (const Expression* node : nodes) {
    if (node->kind == kCall) check_call(*node, workspace, syntax.source());
    if (node->kind != kVariable) continue;
    if (given.contains(node->name)) {
      used.emplace(node->name);
    } else if (!own.contains(node->name) && !loopy_constant(store, node->name)) {
      const Function* function = find_function(node->name).first;
      syntax.source().fail(function != nullptr
                               ? internal::quoted(node->name) + " is a function, as in " +
                                     std::string(function->example)
                               : "unknown name " + internal::quoted(node->name) +
                                     did_you_mean(node->name, variables),
                           node->offset);
    }
  }
  return {used.begin(), used.end()};
}

}  // namespace sente::internal
