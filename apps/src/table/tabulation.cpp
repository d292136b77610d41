#include "table/tabulation.h"

#include <absl/strings/str_join.h>

#include <algorithm>
#include <deque>

#include "cli/numbers.h"
#include "query/answer.h"
#include "query/known.h"
#include "query/progress_bar.h"
#include "sente/internal/text.h"
#include "sente/internal/wire.h"
#include "table/sources.h"

namespace sente::app {
namespace {

// A file may have the same doubtful spelling on every line.
constexpr std::uint64_t kMostRowWarnings = 10;

std::string encode_cells(const std::vector<Cell>& cells) {
  internal::WireWriter writer;
  for (const Cell& cell : cells) {
    writer.text(cell.text).number(static_cast<std::uint64_t>(cell.kind)).text(cell.json);
    writer.text(cell.error);
  }
  return writer.take();
}

std::vector<Cell> decode_cells(const std::string& bytes) {
  std::vector<Cell> cells;
  for (internal::WireReader reader(bytes); !reader.at_end();) {
    cells.push_back(
        {reader.text(), static_cast<Cell::Kind>(reader.number()), reader.text(), reader.text()});
  }
  return cells;
}

class TableWriter final : public internal::BatchClient, Tabulation {
 public:
  explicit TableWriter(const Tabulation& parts) : Tabulation(parts), progress_(session, "rows") {}

  Shortfall write_all(const internal::BatchPlan& plan) {
    try {
      internal::run_batch(session.context(), plan, *this);
    } catch (const LimitError& error) {
      if (entries_.empty()) throw;
      throw LimitError(error.kind(), source.place(entries_.front()) + ": " + error.what());
    }
    output.write(sheet.end());
    if (row_warnings_ > kMostRowWarnings) {
      session.console().warn(std::to_string(row_warnings_ - kMostRowWarnings) +
                             " more warnings about rows are not shown");
    }
    return shortfall_;
  }

  void begin() override { output.write(sheet.begin()); }
  bool has_ended() const override { return source.has_ended(); }

  std::optional<Row> next() override {
    std::optional<Entry> entry = next_ready(source);
    if (!entry) return std::nullopt;
    // An answer must not stand beside the name of another game.
    if (entry->fault.empty() && !writes_ruleset_) {
      entry->fault = fault_in_ruleset(session, ruleset, source, *entry);
    }
    Row row{entry->position, entry->fault};
    for (const Cell& cell : entry->cells) row.bytes += sizeof cell + cell.text.size();
    entries_.push_back(*std::move(entry));
    ++given_;
    return row;
  }

  void take(std::span<Finished> rows) override {
    std::string text;
    for (auto& [reply, warnings] : rows) {
      Entry& entry = entries_.front();
      const bool failed = reply.status != Reply::Status::kAnswered;
      if (reply.status == Reply::Status::kLimit) add_remedy(reply);
      std::vector<Cell> cells = failed ? std::vector<Cell>() : decode_cells(reply.text);
      const std::string error = failed ? reply.text : error_in(cells);
      columns.complete(cells, ruleset, entry, reply);
      if (format.name != "jsonl") drop_extras(entry);
      // A message about a row comes after the rows before it.
      if (failed || !error.empty() || !warnings.empty()) output.write(std::exchange(text, ""));
      if (!warnings.empty()) report_warnings(entry, warnings);
      if (failed || !error.empty()) report_failure(entry, reply, error);
      text += sheet.add(entry, std::move(cells));
      entries_.pop_front();
    }
    output.write(text);
  }

  void show_progress(std::uint64_t done, std::uint64_t resumed) override {
    progress_.update(done, resumed, source.has_ended() ? given_ : source.size());
  }

 private:
  static void add_remedy(Reply& reply) {
    reply.text = reply.limit == LimitError::Kind::kTime
                     ? "the row's time limit was reached; raise it with --row-time-limit SECONDS"
                     : message_of(LimitError(reply.limit, reply.text));
  }

  void drop_extras(Entry& entry) {
    if (!entry.extras.empty() && !std::exchange(has_dropped_extras_, true)) {
      session.console().warn(source.place(entry) + ": the first lines lack the field " +
                             internal::quoted(entry.extras[0].first) +
                             ", so it has no column; --format jsonl keeps such fields");
    }
    entry.extras.clear();
  }

  void report_warnings(Entry& entry, const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
      if (++row_warnings_ > kMostRowWarnings) continue;
      session.console().warn(source.place(entry) + ": " + warning);
    }
    if (format.name != "jsonl") return;
    entry.extras.emplace_back("warnings", Cell{"", Cell::Kind::kWord, json_text(warnings)});
  }

  void report_failure(Entry& entry, const Reply& reply, const std::string& error) {
    const bool is_bad = reply.status == Reply::Status::kBadInput;
    ++(reply.status == Reply::Status::kAnswered ? shortfall_.uncomputed_rows
       : is_bad                                 ? shortfall_.bad_rows
                                                : shortfall_.unfinished_rows);
    if (is_bad) entry.fault = error;
    session.console().warn(source.place(entry) + ": " + error);
    if (format.name != "jsonl") return;
    if (entry.line != 0) entry.extras.emplace_back("line", count_cell(entry.line));
    entry.extras.emplace_back("error", Cell{error.substr(0, error.find('\n'))});
    if (reply.status != Reply::Status::kLimit) return;
    entry.extras.emplace_back("complete", Cell{"", Cell::Kind::kWord, "false"});
    entry.extras.emplace_back(
        "known", Cell{"", Cell::Kind::kWord, reply.partial.empty() ? "{}" : reply.partial});
  }

  std::deque<Entry> entries_;  // From the first that is not written yet.
  std::uint64_t given_ = 0;
  ProgressBar progress_;
  std::uint64_t row_warnings_ = 0;
  bool has_dropped_extras_ = false;
  const bool writes_ruleset_ =
      std::ranges::count(columns.headings(), "ruleset", &Heading::name) > 0;
  Shortfall shortfall_;
};

}  // namespace

internal::BatchPlan plan_table(Session& session, const Arguments& arguments, const Ruleset& ruleset,
                               const Columns& columns, bool for_person) {
  internal::BatchPlan plan{ruleset, columns.question(),
                           read_seconds(arguments, "--row-time-limit")};
  plan.question.verify = arguments.has("--verify");
  plan.task = "table " + absl::StrJoin(std::span(arguments.operands).subspan(1), " ") +
              arguments.value("--input").value_or("");
  plan.read = [ruleset](const std::string& position) { return read_summands(ruleset, position); };
  plan.digest = [&session, &columns, for_person](const auto& question, const auto& answer) {
    return encode_cells(columns.cells(session, question, answer, for_person));
  };
  if (read_format(arguments).name == "jsonl") {
    plan.digest_known = [&session](const auto& question, const auto& answer) {
      return json_text(json_known(session, question, answer));
    };
  }
  return plan;
}

Shortfall tabulate(const Tabulation& parts, const internal::BatchPlan& plan) {
  return TableWriter(parts).write_all(plan);
}

}  // namespace sente::app
