#include "calculator/evaluator.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <memory>

#include "calculator/help.h"
#include "calculator/loops.h"
#include "sente/error.h"
#include "sente/internal/recursion.h"
#include "sente/internal/text.h"

namespace sente::internal {
namespace {

using Kind = Expression::Kind;

using Alias = std::pair<std::string_view, std::string_view>;
constexpr auto kCgsuiteNames = std::to_array<Alias>({
    {"CanonicalForm", "canonical"},

    {"GameValue", "canonical"},
    {"IsAllSmall", "is_dicotic"},
    {"Length", "count"},
    {"NortonMultiply", "norton"},
    {"NortonProduct", "norton"},
    {"OutcomeClass", "outcome"},
    {"Rcf", "reduced"},
    {"ReducedCanonicalForm", "reduced"},
    {"SignExpansion", "signs"},
    {"Size", "count"},
});

// Case does not matter, and a capital may stand for an underscore and a letter, as in LeftStop.
bool spells(std::string_view typed, std::string_view name) {
  std::size_t at = 0;
  for (const char letter : typed) {
    if (at < name.size() && name[at] == '_' && absl::ascii_isupper(letter)) ++at;
    if (at == name.size() || absl::ascii_tolower(letter) != absl::ascii_tolower(name[at++]))
      return false;
  }
  return at == name.size();
}

// On the command line 3+5 is two heaps, and here it would be one.
void refuse_bare_sum(const Expression& position, const Cursor& source) {
  const auto is_numeral = [](const Expression* part) {
    return part->kind == Kind::kConstant && part->constant->game() != nullptr;
  };
  if (position.kind != Kind::kSum || !std::ranges::all_of(position.parts, is_numeral)) return;
  source.fail(
      "this is ambiguous: put a sum of heaps in quotation marks, as in nim(\"3+5\"), or write "
      "the one heap, as in nim(8)",
      position.offset);
}

}  // namespace

std::pair<const Function*, const Topic*> find_function(std::string_view name) {
  if (const auto* alias = std::ranges::find(kCgsuiteNames, name, &Alias::first);
      alias != kCgsuiteNames.end()) {
    name = alias->second;
  }
  for (const Topic& topic : topics()) {
    for (const Function& function : topic.functions) {
      if (spells(name, function.name)) return {&function, &topic};
    }
  }
  return {nullptr, nullptr};
}

void check_arguments(const Function& function, std::size_t given) {
  const auto count = [](std::string_view parameters) {
    return static_cast<std::size_t>(1 + std::ranges::count(parameters, ','));
  };
  const std::size_t most = count(function.parameters);
  const std::size_t least = count(function.parameters.substr(0, function.parameters.find('[')));
  if (given >= least && given <= most) return;
  throw InputError(std::string(function.name) + "(" + std::string(function.parameters) +
                   ") takes " + std::to_string(least) +
                   (most > least ? " or " + std::to_string(most) : "") +
                   (most == 1 ? " argument" : " arguments") + ", not " + std::to_string(given));
}

void check_ruleset_call(const Expression& call, const Workspace& workspace) {
  const PositionValues& positions = workspace.positions;
  if (!positions.is_ruleset || !positions.is_ruleset(call.name)) {
    throw InputError("unknown function " + internal::quoted(call.name) +
                     did_you_mean(call.name, callable_names(workspace)));
  }
  if (call.parts.size() != 1)
    throw InputError(std::string(call.name) + " takes one position, in quotation marks");
}

std::vector<std::string> callable_names(const Workspace& workspace) {
  std::vector<std::string> names = workspace.positions.ruleset_names;
  for (std::string& name : names) std::ranges::replace(name, '-', '_');
  for (const Topic& topic : topics()) {
    for (const Function& function : topic.functions) names.emplace_back(function.name);
  }
  return names;
}

Operand Evaluator::evaluate(const Expression& node, bool keeps_forms) {
  if (node.kind == Kind::kConstant) return *node.constant;
  try {
    Operand result =
        recurse(workspace_.store.budget(), [&] { return dispatch(node, keeps_forms); });
    // One step on surreal numbers may take as long as a great many on games.
    if (result.surreal() != nullptr) workspace_.store.budget().check();
    return result;
  } catch (const InputError& error) {
    if (error.offset()) throw;
    source_.fail(error.what(), node.offset);
  }
}

Operand Evaluator::dispatch(const Expression& node, bool keeps_forms) {
  switch (node.kind) {
    case Kind::kVariable:
      return variable(node);
    case Kind::kLoopyName:
      return from_loopy(loopy_constant(workspace_.store, node.name).value());
    case Kind::kSides: {
      const std::vector<Operand> sides = evaluate_parts(node, false);
      return from_loopy(
          LoopyGame::from_sides(loopy_in(sides[0], "an onside"), loopy_in(sides[1], "an offside")));
    }
    case Kind::kAssignment:
      return assign(node);
    case Kind::kHelp:
      return Operand(help(node.name, workspace_));
    case Kind::kCall:
      return call(node, keeps_forms);
    case Kind::kStatements:
    case Kind::kSum:
    case Kind::kProduct:
    case Kind::kPower:
      return chain(node, keeps_forms);
    case Kind::kNegative:
      return operators(keeps_forms).negative(evaluate(*node.parts[0], keeps_forms));
    case Kind::kComparison:
      return comparison(node);
    case Kind::kBraces:
    case Kind::kSwitch:
      return braces(node, keeps_forms);
    case Kind::kSet:
      throw InputError("these braces have no bar: write {1|0} for a game, and [1,0] for a list");
    case Kind::kList:
    case Kind::kComprehension:
      return list(node, keeps_forms);
    case Kind::kRange:
      return range(node);
    case Kind::kIndex:
      return item(node, keeps_forms);
    default:  // These only mark their one part for their parent.
      return evaluate(*node.parts[0], keeps_forms);
  }
}

Operators Evaluator::operators(bool keeps_forms) const {
  return {workspace_.store, keeps_forms ? &workspace_.forms : nullptr};
}

std::vector<Operand> Evaluator::evaluate_parts(const Expression& node, bool keeps_forms) {
  std::vector<Operand> values;
  values.reserve(node.parts.size());
  for (const Expression* part : node.parts) values.push_back(evaluate(*part, keeps_forms));
  return values;
}

const Operand* Evaluator::find_variable(std::string_view name) const {
  for (auto binding = bound_.rbegin(); binding != bound_.rend(); ++binding) {
    if (binding->first == name) return &binding->second;
  }
  const auto found = variables_.find(name);
  return found != variables_.end() ? &found->second : nullptr;
}

Operand Evaluator::variable(const Expression& node) const {
  if (const Operand* value = find_variable(node.name)) return *value;
  if (const auto game = loopy_constant(workspace_.store, node.name)) return from_loopy(*game);
  if (node.name == "pass" || std::ranges::count(labels_in_force_, node.name) != 0) {
    throw InputError(
        internal::quoted(node.name) +
        " is a move and no value, so it must be a whole option, as in {0|pass} and a{0|{a|1}}");
  }
  if (node.name == "_") throw InputError("there is no last result yet");
  if (const Function* function = find_function(node.name).first) {
    throw InputError(internal::quoted(node.name) + " is a function, as in " +
                     std::string(function->example));
  }
  std::vector<std::string> names{"omega", "over", "under"};
  for (const auto& binding : bound_) names.emplace_back(binding.first);
  for (const auto& known : variables_) names.push_back(known.first);
  throw InputError("unknown name " + internal::quoted(node.name) + did_you_mean(node.name, names));
}

Operand Evaluator::assign(const Expression& node) {
  return variables_.insert_or_assign(std::string(node.name), evaluate(*node.parts[0], true))
      .first->second;
}

Operand Evaluator::call(const Expression& node, bool keeps_forms) {
  const auto [function, topic] = find_function(node.name);
  if (function == nullptr) return call_ruleset(node);
  check_arguments(*function, node.parts.size());
  const Expression& first = *node.parts[0];
  if (function->name == "game") refuse_bare_sum(*node.parts[1], source_);
  if (function->name == "explain" && node.parts.size() == 1 && first.kind == Kind::kComparison) {
    if (first.parts.size() > 2) throw InputError("explain takes one comparison at a time");
    const std::vector<Operand> sides = evaluate_parts(first, true);
    return explain_relation({workspace_, "this comparison", sides}, first.parts[1]->relation);
  }
  const std::vector<Operand> arguments = evaluate_parts(node, keeps_forms || topic->reads_forms);
  return function->apply({workspace_, function->name, arguments});
}

Operand Evaluator::call_ruleset(const Expression& node) {
  check_ruleset_call(node, workspace_);
  refuse_bare_sum(*node.parts[0], source_);
  const std::array arguments{Operand(std::string(node.name)), evaluate(*node.parts[0], false)};
  return find_function("game").first->apply({workspace_, "game", arguments});
}

Operand Evaluator::chain(const Expression& node, bool keeps_forms) {
  const Operators apply = operators(keeps_forms);
  Operand result = evaluate(*node.parts[0], keeps_forms);
  for (std::size_t i = 1; i < node.parts.size(); ++i) {
    const Expression& part = *node.parts[i];
    const Operand next = evaluate(part, keeps_forms);
    if (node.kind == Kind::kStatements) {
      result = next;
    } else if (node.kind == Kind::kSum) {
      result = apply.sum(result, next);
    } else if (node.kind == Kind::kPower) {
      result = apply.power(result, next);
    } else {
      result =
          part.kind == Kind::kDivisor ? apply.quotient(result, next) : apply.product(result, next);
    }
    if (i > 1) workspace_.store.budget().check();
  }
  return result;
}

Operand Evaluator::comparison(const Expression& node) {
  Operand left = evaluate(*node.parts[0], false);
  bool all_hold = true;
  for (std::size_t i = 1; i < node.parts.size(); ++i) {
    Operand right = evaluate(*node.parts[i]->parts[0], false);
    all_hold &= holds(left, node.parts[i]->relation, right);
    left = std::move(right);
  }
  return Operand(all_hold);
}

// The items of a list are options each.
std::vector<Operand> Evaluator::options(const Expression& side, Player player, bool keeps_forms,
                                        Charge& charge) {
  std::vector<Operand> all;
  const auto add = [&](const Expression& option) {
    if (option.kind == Kind::kRun) return check_run(option, player);
    Operand value = evaluate(option, keeps_forms);
    const AnswerList* items = AnswerList::of(value);
    if (items == nullptr) return all.push_back(std::move(value));
    AnswerList::check_size(Dyadic::from_unsigned(all.size() + items->size()));
    // The options are copied as operands, as games or numbers, and as forms.
    charge.add(items->size() * 2 * (sizeof(Operand) + sizeof(Game) + sizeof(Form)));
    for (std::size_t i = 0; i < items->size(); ++i) all.push_back(items->at(i));
  };
  if (side.kind != Kind::kSet) {
    add(side);
  } else {
    for (const Expression* option : side.parts) add(*option);
  }
  return all;
}

// Terms that a later option dominates add nothing to a cut. Otherwise the dots may have been meant
// to stop at that option, and the two readings differ.
void Evaluator::check_run(const Expression& run, Player player) {
  Charge charge(workspace_.store.budget());
  PerPlayer<std::vector<Operand>> sides;
  PerPlayer<bool> continues{false, false};
  sides[player] = options(*run.parts[0], player, false, charge);
  continues[player] = true;
  operators(false).braces(sides, continues);
  sides[opponent(player)] = options(*run.parts[1], player, false, charge);
  try {
    operators(false).braces(sides, continues);
  } catch (const InputError&) {
    source_.fail(
        "dots go on for ever, so what follows must be beyond all their terms, as in "
        "{0,1,2,...,ω|}; write 1..10 for a finite run",
        run.offset);
  }
}

Operand Evaluator::braces(const Expression& node, bool keeps_forms) {
  if (node.kind == Kind::kBraces && has_loops(node)) return loops(node);
  const Operators apply = operators(keeps_forms);
  Charge charge(workspace_.store.budget());
  PerPlayer<std::vector<Operand>> sides{options(*node.parts[0], Player::kLeft, keeps_forms, charge),
                                        {}};
  if (node.kind == Kind::kBraces) {
    sides.right = options(*node.parts[1], Player::kRight, keeps_forms, charge);
  } else {
    charge.add(sides.left.size() * 2 * (sizeof(Operand) + sizeof(Game) + sizeof(Form)));
    for (const Operand& option : sides.left) sides.right.push_back(apply.negative(option));
  }
  return apply.braces(sides, {node.parts.front()->continues, node.parts.back()->continues});
}

Operand Evaluator::range(const Expression& node) {
  const std::vector<Operand> ends = evaluate_parts(node, false);
  const Call bounds(workspace_, "a range", ends);
  const Dyadic last = bounds.integer(1);
  AnswerList::check_size(last - bounds.integer(0) + 1);
  auto items = std::make_shared<AnswerList>(workspace_.store.budget());
  items->reserve(std::max<Dyadic>(last - bounds.integer(0) + 1, 0).to_int64().value_or(0));
  for (Dyadic n = bounds.integer(0); n <= last; n = n + 1) items->add(bounds.result(n));
  return Operand(std::move(items));
}

Operand Evaluator::list(const Expression& node, bool keeps_forms) {
  // [1..3] is the range itself.
  if (node.parts.size() == 1 && node.parts[0]->kind == Kind::kRange)
    return evaluate(*node.parts[0], false);
  auto items = std::make_shared<AnswerList>(workspace_.store.budget());
  if (node.kind == Kind::kComprehension) {
    collect(node, 1, keeps_forms, *items);
  } else {
    for (const Expression* part : node.parts) items->add(evaluate(*part, keeps_forms));
  }
  return Operand(std::move(items));
}

void Evaluator::collect(const Expression& node, std::size_t clause, bool keeps_forms,
                        AnswerList& items) {
  if (clause == node.parts.size()) return items.add(evaluate(*node.parts[0], keeps_forms));
  const Expression& rule = *node.parts[clause];
  const Operand value = evaluate(*rule.parts[0], rule.kind == Kind::kFor);
  const auto go_on = [&] {
    recurse(workspace_.store.budget(), [&] { collect(node, clause + 1, keeps_forms, items); });
  };
  if (rule.kind == Kind::kIf) {
    if (value.truth() == nullptr)
      source_.fail("'if' needs true or false, not " + describe(value), rule.offset);
    if (*value.truth()) go_on();
    return;
  }
  const AnswerList* source = AnswerList::of(value);
  if (source == nullptr) source_.fail("'for' needs a list, not " + describe(value), rule.offset);
  for (std::size_t i = 0; i < source->size(); ++i) {
    bound_.emplace_back(rule.name, source->at(i));
    go_on();
    bound_.pop_back();
  }
}

Operand Evaluator::item(const Expression& node, bool keeps_forms) {
  const std::vector<Operand> values = evaluate_parts(node, keeps_forms);
  const Call lookup(workspace_, "LIST[n]", values);
  const AnswerList& items = lookup.list(0);
  const Dyadic index = lookup.integer(1);
  if (index < 1 || index > Dyadic::from_unsigned(items.size())) {
    throw InputError("items count from 1, and this list has " + std::to_string(items.size()));
  }
  return items.at(index.to_int64().value_or(1) - 1);
}

}  // namespace sente::internal
