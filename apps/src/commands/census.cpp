#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>

#include "census/input_family.h"
#include "census/report.h"
#include "cli/command.h"
#include "query/progress_bar.h"
#include "query/sum.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

std::optional<std::uint64_t> read_limit(const Arguments& arguments) {
  const auto text = arguments.value("--limit");
  std::uint64_t limit = UINT64_MAX;
  if (!text) return std::nullopt;
  if (*text == "all" || absl::SimpleAtoi(*text, &limit)) return limit;
  throw InputError("--limit takes a whole number or 'all', not " + internal::quoted(*text));
}

internal::CensusQuestion read_census(Session& session, const Arguments& arguments,
                                     const Format& format) {
  const Ruleset ruleset = session.catalogue().find(arguments.operands[0]);
  return {ruleset,
          absl::StrJoin(std::span(arguments.operands).subspan(1), " "),
          arguments.values("--where"),
          read_limit(arguments).value_or(usual_limit(arguments.options, format)),
          arguments.has("--stop-at-first"),
          [ruleset](const std::string& position) { return read_summands(ruleset, position); }};
}

ExitCode run_census(const Arguments& arguments) {
  internal::Cluster cluster = join_cluster(arguments);
  if (cluster.is_dismissed()) return ExitCode::kAnswered;
  const auto path = arguments.value("--input");
  if (arguments.operands.size() < (path ? 1 : 2)) {
    throw InputError(
        "census needs a ruleset and a board, a family or --input FILE, as in 'domineering 4x4' or "
        "'snort graphs:6'");
  }
  if (path && arguments.operands.size() > 1) {
    throw InputError("census takes a board, a family or --input, and only one of them");
  }
  const Format& format = read_format(arguments);
  Session session(options_for(format, arguments.options), arguments.value("--store"), &cluster);
  const internal::CensusQuestion question = read_census(session, arguments, format);
  internal::CensusTaker census(session.context(), question);
  if (!cluster.is_root()) return serve_root(session, census.work());

  const auto given = path ? open_family(session, question.ruleset, *path) : nullptr;
  Output output(session, arguments);
  std::optional<ProgressBar> progress(std::in_place, session,
                                      census.is_of_board() ? "" : "positions");
  const internal::CensusResult result =
      census.take([&](std::uint64_t done, std::uint64_t resumed,
                      std::optional<double> total) { progress->update(done, resumed, total); },
                  given.get());
  progress.reset();
  report_census(session, question, result, format, output);
  output.finish();
  return ExitCode::kAnswered;
}

}  // namespace

Command census_command() {
  std::vector<Flag> flags = output_flags();
  flags.insert(flags.begin(),
               {{"--input", "FILE", "Take the positions from FILE, or from stdin if it is -"},
                {"--where", "TEST", "List only values that pass, such as 'temperature >= 2'"},
                {"--stop-at-first", "", "Give only the first position that passes: a smallest"},
                {"--limit", "N", "List the N hottest values, or all"}});
  flags.push_back(store_flag());
  return {.name = "census",
          .operands = "RULESET [RxC | FAMILY]",
          .summary = "Every position of a board or a family: outcomes, values, the hottest",
          .details =
              "A family is graphs:N, connected:N or trees:N by their vertices, or shapes:N, the\n"
              "connected shapes of N cells. N may be a range, as in trees:1..12.\n\n"
              "A test is any expression of 'sente eval' in value, outcome, left_stop,\n"
              "right_stop, mean, temperature, birthday and nimber. Join tests by 'and', 'or':\n"
              "  --where 'value == *2'    --where 'is_dicotic(value) and outcome == L'\n",
          .flags = flags,
          .run = run_census};
}

}  // namespace sente::app
