#include "table/tabulation.h"

#include <absl/strings/match.h>

#include <algorithm>
#include <deque>

#include "query/progress_bar.h"
#include "sente/internal/text.h"
#include "table/row_job.h"

namespace sente::app {
namespace {

using Status = Reply::Status;

// About what a row takes beside its texts, on its way through the queues.
constexpr std::size_t kRowBytes = 1024;
constexpr std::size_t kMostBytes = std::size_t{64} << 20;
constexpr std::size_t kRowsAtOnce = 2048;

class Run : Tabulation {
 public:
  explicit Run(const Tabulation& parts)
      : Tabulation(parts),
        room_(std::min(kMostBytes, session.store().budget().memory_limit() / 16)),
        progress_(session, "rows") {}

  Shortfall to_the_end() {
    output.write(sheet.begin());
    try {
      while (!source.has_ended() || !rows_.empty()) {
        admit();
        if (!source.has_ended() || answered_ < next_id()) collect();
        const bool stalled = answered_ == next_id() && (source.has_ended() || held_ >= room_);
        if (store == nullptr || stalled || saving_.is_due()) flush();
        progress_.update(answered_, resumed_, source.has_ended() ? next_id() : source.size());
      }
    } catch (const LimitError& error) {
      flush();
      if (rows_.empty()) throw;
      throw LimitError(error.kind(), source.place(rows_.front().entry) + ": " + error.what());
    } catch (const Interrupted&) {
      flush();
      throw;
    }
    output.write(sheet.end());
    return shortfall_;
  }

 private:
  struct Row {
    Entry entry;
    std::string key{};  // Its position in the store.
    std::optional<Reply> reply{};
    std::vector<Cell> cells{};
    std::size_t bytes = 0;
  };

  std::uint64_t next_id() const { return first_id_ + rows_.size(); }

  void hold(Row& row, std::size_t bytes) {
    row.bytes += bytes;
    held_ += bytes;
  }

  void admit() {
    std::vector<std::uint64_t> ids;
    std::vector<std::string> keys;
    for (std::size_t i = 0;
         i < kRowsAtOnce && held_ < room_ && !source.has_ended() && source.is_ready(); ++i) {
      std::optional<Entry> entry = source.next();
      if (!entry) continue;
      const std::uint64_t id = next_id();
      Row& row = rows_.emplace_back(Row{*std::move(entry)});
      hold(row, kRowBytes + 3 * row.entry.position.size());
      for (const Cell& cell : row.entry.cells) hold(row, sizeof cell + cell.text.size());
      if (row.entry.fault.empty()) row.entry.fault = fault_in_ruleset(row.entry);
      if (!row.entry.fault.empty()) {
        accept({id, Status::kBadInput, row.entry.fault});
        continue;
      }
      ids.push_back(id);
      if (store != nullptr) keys.push_back(row.key = key_of(row.entry.position));
    }
    std::vector<Record> known =
        store != nullptr ? store->find(keys) : std::vector<Record>(ids.size());
    const bool for_person = format.name == "text" && output.is_terminal();
    for (std::size_t i = 0; i < ids.size(); ++i) {
      Row& row = rows_[ids[i] - first_id_];
      Job job{ids[i], RowQuestion{row.entry.position, std::move(known[i]), for_person}.encode()};
      hold(row, job.question.size());
      farm.submit(std::move(job));
    }
  }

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
      return "";  // It is only a label.
    }
    return "this row is of " + internal::quoted(name) + ", and the table is of " + ruleset.name();
  }

  // A position that cannot be read has none. Its job will say why.
  std::string key_of(const std::string& position) const {
    try {
      return stored_position(read_summands(ruleset, position));
    } catch (const Error&) {
      return "";
    }
  }

  void collect() {
    for (Reply& reply : farm.collect()) accept(std::move(reply));
  }

  void accept(Reply reply) {
    Row& row = rows_[reply.id - first_id_];
    hold(row, reply.text.size());
    ++answered_;
    if (reply.status == Status::kTimeout) {
      reply.text = "the row's time limit was reached; raise it with --row-time-limit SECONDS";
    } else if (reply.status == Status::kAnswered) {
      RowAnswer answer = RowAnswer::decode(std::exchange(reply.text, ""));
      row.cells = std::move(answer.cells);
      answer.found.nodes = reply.nodes;
      answer.found.seconds = reply.seconds;
      if (!answer.found.is_empty()) {
        unsaved_.push_back({row.key, std::move(answer.found)});
      } else if (store != nullptr) {
        ++resumed_;
      }
      if (!answer.limit.empty()) {
        reply.status = Status::kLimit;
        reply.text = std::move(answer.limit);
      }
    }
    row.reply = std::move(reply);
  }

  void flush() {
    try {
      if (store != nullptr) saving_.run([&] { store->add(std::exchange(unsaved_, {})); });
    } catch (const Error&) {
      write_finished();  // They may have taken days.
      throw;
    }
    write_finished();
  }

  void write_finished() {
    std::string text;
    for (; !rows_.empty() && rows_.front().reply; rows_.pop_front(), ++first_id_) {
      Row& row = rows_.front();
      held_ -= row.bytes;
      columns.complete(row.cells, ruleset, row.entry, *row.reply);
      if (format.name != "jsonl") drop_extras(row.entry);
      if (row.reply->status != Status::kAnswered) {
        output.write(std::exchange(text, ""));
        report_failure(row);
      }
      text += sheet.add(row.entry, std::move(row.cells));
    }
    output.write(text);
  }

  void drop_extras(Entry& entry) {
    if (!entry.extras.empty() && !std::exchange(has_dropped_extras_, true)) {
      session.console().warn(source.place(entry) + ": the first lines lack the field " +
                             internal::quoted(entry.extras[0].first) +
                             ", so it has no column; --format jsonl keeps such fields");
    }
    entry.extras.clear();
  }

  void report_failure(Row& row) {
    const Reply& reply = *row.reply;
    const bool is_bad = reply.status == Status::kBadInput;
    ++(is_bad ? shortfall_.bad_rows : shortfall_.unfinished_rows);
    if (is_bad) row.entry.fault = reply.text;
    session.console().warn(source.place(row.entry) + ": " + reply.text);
    if (format.name != "jsonl") return;
    auto& extras = row.entry.extras;
    if (row.entry.line != 0) extras.emplace_back("line", count_cell(row.entry.line));
    extras.emplace_back("error", Cell{reply.text.substr(0, reply.text.find('\n'))});
  }

  std::deque<Row> rows_;  // From the first that is not written yet.
  std::uint64_t first_id_ = 0;
  std::size_t room_;
  std::size_t held_ = 0;
  std::vector<ResultStore::Result> unsaved_;
  Cadence saving_{0.02, 0.25};
  ProgressBar progress_;
  std::uint64_t answered_ = 0;
  std::uint64_t resumed_ = 0;
  bool has_dropped_extras_ = false;
  Shortfall shortfall_;
};

}  // namespace

Shortfall tabulate(const Tabulation& parts) { return Run(parts).to_the_end(); }

}  // namespace sente::app
