#include "table/columns.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>
#include <utility>

#include "query/answer.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

// Each costs more than those before it.
enum class Question { kNone, kOutcome, kGenus, kValue, kMoves };

struct Row {
  Session& session;
  Inquiry& inquiry;
  bool for_person;

  Game value() const { return inquiry.value(); }
  Cell cell(Game game) const { return value_cell(session, game, for_person); }
  Cell cell(const Dyadic& x) const { return cell(session.store().number(x)); }
};

// How a row came about.
struct Origin {
  const Ruleset& ruleset;
  const Entry& entry;
  const Reply& reply;

  bool failed() const { return reply.status != Reply::Status::kAnswered; }
};

Cell empty_cell() { return {"", Cell::Kind::kWord, "null"}; }

Cell missing_cell(const Origin& row) {
  std::string mark = "error";
  if (row.reply.status == Reply::Status::kTimeout) mark = "timeout";
  if (row.reply.status == Reply::Status::kLimit) mark = "limit";
  if (row.entry.line != 0) mark += " (line " + std::to_string(row.entry.line) + ")";
  return {mark, Cell::Kind::kWord, "null"};
}

Cell size_cell(const Row& row) {
  Dyadic total;
  for (const Summand& summand : row.inquiry.sum()) {
    const std::optional<std::uint64_t> size = std::get<Position>(summand).size();
    if (!size) return empty_cell();
    total = total + Dyadic::from_unsigned(*size);
  }
  return {total.to_string(), Cell::Kind::kWord, total.to_string()};
}

Cell seconds_cell(const Origin& row) {
  const std::string text = std::to_string(row.reply.seconds);
  return {text, Cell::Kind::kWord, text};
}

Cell nimber_cell(const Row& row) {
  const auto parts = row.value().as_number_up_star();
  if (!parts || parts->number != 0 || parts->ups != 0) return empty_cell();
  return count_cell(parts->nimber);
}

Cell birthday_cell(const Row& row) {
  const Dyadic day = row.value().birthday();
  if (const auto small = day.to_int64()) return count_cell(*small);
  return {day.to_string()};
}

Cell moves_cell(const Row& row) {
  const Moves& moves = row.inquiry.solution().moves;
  std::string text;
  for (const Player player : kPlayers) {
    text += (text.empty() ? "" : "; ") + player_name(player) + ":";
    const char* separator = " ";
    for (const Move& move : moves[player]) {
      text += std::exchange(separator, ", ") + move_text(row.session, row.inquiry.sum(), move);
    }
    if (moves[player].empty()) text += " none";
  }
  if (row.for_person) return {text, Cell::Kind::kCode};
  return {text, Cell::Kind::kCode, json_text(json_moves(row.session, moves))};
}

}  // namespace

Cell value_cell(const Session& session, Game value, bool shorten) {
  const bool latex = session.options().notation == Notation::kLatex;
  return {shorten ? session.text_for_person(value, 200) : session.text(value),
          latex ? Cell::Kind::kFormula : Cell::Kind::kCode};
}

Cell count_cell(std::uint64_t count) {
  return {std::to_string(count), Cell::Kind::kWord, std::to_string(count)};
}

struct Column {
  std::string_view name;
  std::size_t width;
  Question question;
  Cell (*compute)(const Row&);
  Cell (*describe)(const Origin&) = nullptr;  // For those that are not computed.
};

namespace {

using enum Question;

constexpr std::array<Column, 17> kColumns{{
    {"ruleset", 14, kNone, nullptr,
     [](const Origin& row) {
       return Cell{row.ruleset.name(), Cell::Kind::kCode};
     }},
    {"position", 0, kNone, nullptr,
     [](const Origin& row) {
       return Cell{row.entry.position, Cell::Kind::kCode};
     }},
    {"size", 0, kNone, size_cell},
    {"value", 24, kValue, [](const Row& row) { return row.cell(row.value()); }},
    {"outcome", 0, kOutcome, [](const Row& row) { return Cell{row.inquiry.outcome()}; }},
    {"nimber", 0, kValue, nimber_cell},
    {"left_stop", 0, kValue, [](const Row& row) { return row.cell(row.value().left_stop()); }},
    {"right_stop", 0, kValue, [](const Row& row) { return row.cell(row.value().right_stop()); }},
    {"mean", 8, kValue, [](const Row& row) { return row.cell(row.value().mean()); }},
    {"temperature", 0, kValue, [](const Row& row) { return row.cell(row.value().temperature()); }},
    {"birthday", 0, kValue, birthday_cell},
    {"genus", 8, kGenus,
     [](const Row& row) {
       return Cell{to_string(row.inquiry.genus()), Cell::Kind::kCode};
     }},
    {"moves", 32, kMoves, moves_cell},
    {"nodes", 11, kNone, nullptr, [](const Origin& row) { return count_cell(row.reply.nodes); }},
    {"seconds", 10, kNone, nullptr, seconds_cell},
    {"line", 6, kNone, nullptr,
     [](const Origin& row) {
       return row.entry.line != 0 ? count_cell(row.entry.line) : empty_cell();
     }},
    {"error", 0, kNone, nullptr,
     [](const Origin& row) {
       const std::string& text = row.reply.text;
       return row.failed() ? Cell{text.substr(0, text.find('\n')), Cell::Kind::kForeign}
                           : empty_cell();
     }},
}};

}  // namespace

Columns::Columns(const std::string& names, bool misere) {
  for (const auto part : absl::StrSplit(names, absl::ByAnyChar(", "), absl::SkipEmpty())) {
    const std::string name(part);
    const Column* column = &choose_row("column", name, kColumns);
    if (std::ranges::find(columns_, column) != columns_.end()) {
      throw InputError("--columns names " + internal::quoted(name) + " twice");
    }
    if (misere && column->question >= kValue) {
      throw InputError("the column " + internal::quoted(name) +
                       " is about normal play, so it cannot go with --misere");
    }
    if (!misere && column->question == kGenus)
      throw InputError("the column 'genus' needs --misere");
    columns_.push_back(column);
  }
  if (columns_.empty()) throw InputError("--columns needs names, as in position,value");
}

void Columns::check_for(const Ruleset& ruleset, bool misere) const {
  const Question hardest = std::ranges::max(columns_, {}, &Column::question)->question;
  if (ruleset.is_loopy() && (misere || hardest > kOutcome)) {
    throw InputError(ruleset.name() +
                     " is loopy, so it has only an outcome, and only in normal play");
  }
  if (hardest == kGenus && !ruleset.is_impartial()) {
    throw InputError(ruleset.name() + " is partizan, so it has no genus");
  }
}

std::vector<std::string> Columns::all_names() { return names_of(kColumns); }

std::vector<Heading> Columns::headings() const {
  std::vector<Heading> headings;
  headings.reserve(columns_.size());
  for (const Column* column : columns_) {
    headings.push_back({std::string(column->name), column->width});
  }
  return headings;
}

std::vector<Cell> Columns::compute(Session& session, Inquiry& inquiry, bool for_person) const {
  const Question hardest = std::ranges::max(columns_, {}, &Column::question)->question;
  if (hardest == kMoves) inquiry.solution();
  if (hardest == kValue) inquiry.value();
  std::vector<Cell> cells;
  cells.reserve(columns_.size());
  for (const Column* column : columns_) {
    cells.push_back(column->compute != nullptr ? column->compute({session, inquiry, for_person})
                                               : Cell());
  }
  return cells;
}

void Columns::complete(std::vector<Cell>& cells, const Ruleset& ruleset, const Entry& entry,
                       const Reply& reply) const {
  const Origin origin{ruleset, entry, reply};
  cells.resize(columns_.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (columns_[i]->describe != nullptr) {
      cells[i] = columns_[i]->describe(origin);
    } else if (origin.failed()) {
      cells[i] = missing_cell(origin);
    }
  }
}

}  // namespace sente::app
