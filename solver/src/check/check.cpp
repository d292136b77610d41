#include "sente/check.h"

#include "check/checker.h"
#include "sente/error.h"
#include "sente/internal/rules/foreign_exceptions.h"

namespace sente {

CheckReport check(GameStore& store, const Ruleset& ruleset, const CheckOptions& options) {
  internal::Checker checker(store, ruleset, options);
  internal::blaming("ruleset " + ruleset.name(), [&] { checker.run(); });
  CheckReport report = checker.report();
  if (report.positions == 0 && !report.failure) {
    throw Error("no position of " + ruleset.name() +
                " was small enough for the naive engine; does play end?");
  }
  return report;
}

}  // namespace sente
