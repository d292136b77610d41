#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>

#include <algorithm>

#include "cli/command.h"
#include "io/layout.h"
#include "query/answer.h"
#include "table/input_table.h"
#include "table/range_source.h"
#include "table/tabulation.h"

namespace sente::app {
namespace {

constexpr const char* kDefaultColumns = "position,outcome,value";

std::string column_names(const Arguments& arguments, const Ruleset& ruleset) {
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
  return std::make_unique<InputTable>(
      *path, session.store().budget(), [&](const std::string& text) {
        const WarningScope silence(nullptr);  // Each row gives its own warnings, with its place.
        try {
          return !text.empty() && !read_summands(ruleset, text).empty();
        } catch (const InputError&) {
          return false;
        } catch (const LimitError&) {
          return true;
        }
      });
}

void warn_of_replaced_columns(Session& session, const Columns& columns, const Source& source) {
  for (const Heading& given : source.headings()) {
    const std::string name = absl::AsciiStrToLower(given.name);
    if (name == "position" || std::ranges::count(columns.headings(), name, &Heading::name) == 0)
      continue;
    session.console().warn("the input's column '" + given.name +
                           "' is computed again; rename it to keep it");
  }
}

ExitCode conclude(Session& session, const Shortfall& shortfall) {
  const std::uint64_t missing = shortfall.bad_rows + shortfall.unfinished_rows;
  if (missing == 0) return ExitCode::kAnswered;
  session.console().warn(std::to_string(missing) + (missing == 1 ? " row has" : " rows have") +
                         " no answer");
  return shortfall.bad_rows > 0 ? ExitCode::kBadInput : ExitCode::kLimit;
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
  const Columns columns(column_names(arguments, ruleset), misere);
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
              wrapped("The columns are " + absl::StrJoin(Columns::all_names(), ", ") + "."),
          .flags = flags,
          .run = run_table};
}

}  // namespace sente::app
