#include "sente/ruleset.h"

#include "sente/internal/any_rules.h"
#include "sente/internal/foreign_exceptions.h"

namespace sente {

using internal::blaming;
using internal::RulesetAccess;

const std::string& Ruleset::name() const { return rules_->name(); }

bool Ruleset::is_impartial() const { return rules_->is_impartial(); }

std::vector<Position> Ruleset::read(std::string_view text) const {
  std::vector<Position> summands;
  for (internal::Bytes& bytes : blaming("ruleset " + name(), [&] { return rules_->read(text); })) {
    summands.push_back(RulesetAccess::position(*this, std::move(bytes)));
  }
  return summands;
}

std::string Position::to_string() const {
  return blaming("ruleset " + ruleset_.name(),
                 [&] { return RulesetAccess::rules(ruleset_).print(bytes_); });
}

std::optional<std::uint64_t> Position::size() const {
  return RulesetAccess::rules(ruleset_).size(bytes_);
}

std::string Position::draw() const {
  return blaming("ruleset " + ruleset_.name(),
                 [&] { return RulesetAccess::rules(ruleset_).draw(bytes_); });
}

}  // namespace sente
