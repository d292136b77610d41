#include <absl/strings/str_join.h>

#include <algorithm>

#include "cli/command.h"
#include "io/layout.h"
#include "query/progress.h"
#include "query/session.h"
#include "query/sum.h"
#include "sente/internal/text.h"
#include "table/columns.h"
#include "table/format.h"
#include "table/range.h"

namespace sente::app {
namespace {

constexpr const char* kDefaultColumns = "position,outcome,value";

// The rows that one operand asks for.
struct Source {
  Range range;
  Sum first;  // Kept, as stdin cannot be read twice.
};

const Format& read_format(const Arguments& arguments) {
  const bool json = arguments.options.json;
  const Format& format = find_format(arguments.value("--format").value_or(json ? "jsonl" : "text"));
  if (json && format.name != "jsonl") {
    throw InputError("--json means --format jsonl, so it cannot go with --format " +
                     std::string(format.name));
  }
  return format;
}

// Reads both ends of each range, so that a bad one is refused before any work is done. Widens the
// column of positions to fit them.
std::vector<Source> read_sources(const Session& session, const Ruleset& ruleset,
                                 std::span<const std::string> words,
                                 std::vector<Heading>& headings) {
  if (words.empty()) throw InputError("table needs a range or a position, such as 1..20 or 2x1..8");
  const auto heading = std::ranges::find(headings, "position", &Heading::name);
  std::vector<Source> sources;
  for (const std::string& word : join_dimensions(words)) {
    if (word == "+") throw InputError("each word is one row, so write a sum without spaces: 3+5");
    const Range range(word);
    const Sum first = read_position(ruleset, range.current());
    const Sum last = range.is_plain() ? first : read_position(ruleset, range.last());
    if (heading != headings.end()) {
      heading->width = std::max(heading->width, text_width(label(session, last).position));
    }
    sources.push_back({range, first});
  }
  return sources;
}

ExitCode run(const Arguments& arguments) {
  const Format& format = read_format(arguments);
  const Columns columns(arguments.value("--columns").value_or(kDefaultColumns));
  if (arguments.operands.empty()) {
    throw InputError("table needs a ruleset and a range, as in 'domineering 1..4x1..4'");
  }
  Options options = arguments.options;
  if (format.name == "latex" && !options.notation) options.notation = Notation::kLatex;
  Session session(options);
  const Ruleset ruleset = session.catalogue().find(arguments.operands[0]);
  std::vector<Heading> headings = columns.headings();
  std::vector<Source> sources =
      read_sources(session, ruleset, std::span(arguments.operands).subspan(1), headings);

  const Progress progress(session);
  session.console().print(format.head(headings));
  for (Source& source : sources) {
    Range& range = source.range;
    for (Sum sum = source.first;; sum = read_position(ruleset, range.current())) {
      const auto cells = naming_place("at " + internal::quoted(range.current()), [&] {
        session.store().budget().check();
        return columns.cells(session, sum, format.name == "text");
      });
      session.console().print(format.row(headings, cells));
      if (!range.advance()) break;
    }
  }
  session.console().print(format.foot);
  return ExitCode::kAnswered;
}

}  // namespace

Command table_command() {
  return {.name = "table",
          .operands = "RULESET RANGE...",
          .summary = "One row for each position of a range",
          .details =
              "In a range, each A..B takes every value from A to B: 1..100, 2x1..10,\n"
              "1..5x1..8, 1..5+1..5. A plain position is one row.\n\n" +
              wrapped("The columns are " + absl::StrJoin(Columns::all_names(), ", ") + "."),
          .flags = {{"--format", "NAME", "text (default), csv, tsv, jsonl, markdown or latex",
                     format_names()},
                    {"--columns", "NAMES", std::string("Default: ") + kDefaultColumns}},
          .run = run};
}

}  // namespace sente::app
