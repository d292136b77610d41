#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "census/report.h"
#include "cli/command.h"
#include "query/progress_bar.h"
#include "sente/internal/query/census_run.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

using internal::Census;

std::pair<std::uint64_t, std::uint64_t> read_board(std::span<const std::string> words) {
  const std::string text = absl::StrJoin(words, " ");
  const std::vector<std::string> sides =
      absl::StrSplit(absl::StrReplaceAll(text, {{"X", "x"}, {"×", "x"}}), 'x');
  std::pair<std::uint64_t, std::uint64_t> board;
  if (sides.size() != 2 || !absl::SimpleAtoi(sides[0], &board.first) ||
      !absl::SimpleAtoi(sides[1], &board.second)) {
    throw InputError("census needs the size of one board, such as 4x5, not " +
                     internal::quoted(text));
  }
  return board;
}

std::optional<std::uint64_t> read_limit(const Arguments& arguments) {
  const auto text = arguments.value("--limit");
  std::uint64_t limit = UINT64_MAX;
  if (!text) return std::nullopt;
  if (*text == "all" || absl::SimpleAtoi(*text, &limit)) return limit;
  throw InputError("--limit takes a whole number or 'all', not " + internal::quoted(*text));
}

ExitCode run_census(const Arguments& arguments) {
  internal::Cluster cluster = join_cluster(arguments);
  if (cluster.is_dismissed()) return ExitCode::kAnswered;
  if (arguments.operands.size() < 2) {
    throw InputError("census needs a ruleset and a board, as in 'domineering 4x4'");
  }
  const Format& format = read_format(arguments);
  const auto [rows, columns] = read_board(std::span(arguments.operands).subspan(1));
  Session session(options_for(format, arguments.options), arguments.value("--store"), &cluster);
  const Ruleset ruleset = session.catalogue().find(arguments.operands[0]);
  Census census(session.store(), ruleset, rows, columns);
  if (!cluster.is_root())
    return serve_root(session, internal::census_work(session.context(), census));

  CensusRequest request{
      ruleset.name(), absl::StrCat(rows, "x", columns), {}, read_limit(arguments), &format};
  for (const std::string& text : arguments.values("--where")) {
    request.filters.emplace_back(session.store(), text);
  }
  Output output(session, arguments);
  std::optional<ProgressBar> progress(std::in_place, session, "");
  const std::vector<ValueCount> counts =
      internal::run_census(session.context(), ruleset, census, request.board,
                           [&](std::uint64_t done, std::uint64_t resumed) {
                             progress->update(done, resumed, census.parts());
                           });
  progress.reset();
  report_census(session, census, request, counts, output);
  output.finish();
  return ExitCode::kAnswered;
}

}  // namespace

Command census_command() {
  std::vector<Flag> flags = output_flags();
  flags.insert(flags.begin(),
               {{"--where", "TEST", "List only values that pass, such as 'temperature >= 2'"},
                {"--limit", "N", "List the N hottest values, or all"}});
  flags.push_back(store_flag());
  return {.name = "census",
          .operands = "RULESET RxC",
          .summary = "Every position inside a board: outcomes, distinct values, the hottest",
          .details =
              "A test compares value, outcome, left_stop, right_stop, mean, temperature or\n"
              "birthday by ==, !=, <, <=, >, >= or || (confused with). Join tests by 'and', 'or':\n"
              "  --where 'value == *2'    --where 'outcome == N and temperature > 1'\n",
          .flags = flags,
          .run = run_census};
}

}  // namespace sente::app
