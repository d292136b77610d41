#include "sente/ruleset.h"

#include "sente/error.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/internal/rules/foreign_exceptions.h"

namespace sente {

using internal::AnyRules;
using internal::blaming;
using internal::RulesetAccess;

namespace {

std::vector<Position> positions_of(const Ruleset& ruleset, std::vector<internal::Bytes> all) {
  std::vector<Position> positions;
  positions.reserve(all.size());
  for (internal::Bytes& bytes : all) {
    positions.push_back(RulesetAccess::position(ruleset, std::move(bytes)));
  }
  return positions;
}

template <class Ask>
auto ask_rules(const Ruleset& ruleset, Ask ask) {
  return blaming("ruleset " + ruleset.name(), [&] { return ask(RulesetAccess::rules(ruleset)); });
}

}  // namespace

const std::string& Ruleset::name() const { return rules_->name(); }

bool Ruleset::is_impartial() const { return rules_->is_impartial(); }

bool Ruleset::is_loopy() const { return rules_->is_loopy(); }

std::vector<Position> Ruleset::read(std::string_view text) const {
  return positions_of(*this, blaming("ruleset " + name(), [&] { return rules_->read(text); }));
}

std::string Position::to_string() const {
  return ask_rules(ruleset_, [&](const AnyRules& rules) { return rules.print(bytes_); });
}

std::string Position::draw() const {
  return ask_rules(ruleset_, [&](const AnyRules& rules) { return rules.draw(bytes_); });
}

std::optional<std::uint64_t> Position::size() const {
  return ask_rules(ruleset_, [&](const AnyRules& rules) { return rules.size(bytes_); });
}

std::optional<Diagram> Position::diagram() const {
  return ask_rules(ruleset_, [&](const AnyRules& rules) { return rules.diagram(bytes_); });
}

std::vector<Position::Option> Position::options(Player player) const {
  return ask_rules(ruleset_, [&](const AnyRules& rules) {
    auto listed = rules.options(bytes_, player, kMaxOptions);
    if (!listed) {
      throw LimitError(LimitError::Kind::kSize, "the position has more than " +
                                                    std::to_string(kMaxOptions) +
                                                    " moves, which is too many to list");
    }
    std::vector<Option> options;
    for (internal::Option& option : *listed) {
      std::string move = rules.name_move(bytes_, option, player);
      options.push_back({std::move(move), positions_of(ruleset_, std::move(option))});
    }
    return options;
  });
}

std::vector<Position> Position::components() const {
  if (ruleset_.is_loopy()) return {*this};
  return positions_of(
      ruleset_, ask_rules(ruleset_, [&](const AnyRules& rules) { return rules.split(bytes_); }));
}

}  // namespace sente
