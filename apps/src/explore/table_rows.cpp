// A table, row by row. A slow row is put off, so that the quick ones fill the page first.
#include <absl/strings/str_join.h>

#include <algorithm>
#include <deque>

#include "explore/job.h"
#include "explore/request.h"
#include "explore/shown.h"
#include "explore/table_columns.h"
#include "sente/internal/inner_budget.h"
#include "table/columns.h"
#include "table/range_source.h"
#include "table/sheet.h"

namespace sente::app::explore {
namespace {

std::vector<std::string> columns_field(const Json& request) {
  std::vector<std::string> asked = texts_field(request, "columns");
  if (asked.empty()) asked = {"outcome"};
  std::vector<std::string> names{"position"};
  const std::vector<std::string> offered = table_columns();
  for (const std::string& name : asked) {
    if (name != "position") names.push_back(offered[choose("column", name, offered)]);
  }
  return names;
}

Json json_place(const std::string& position) {
  try {
    return place_in_matrix(position, true);
  } catch (const InputError&) {
    return nullptr;
  }
}

class TableRows final : public Job {
 public:
  explicit TableRows(const Json& request)
      : ruleset_name_(text_field(request, "ruleset")),
        range_(range_field(request)),
        is_misere_(flag_field(request, "misere")),
        names_(columns_field(request)),
        columns_(absl::StrJoin(names_, ","), is_misere_) {}

  void resume(Desk& desk, const Send& send) override {
    Session& session = desk.session();
    const Ruleset ruleset = desk.find(ruleset_name_);
    if (rows_.empty()) begin(session, ruleset, send);
    for (; !rows_.empty(); rows_.pop_front()) {
      session.store().budget().check();
      Row row = rows_.front();
      if (const auto fields = try_row(session, ruleset, row)) {
        send("row", *fields);
      } else {
        row.seconds *= 4;
        rows_.push_back(std::move(row));
      }
    }
  }

 private:
  struct Row {
    std::size_t index;
    std::string position;
    double seconds = 0.02;  // For its next try.
  };

  void begin(Session& session, const Ruleset& ruleset, const Send& send) {
    columns_.check_for(ruleset);
    RangeSource source(session, ruleset, range_);
    check_table_size(*source.size());
    std::size_t bytes = 0;
    while (!source.has_ended()) {
      rows_.push_back({rows_.size(), source.next()->position});
      if ((bytes += rows_.back().position.size()) > 4 * kMostRequestBytes) {
        throw InputError("the positions of this table are too long; use 'sente table'");
      }
    }
    std::vector<std::string> operands{ruleset.name()};
    operands.insert(operands.end(), range_.begin(), range_.end());
    std::vector<std::string> flags{"--columns", absl::StrJoin(names_, ",")};
    if (is_misere_) flags.emplace_back("--misere");
    send("table", {{"rows", rows_.size()},
                   {"columns", names_},
                   {"command", command_line(session, "table", operands, flags)},
                   {"csv", find_format("csv").head(columns_.headings())}});
  }

  std::vector<Cell> compute(Session& session, const Ruleset& ruleset, const Row& row) const {
    Budget own(0);
    own.start(row.seconds);
    const internal::InnerBudget inner(&own);
    query::Question question = columns_.question();
    question.sum = read_summands(ruleset, row.position);
    query::Answer answer;
    internal::complete_answer(session.solver(), question, answer);
    constexpr std::size_t kMostCellBytes = 64 << 10;
    const bool is_long = std::ranges::count(names_, "value") > 0 &&
                         (answer.loopy ? to_short_string(answer.loopy->value, kMostCellBytes)
                                       : to_short_string(answer.value.value(), kMostCellBytes))
                             .shortened;
    if (is_long) {
      throw LimitError(LimitError::Kind::kSize,
                       "the value is too long for a table in the explorer");
    }
    return columns_.cells(session, question, answer, false);
  }

  // Nothing if the row's own time ran out.
  std::optional<Json> try_row(Session& session, const Ruleset& ruleset, const Row& row) const {
    std::vector<Cell> cells;
    Reply reply;
    try {
      cells = compute(session, ruleset, row);
    } catch (const InputError& error) {
      reply = {.status = Reply::Status::kBadInput, .text = error.what()};
    } catch (const LimitError& limit) {
      if (limit.kind() == LimitError::Kind::kMemory) throw;
      session.store().budget().check();
      if (limit.kind() == LimitError::Kind::kTime) return std::nullopt;
      reply = {.status = Reply::Status::kLimit, .text = limit.what()};
      reply.limit = limit.kind();
    }
    columns_.complete(cells, ruleset, {row.position}, reply);
    Json by_name = Json::object();
    for (std::size_t column = 1; column < cells.size(); ++column) {
      Json& cell = by_name[names_[column]] = {{"text", cells[column].text}};
      if (Json x = json_approximation(cells[column].text); !x.is_null()) cell["number"] = x;
    }
    return Json{{"index", row.index},
                {"position", row.position},
                {"place", json_place(row.position)},
                {"cells", std::move(by_name)},
                {"error", reply.status == Reply::Status::kAnswered ? Json() : Json(reply.text)},
                {"csv", find_format("csv").row(columns_.headings(), cells)}};
  }

  std::string ruleset_name_;
  std::vector<std::string> range_;
  bool is_misere_;
  std::vector<std::string> names_;
  Columns columns_;
  std::deque<Row> rows_;  // Those that are still to be sent.
};

}  // namespace

std::unique_ptr<Job> make_table(const Json& request) {
  return std::make_unique<TableRows>(request);
}

}  // namespace sente::app::explore
