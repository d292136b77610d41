#include "query/expressions.h"

#include "query/sum.h"

namespace sente::app {

PositionValues position_values(Session& session) {
  PositionValues positions;
  for (const RulesetInfo& info : session.catalogue().list())
    positions.ruleset_names.push_back(info.name);
  positions.is_ruleset = [&](std::string_view name) { return session.catalogue().contains(name); };
  positions.value = [&](std::string_view ruleset, std::string_view position) {
    if (position == "-")
      throw InputError("a position in an expression cannot come from standard input");
    return session.solver().value(
        read_position(session.catalogue().find(ruleset), std::string(position)));
  };
  return positions;
}

}  // namespace sente::app
