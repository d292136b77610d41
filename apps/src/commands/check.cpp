#include "sente/check.h"

#include <absl/strings/str_join.h>

#include "cli/command.h"
#include "cli/numbers.h"
#include "query/answer.h"

namespace sente::app {
namespace {

std::string for_person(const Ruleset& ruleset, const CheckReport& report) {
  const std::string& name = ruleset.name();
  if (!report.failure) {
    return line("passed", name + " agrees with the naive engine on " +
                              std::to_string(report.positions) + " positions") +
           line("tested", absl::StrJoin(report.claims, ", "));
  }
  const auto& [claim, position, fault] = *report.failure;
  return line("FAILED", claim) + line("position", position) + line("because", fault) +
         line("remedy", remedy_for(ruleset, *report.failure));
}

std::string for_program(const Ruleset& ruleset, const CheckReport& report) {
  const std::string& name = ruleset.name();
  Json failure;
  if (report.failure) {
    const auto& [claim, position, fault] = *report.failure;
    failure = Json{{"claim", claim},
                   {"position", position},
                   {"fault", fault},
                   {"remedy", remedy_for(ruleset, *report.failure)}};
  }
  return json_line(Json{{"ruleset", name},
                        {"passed", !report.failure},
                        {"positions", report.positions},
                        {"tested", report.claims},
                        {"counter_example", failure}});
}

ExitCode run_check(const Arguments& arguments) {
  if (arguments.operands.size() != 1) {
    throw InputError("check takes one ruleset, as in 'sente check --plugin mygame.cpp mygame'");
  }
  CheckOptions options;
  options.seed = read_count(arguments, "--seed").value_or(options.seed);
  options.games =
      static_cast<int>(read_count(arguments, "--games", 1, 1'000'000'000).value_or(options.games));
  Options common = arguments.options;
  common.check_plugins = false;  // This is the longer check, and it prints its own counter-example.
  Session session(common);
  const std::string& name = arguments.operands[0];
  const RulesetInfo& info = session.catalogue().info(name);
  options.example = info.example;
  const Ruleset ruleset =
      session.catalogue().find(name.find(':') == std::string::npos ? info.example_name() : name);
  const CheckReport report = check(session.store(), ruleset, options);
  session.console().print(arguments.options.json ? for_program(ruleset, report)
                                                 : for_person(ruleset, report));
  return report.failure ? ExitCode::kFailed : ExitCode::kAnswered;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "RULESET",
          .summary = "Test what a ruleset declares against the naive engine",
          .details =
              "It plays random games from positions that grow while the naive engine keeps up,\n"
              "and prints the smallest counter-example that it finds.\n",
          .flags = {{"--games", "N", "How many games to play (default: 200)"},
                    {"--seed", "N", "Of the random positions (default: 1)"}},
          .run = run_check};
}

}  // namespace sente::app
