#include "table/columns.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "query/answer.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

// Each answers those before it, and costs more.
enum class Question { kNone, kOutcome, kValue, kMoves };

struct Row {
  Session& session;
  const Sum& sum;
  bool for_person;
  Game value = session.store().zero();
  Outcome outcome{};
  Moves moves{};
  std::uint64_t nodes = 0;
  double seconds = 0;

  void ask(Question question);

  Cell cell(Game game) const {
    const bool latex = session.options().notation == Notation::kLatex;
    return {for_person ? session.text_for_person(game, 200) : session.text(game),
            latex ? Cell::Kind::kFormula : Cell::Kind::kCode};
  }
  Cell cell(const Dyadic& x) const { return cell(session.store().number(x)); }
};

void Row::ask(Question question) {
  Solver& solver = session.solver();
  const std::uint64_t earlier_nodes = solver.nodes();
  const double start = session.seconds();
  if (question == Question::kOutcome) {
    const bool left_wins = solver.winning_move(sum, Player::kLeft).has_value();
    outcome = outcome_of(left_wins, solver.winning_move(sum, Player::kRight).has_value());
  } else if (question == Question::kValue) {
    value = solver.value(sum);
  } else if (question == Question::kMoves) {
    Solution solution = solver.solve(sum);
    value = solution.value;
    moves = std::move(solution.moves);
  }
  if (question >= Question::kValue) outcome = value.outcome();
  nodes = solver.nodes() - earlier_nodes;
  seconds = std::round((session.seconds() - start) * 1e6) / 1e6;
}

Cell count_cell(std::uint64_t count) { return {std::to_string(count), Cell::Kind::kWord, count}; }

Cell nimber_cell(const Row& row) {
  const auto parts = row.value.as_number_up_star();
  if (!parts || parts->number != 0 || parts->ups != 0) return {"", Cell::Kind::kWord, Json()};
  return count_cell(parts->nimber);
}

Cell birthday_cell(const Row& row) {
  const Dyadic day = row.value.birthday();
  if (const auto small = day.to_int64()) return count_cell(*small);
  return {day.to_string()};
}

Cell moves_cell(const Row& row) {
  std::string text;
  for (const Player player : kPlayers) {
    text += (text.empty() ? "" : "; ") + player_name(player) + ":";
    const char* separator = " ";
    for (const Move& move : row.moves[player]) {
      text += std::exchange(separator, ", ") + move_text(row.session, row.sum, move);
    }
    if (row.moves[player].empty()) text += " none";
  }
  if (row.for_person) return {text, Cell::Kind::kCode};
  return {text, Cell::Kind::kCode, json_moves(row.session, row.moves)};
}

}  // namespace

struct Column {
  std::string_view name;
  std::size_t width;
  Question question;
  Cell (*fill)(const Row&);
};

namespace {

using enum Question;

constexpr std::array<Column, 13> kColumns{{
    {"ruleset", 14, kNone,
     [](const Row& row) {
       return Cell{label(row.session, row.sum).ruleset, Cell::Kind::kCode};
     }},
    {"position", 0, kNone,
     [](const Row& row) {
       return Cell{label(row.session, row.sum).position, Cell::Kind::kCode};
     }},
    {"value", 24, kValue, [](const Row& row) { return row.cell(row.value); }},
    {"outcome", 0, kOutcome, [](const Row& row) { return Cell{outcome_letter(row.outcome)}; }},
    {"nimber", 0, kValue, nimber_cell},
    {"left_stop", 0, kValue, [](const Row& row) { return row.cell(row.value.left_stop()); }},
    {"right_stop", 0, kValue, [](const Row& row) { return row.cell(row.value.right_stop()); }},
    {"mean", 8, kValue, [](const Row& row) { return row.cell(row.value.mean()); }},
    {"temperature", 0, kValue, [](const Row& row) { return row.cell(row.value.temperature()); }},
    {"birthday", 0, kValue, birthday_cell},
    {"moves", 32, kMoves, moves_cell},
    {"nodes", 11, kNone, [](const Row& row) { return count_cell(row.nodes); }},
    {"seconds", 10, kNone,
     [](const Row& row) {
       return Cell{std::to_string(row.seconds), Cell::Kind::kWord, row.seconds};
     }},
}};

}  // namespace

Columns::Columns(const std::string& names) {
  for (const auto part : absl::StrSplit(names, absl::ByAnyChar(", "), absl::SkipEmpty())) {
    const std::string name(part);
    const Column* column = &choose_row("column", name, kColumns);
    if (std::ranges::find(columns_, column) != columns_.end()) {
      throw InputError("--columns names " + internal::quoted(name) + " twice");
    }
    columns_.push_back(column);
  }
  if (columns_.empty()) throw InputError("--columns needs names, as in position,value");
}

std::vector<std::string> Columns::all_names() {
  std::vector<std::string> names;
  names.reserve(kColumns.size());
  for (const Column& column : kColumns) names.emplace_back(column.name);
  return names;
}

std::vector<Heading> Columns::headings() const {
  std::vector<Heading> headings;
  headings.reserve(columns_.size());
  for (const Column* column : columns_) {
    headings.push_back({std::string(column->name), column->width});
  }
  return headings;
}

std::vector<Cell> Columns::cells(Session& session, const Sum& sum, bool for_person) const {
  Row row{session, sum, for_person};
  row.ask(std::ranges::max(columns_, {}, &Column::question)->question);
  std::vector<Cell> cells;
  cells.reserve(columns_.size());
  for (const Column* column : columns_) cells.push_back(column->fill(row));
  return cells;
}

}  // namespace sente::app
