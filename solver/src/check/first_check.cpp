#include "sente/internal/check/first_check.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "check/checker.h"
#include "sente/error.h"
#include "sente/internal/inner_budget.h"
#include "sente/internal/rules/unused_hooks.h"

namespace sente::internal {
namespace {

constexpr int kFirstCheckGames = 1500;
constexpr std::size_t kFirstCheckSteps = 20'000;
constexpr std::size_t kFirstCheckMemory = std::size_t{64} << 20;
// Processor time is looked at between games. This much real time stops a game that goes on.
constexpr double kFirstCheckPatience = 8;

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
constinit thread_local bool wanted_on_this_thread = true;

}  // namespace

Verdict first_check(const Ruleset& ruleset, const std::string& name, const std::string& example,
                    bool tests_reading, double seconds) {
  GameStore games(kFirstCheckMemory);
  games.budget().start(kFirstCheckPatience);
  Checker checker(games, ruleset,
                  {.games = kFirstCheckGames,
                   .naive_steps = kFirstCheckSteps,
                   .example = example,
                   .tests_reading = tests_reading},
                  seconds);
  try {
    checker.run();
  } catch (const LimitError&) {
    if (const Budget* callers = InnerBudget::current()) callers->check();
  }

  const CheckReport report = checker.report();
  Verdict verdict{.failure = "", .positions = report.positions};
  if (const auto& failure = report.failure) {
    verdict.failure = "ruleset " + name +
                      " fails the check of its claims, so its values could be wrong\nclaim     " +
                      failure->claim + "\nposition  " + failure->position + "\nbecause   " +
                      failure->fault + "\nremedy    " + remedy_for(ruleset, *failure);
    return verdict;
  }
  const bool claims = makes_claims(RulesetAccess::rules(ruleset).written_hooks());
  // Rules that claim nothing need no check, so it is no fault that they give it no position.
  if (report.positions == 0 && !claims) return verdict;
  for (const auto& [kind, fault] : checker.lesser_faults()) {
    verdict.warnings.push_back("ruleset " + name + ": " + fault.substr(0, fault.find('\n')));
  }
  if (report.positions == 0) {
    verdict.warnings.push_back("ruleset " + name +
                               ": its claims could not be tested on any position; give it a small "
                               "example, or a generate hook");
  }
  return verdict;
}

WithoutFirstCheck::WithoutFirstCheck() : was_wanted_(std::exchange(wanted_on_this_thread, false)) {}

WithoutFirstCheck::~WithoutFirstCheck() { wanted_on_this_thread = was_wanted_; }

bool first_check_is_wanted() {
  const char* given = std::getenv("SENTE_NO_CHECK");
  const std::string_view skip = given != nullptr ? given : "";
  return wanted_on_this_thread && (skip.empty() || skip == "0");
}

}  // namespace sente::internal
