#include "query/pattern_report.h"

#include <algorithm>

#include "cli/command.h"

namespace sente::app {

const QuantityName& quantity_name(Quantity quantity) {
  return *std::ranges::find(kQuantityNames, quantity, &QuantityName::quantity);
}

Quantity read_quantity(std::string_view name) {
  return choose_row("quantity", name, kQuantityNames).quantity;
}

const char* status_of(const Pattern& pattern) {
  return pattern.is_proved() ? "proved" : "conjecture";
}

Json finding_for_program(const Finding& finding, const Dyadic& cooling, Notation notation) {
  Json fields{{"quantity", quantity_name(finding.quantity).name}};
  if (finding.quantity == Quantity::kCooled) fields["cooled_by"] = cooling.to_string();
  fields["status"] = finding.pattern        ? status_of(*finding.pattern)
                     : finding.undefined_at ? "undefined"
                                            : "none";
  if (finding.undefined_at) fields["undefined_at"] = *finding.undefined_at;
  if (!finding.pattern) return fields;
  const Pattern& pattern = *finding.pattern;
  fields["period"] = pattern.period;
  fields["preperiod"] = pattern.preperiod;
  fields["saltus"] = pattern.saltus ? to_string(*pattern.saltus, notation) : "0";
  fields["terms"] = Json::array();
  for (const Pattern::Term& term : pattern.terms) {
    const Game* const game = std::get_if<Game>(&term);
    fields["terms"].push_back(game ? to_string(*game, notation)
                                   : std::string(1, std::get<char>(term)));
  }
  if (pattern.is_proved()) {
    fields["theorem"] = pattern.theorem;
    fields["proved_at"] = pattern.last;
  } else {
    fields["confirmations"] = pattern.confirmations;
    fields["tested_to"] = pattern.last;
  }
  return fields;
}

}  // namespace sente::app
