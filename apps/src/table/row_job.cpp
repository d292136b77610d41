#include "table/row_job.h"

#include <cmath>

#include "cli/numbers.h"

namespace sente::app {
namespace {

using internal::WireReader;
using internal::WireWriter;

std::string encode(const RowAnswer& answer) {
  WireWriter writer;
  answer.found.write(writer);
  writer.text(answer.limit);
  for (const Cell& cell : answer.cells) {
    writer.text(cell.text).number(static_cast<std::uint64_t>(cell.kind)).text(cell.json);
  }
  return writer.take();
}

}  // namespace

std::string RowQuestion::encode() const {
  WireWriter writer;
  known.write(writer.text(position));
  return writer.number(for_person ? 1 : 0).take();
}

RowAnswer RowAnswer::decode(const std::string& bytes) {
  WireReader reader(bytes);
  RowAnswer answer{Record::read(reader), {}, reader.text()};
  while (!reader.at_end()) {
    answer.cells.push_back(
        {reader.text(), static_cast<Cell::Kind>(reader.number()), reader.text()});
  }
  return answer;
}

Work row_work(Session& session, const Arguments& arguments, const Ruleset& ruleset,
              const Columns& columns) {
  const auto answer = [&, misere = arguments.has("--misere"), keeps = arguments.has("--store"),
                       verifies = arguments.has("--verify")](Solver& solver,
                                                             const std::string& bytes) {
    WireReader reader(bytes);
    const RowQuestion question{reader.text(), Record::read(reader), reader.number() != 0};
    const Sum sum = read_summands(ruleset, question.position);
    Inquiry inquiry(session.store(), solver, sum, misere, question.known);
    RowAnswer row;
    try {
      row.cells = columns.compute(session, inquiry, question.for_person);
    } catch (const LimitError& error) {
      // The value is still worth keeping.
      if (error.kind() != LimitError::Kind::kTextSize) throw;
      row.limit = with_remedy(error);
    }
    if (verifies) {
      // The row's own solver shares its tables, which a check would free.
      Solver checker(session.store(), {solver.threads()});
      inquiry.verify(checker);
    }
    if (keeps) row.found = inquiry.findings();
    return encode(row);
  };
  return {.time_limit = read_seconds(arguments, "--row-time-limit"), .answer = answer};
}

}  // namespace sente::app
