#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include <algorithm>

#include "cli/command.h"
#include "io/layout.h"
#include "query/answer.h"
#include "table/range_source.h"
#include "table/sources.h"
#include "table/tabulation.h"

namespace sente::app {
namespace {

constexpr const char* kDefaultColumns = "position,outcome,value";

std::string column_names(const Arguments& arguments, const Ruleset& ruleset,
                         const internal::ComputedColumns& computed) {
  if (arguments.has("--matrix") && !computed.names().empty()) {
    return arguments.value("--columns").value_or(computed.names().back());
  }
  const bool has_values = !arguments.has("--misere") && !ruleset.is_loopy();
  const char* usual = has_values ? kDefaultColumns : "position,outcome";
  return arguments.value("--columns")
      .value_or(arguments.has("--matrix") && has_values ? "value" : usual);
}

std::unique_ptr<Source> open_source(Session& session, const Arguments& arguments,
                                    const Ruleset& ruleset) {
  const auto words = std::span(arguments.operands).subspan(1);
  const auto path = arguments.value("--input");
  if (path && !words.empty()) throw InputError("table takes ranges or --input, not both");
  if (!path && words.empty()) {
    throw InputError("table needs a range such as 1..20 or 2x1..8, a position, or --input FILE");
  }
  if (!path) {
    auto ranges = std::make_unique<RangeSource>(session, ruleset, words);
    if (arguments.has("--matrix")) {
      for (const std::string& word : join_dimensions(words)) place_in_matrix(Range(word).current());
      check_matrix_size(*ranges->size());
    }
    return ranges;
  }
  return open_input(session, ruleset, *path);
}

void warn_of_replaced_columns(Session& session, const Columns& columns, const Source& source) {
  for (const Heading& given : source.headings()) {
    const std::string name = absl::AsciiStrToLower(given.name);
    const auto is_same = [&](const Heading& own) {
      return absl::AsciiStrToLower(own.name) == name;
    };
    if (name == "position" || std::ranges::none_of(columns.headings(), is_same)) continue;
    session.console().warn("the input's column '" + given.name +
                           "' is computed again; rename it to keep it");
  }
}

ExitCode conclude(Session& session, const Shortfall& shortfall) {
  const std::uint64_t missing = shortfall.bad_rows + shortfall.unfinished_rows;
  const auto tell = [&](std::uint64_t rows, const char* what) {
    if (rows == 0) return;
    session.console().warn(std::to_string(rows) + (rows == 1 ? " row has " : " rows have ") + what);
  };
  tell(missing, "no answer");
  tell(shortfall.uncomputed_rows, "a column that could not be computed");
  if (shortfall.bad_rows + shortfall.uncomputed_rows > 0) return ExitCode::kBadInput;
  return missing > 0 ? ExitCode::kLimit : ExitCode::kAnswered;
}

ExitCode run_table(const Arguments& arguments) {
  internal::Cluster cluster = join_cluster(arguments);
  if (cluster.is_dismissed()) return ExitCode::kAnswered;
  const Format& format = read_format(arguments);
  const bool misere = arguments.has("--misere");
  if (arguments.operands.empty()) {
    throw InputError("table needs a ruleset and a range, as in 'domineering 1..4x1..4'");
  }
  Session session(options_for(format, arguments.options), arguments.value("--store"), &cluster);
  const Ruleset ruleset = session.catalogue().find(arguments.operands[0]);
  const internal::ComputedColumns computed = read_computed_columns(session, arguments);
  const Columns columns(column_names(arguments, ruleset, computed), misere, computed);
  columns.check_for(ruleset);
  const bool for_person = format.name == "text" && session.console().is_terminal() &&
                          arguments.value("--output").value_or("-") == "-";
  const internal::BatchPlan plan = plan_table(session, arguments, ruleset, columns, for_person);
  if (!cluster.is_root()) return serve_root(session, internal::batch_work(session.context(), plan));

  const std::unique_ptr<Source> source = open_source(session, arguments, ruleset);
  const std::unique_ptr<Sheet> sheet =
      arguments.has("--matrix") ? make_matrix(format, columns.headings())
                                : make_list(format, columns.headings(), source->headings());
  Output output(session, arguments);
  if (!arguments.has("--columns")) warn_of_replaced_columns(session, columns, *source);
  const Shortfall shortfall =
      tabulate({session, ruleset, columns, format, *source, *sheet, output}, plan);
  output.finish();
  return conclude(session, shortfall);
}

}  // namespace

Command table_command() {
  std::vector<Flag> flags = output_flags();
  flags.insert(flags.begin(),
               {{"--input", "FILE", "Take the positions from FILE, or from stdin if it is -"},
                {"--columns", "NAMES", std::string("Default: ") + kDefaultColumns},
                compute_flag(),
                {"--matrix", "", "Lay one column out by the rows and columns of the boards"}});
  flags.insert(flags.end(), {misere_flag(),
                             verify_flag(),
                             store_flag(),
                             {"--row-time-limit", "SECONDS", "Give up on a row after this long"}});
  return {.name = "table",
          .operands = "RULESET [RANGE...]",
          .summary = "One row for each position of a range or a file",
          .details =
              "In a range, each A..B takes every value from A to B: 1..100, 2x1..10,\n"
              "1..5x1..8, 1..5+1..5, path:1..30. A plain position is one row.\n\n"
              "A file has a position on each line, or is CSV, TSV or JSON Lines with a column\n"
              "named position. Its other columns pass through.\n\n" +
              wrapped("The columns are " + absl::StrJoin(Columns::all_names(), ", ") + ".") + "\n" +
              wrapped("--compute takes any expression of 'sente eval' in value, outcome, the "
                      "other columns that are about the position, and those computed before it."),
          .flags = flags,
          .run = run_table};
}

}  // namespace sente::app
