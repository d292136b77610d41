#include "table/tabulation.h"

#include <absl/strings/match.h>
#include <absl/strings/str_join.h>

#include <algorithm>
#include <deque>

#include "cli/numbers.h"
#include "query/answer.h"
#include "query/known.h"
#include "query/progress_bar.h"
#include "sente/internal/text.h"
#include "sente/internal/wire.h"

namespace sente::app {
namespace {

// A file may have the same doubtful spelling on every line.
constexpr std::uint64_t kMostRowWarnings = 10;

std::string encode_cells(const std::vector<Cell>& cells) {
  internal::WireWriter writer;
  for (const Cell& cell : cells) {
    writer.text(cell.text).number(static_cast<std::uint64_t>(cell.kind)).text(cell.json);
  }
  return writer.take();
}

std::vector<Cell> decode_cells(const std::string& bytes) {
  std::vector<Cell> cells;
  for (internal::WireReader reader(bytes); !reader.at_end();) {
    cells.push_back({reader.text(), static_cast<Cell::Kind>(reader.number()), reader.text()});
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
    // A source gives nothing for a blank line. The batch needs its turn even if all are blank.
    std::optional<Entry> entry;
    for (int blanks = 0; !entry; ++blanks) {
      if (blanks == 4096 || source.has_ended() || !source.is_ready()) return std::nullopt;
      entry = source.next();
    }
    if (entry->fault.empty()) entry->fault = fault_in_ruleset(*entry);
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
      columns.complete(cells, ruleset, entry, reply);
      if (format.name != "jsonl") drop_extras(entry);
      // A message about a row comes after the rows before it.
      if (failed || !warnings.empty()) output.write(std::exchange(text, ""));
      if (!warnings.empty()) report_warnings(entry, warnings);
      if (failed) report_failure(entry, reply);
      text += sheet.add(entry, std::move(cells));
      entries_.pop_front();
    }
    output.write(text);
  }

  void show_progress(std::uint64_t done, std::uint64_t resumed) override {
    progress_.update(done, resumed, source.has_ended() ? given_ : source.size());
  }

 private:
  // An answer must not stand beside the name of another game.
  std::string fault_in_ruleset(const Entry& entry) {
    const std::vector<Heading>& headings = source.headings();
    const auto column = std::ranges::find_if(headings, [](const Heading& heading) {
      return absl::EqualsIgnoreCase(heading.name, "ruleset");
    });
    if (column == headings.end() ||
        std::ranges::count(columns.headings(), "ruleset", &Heading::name) > 0)
      return "";
    const std::string& name = entry.cells[column - headings.begin()].text;
    if (name == ruleset.name()) return "";
    try {
      if (session.catalogue().find(name).name() == ruleset.name()) return "";
    } catch (const InputError&) {
      return "";  // It names no ruleset, so it is only a label.
    }
    return "this row is of " + internal::quoted(name) + ", and the table is of " + ruleset.name();
  }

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

  void report_failure(Entry& entry, const Reply& reply) {
    const bool is_bad = reply.status == Reply::Status::kBadInput;
    ++(is_bad ? shortfall_.bad_rows : shortfall_.unfinished_rows);
    if (is_bad) entry.fault = reply.text;
    session.console().warn(source.place(entry) + ": " + reply.text);
    if (format.name != "jsonl") return;
    if (entry.line != 0) entry.extras.emplace_back("line", count_cell(entry.line));
    entry.extras.emplace_back("error", Cell{reply.text.substr(0, reply.text.find('\n'))});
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
