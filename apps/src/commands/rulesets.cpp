#include <algorithm>

#include "cli/command.h"
#include "io/console.h"
#include "io/escape.h"
#include "io/json.h"
#include "io/layout.h"
#include "query/ruleset_json.h"
#include "query/session.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

std::string describe(const RulesetInfo& info, const Options& options) {
  if (options.json) return json_line(json_ruleset(info));
  std::string plugins;
  for (const std::string& file : options.plugins) plugins += "--plugin " + shell_word(file) + " ";
  return info.name + ": " + info.summary + "\n\nRules\n" + wrapped(info.rules, "  ") +
         "\nPositions\n" + wrapped(info.syntax, "  ") + "\nExample\n  sente " + "solve " + plugins +
         shell_word(info.example_name()) + " " + shell_word(info.example) + "\n";
}

std::string list(const std::vector<RulesetInfo>& infos, bool json) {
  if (json) {
    Json items = Json::array();
    for (const RulesetInfo& info : infos) items.push_back(json_ruleset(info));
    return json_line(Json{{"rulesets", std::move(items)}});
  }
  std::size_t width = 0;
  for (const RulesetInfo& info : infos) width = std::max(width, text_width(info.name));
  std::string text;
  for (const RulesetInfo& info : infos) text += padded(info.name, width + 2) + info.summary + "\n";
  return text;
}

ExitCode run_rulesets(const Arguments& arguments) {
  const std::vector<std::string>& names = arguments.operands;
  if (names.size() > 1) {
    throw InputError("rulesets takes one name, so " + internal::quoted(names[1]) + " is too many");
  }
  const Session session(arguments.options);
  const Catalogue& catalogue = session.catalogue();
  Console().print(names.empty() ? list(catalogue.list(), arguments.options.json)
                                : describe(catalogue.info(names[0]), arguments.options));
  return ExitCode::kAnswered;
}

}  // namespace

Command rulesets_command() {
  return {.name = "rulesets",
          .operands = "[RULESET]",
          .summary = "The games that sente knows; with a name, its rules and syntax",
          .run = run_rulesets};
}

}  // namespace sente::app
