#include "sente/ruleset.h"

#include "sente/internal/any_rules.h"

namespace sente {

using internal::RulesetAccess;

const std::string& Ruleset::name() const { return rules_->name(); }

bool Ruleset::is_impartial() const { return rules_->is_impartial(); }

std::vector<Position> Ruleset::read(std::string_view text) const {
  std::vector<Position> summands;
  for (internal::Bytes& bytes : rules_->read(text)) {
    summands.push_back(RulesetAccess::position(*this, std::move(bytes)));
  }
  return summands;
}

std::string Position::to_string() const { return RulesetAccess::rules(ruleset_).print(bytes_); }

std::string Position::draw() const { return RulesetAccess::rules(ruleset_).draw(bytes_); }

}  // namespace sente
