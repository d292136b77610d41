#include "census/filter.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>
#include <compare>

#include "cli/command.h"
#include "sente/internal/delimited.h"
#include "sente/internal/text.h"
#include "sente/notation.h"

namespace sente::app {
namespace {

using internal::trimmed;

using Order = std::partial_ordering;

struct Field {
  std::string_view name;
  Game (*of)(Game value);
};

template <Dyadic (Game::*number)() const>
Game number_of(Game value) {
  return value.store().number((value.*number)());
}

constexpr std::array<Field, 7> kFields{{
    {"value", [](Game value) { return value; }},
    {"outcome", nullptr},
    {"left_stop", number_of<&Game::left_stop>},
    {"right_stop", number_of<&Game::right_stop>},
    {"mean", number_of<&Game::mean>},
    {"temperature", number_of<&Game::temperature>},
    {"birthday", number_of<&Game::birthday>},
}};

struct Relation {
  std::string_view sign;
  bool (*holds)(Order);
};

// Each comes before any that starts it.
constexpr std::array<Relation, 8> kRelations{{
    {"==", [](Order order) { return std::is_eq(order); }},
    {"=", [](Order order) { return std::is_eq(order); }},
    {"!=", [](Order order) { return std::is_neq(order); }},
    {"<=", [](Order order) { return std::is_lteq(order); }},
    {">=", [](Order order) { return std::is_gteq(order); }},
    {"<", [](Order order) { return std::is_lt(order); }},
    {">", [](Order order) { return std::is_gt(order); }},
    {"||", [](Order order) { return order == Order::unordered; }},
}};

std::function<bool(Game)> read_test(GameStore& games, std::string_view text) {
  text = trimmed(text);
  const std::size_t at = std::min(text.find_first_of("=!<>|"), text.size());
  const auto* relation = std::ranges::find_if(
      kRelations, [&](const Relation& each) { return text.substr(at).starts_with(each.sign); });
  if (relation == kRelations.end() || at + relation->sign.size() == text.size()) {
    throw InputError(internal::quoted(text) + " is not a comparison such as 'temperature >= 2'");
  }
  const Field* field = &choose_row("field", trimmed(text.substr(0, at)), kFields);
  const std::string_view operand = trimmed(text.substr(at + relation->sign.size()));
  if (field->of != nullptr) {
    return [field, relation, bound = parse_game(games, operand)](Game value) {
      return relation->holds(field->of(value) <=> bound);
    };
  }
  if (!relation->sign.starts_with('=') && relation->sign != "!=") {
    throw InputError("outcomes are compared with == or !=");
  }
  const auto outcome =
      static_cast<Outcome>("LRNP"[choose("outcome", operand, {"l", "r", "n", "p"})]);
  return [relation, outcome](Game value) { return relation->holds(value.outcome() <=> outcome); };
}

}  // namespace

Filter::Filter(GameStore& games, const std::string& text) {
  for (const auto alternative : absl::StrSplit(text, " or ")) {
    auto& tests = alternatives_.emplace_back();
    for (const auto test : absl::StrSplit(alternative, " and ")) {
      tests.push_back(naming_place("--where", [&] { return read_test(games, std::string(test)); }));
    }
  }
}

bool Filter::accepts(Game value) const {
  return std::ranges::any_of(alternatives_, [&](const std::vector<Test>& tests) {
    return std::ranges::all_of(tests, [&](const Test& test) { return test(value); });
  });
}

}  // namespace sente::app
