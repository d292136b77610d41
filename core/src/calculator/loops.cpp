// Braces that have labels or passes, which make a graph.
#include "calculator/loops.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "calculator/evaluator.h"
#include "sente/error.h"
#include "sente/internal/recursion.h"

namespace sente::internal {

std::optional<LoopyGame> loopy_constant(GameStore& store, std::string_view name) {
  using Definition = std::pair<std::string_view, std::string_view>;
  static constexpr auto kDefinitions = std::to_array<Definition>({
      {"on", "{pass|}"},
      {"off", "{|pass}"},
      {"over", "{0|pass}"},
      {"under", "{pass|0}"},
      {"dud", "{pass|pass}"},
      {"^[on]", "{pass|*}"},
      {"v[on]", "{*|pass}"},
      {"^<on>", "{0||0|0,pass}"},
      {"v<on>", "{0,pass|0||0}"},
  });
  const auto* found = std::ranges::find(kDefinitions, name, &Definition::first);
  if (found == kDefinitions.end()) return std::nullopt;
  return parse_loopy_game(store, found->second);
}

class Evaluator::Loops {
 public:
  explicit Loops(Evaluator& evaluator)
      : evaluator_(evaluator),
        graph_(evaluator.workspace_.store),
        charge_(evaluator.workspace_.store.budget()) {}

  LoopyGame value(const Expression& braces) { return graph_.value(add(braces)); }

 private:
  std::size_t add(const Expression& braces) {
    const std::size_t node = graph_.add_node();
    std::optional<std::size_t> outer;
    if (!braces.name.empty()) {
      Label& label = labels_[braces.name];
      if (label.is_open) outer = label.node;
      label = {node, true};
      evaluator_.labels_in_force_.push_back(braces.name);
    }
    for (const Player player : kPlayers) {
      const Expression& side = *braces.parts[player == Player::kLeft ? 0 : 1];
      if (side.continues) throw InputError("a loopy game cannot have infinitely many options");
      for (const Expression* option : side.parts) add_option(node, player, *option);
    }
    if (!braces.name.empty()) {
      // A label lasts past its own braces, unless it hid another.
      labels_[braces.name] = {outer.value_or(node), outer.has_value()};
      evaluator_.labels_in_force_.pop_back();
    }
    return node;
  }

  void add_option(std::size_t node, Player player, const Expression& option) {
    constexpr std::size_t kBytesEach = 256;
    charge_.add(kBytesEach);
    if (option.kind == Expression::Kind::kRun)
      throw InputError("a loopy game cannot have infinitely many options");
    if (option.kind == Expression::Kind::kVariable) {
      if (const auto label = labels_.find(option.name); label != labels_.end()) {
        return graph_.add_move(node, player, label->second.node);
      }
      if (option.name == "pass" && evaluator_.find_variable("pass") == nullptr) {
        return graph_.add_move(node, player, node);
      }
    }
    if (option.kind == Expression::Kind::kBraces && !labels_.empty() &&
        !option.parts[0]->continues && !option.parts[1]->continues) {
      return graph_.add_move(
          node, player, recurse(evaluator_.workspace_.store.budget(), [&] { return add(option); }));
    }
    for (const Operand& value : evaluator_.options(option, player, false, charge_)) {
      graph_.add_move(node, player, loopy_in(value, "an option"));
    }
  }

  struct Label {
    std::size_t node = 0;
    bool is_open = false;
  };

  Evaluator& evaluator_;
  LoopyGraph graph_;
  Charge charge_;
  std::map<std::string_view, Label> labels_;
};

bool Evaluator::has_loops(const Expression& node) const {
  const auto is_pass = [&](const Expression* option) {
    return option->kind == Expression::Kind::kVariable && option->name == "pass" &&
           find_variable("pass") == nullptr;
  };
  return !node.name.empty() || std::ranges::any_of(node.parts[0]->parts, is_pass) ||
         std::ranges::any_of(node.parts[1]->parts, is_pass);
}

Operand Evaluator::loops(const Expression& node) { return from_loopy(Loops(*this).value(node)); }

}  // namespace sente::internal
