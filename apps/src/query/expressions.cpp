#include "query/expressions.h"

#include "query/sum.h"
#include "sente/loopy_solver.h"

namespace sente::app {

Answer value_of(Solver& solver, std::span<const Summand> sum) {
  return is_loopy(sum) ? Answer(loopy_value(solver, sum)) : Answer(solver.value(sum));
}

PositionValues position_values(Session& session) {
  PositionValues positions;
  for (const RulesetInfo& info : session.catalogue().list())
    positions.ruleset_names.push_back(info.name);
  positions.is_ruleset = [&](std::string_view name) { return session.catalogue().contains(name); };
  positions.any_value = [&](std::string_view ruleset, std::string_view position) {
    if (position == "-")
      throw InputError("a position in an expression cannot come from standard input");
    return value_of(session.solver(),
                    read_position(session.catalogue().find(ruleset), std::string(position)));
  };
  return positions;
}

}  // namespace sente::app
