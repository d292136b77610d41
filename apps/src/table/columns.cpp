#include "table/columns.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <array>
#include <utility>

#include "query/answer.h"
#include "query/loopy.h"
#include "sente/internal/text.h"

namespace sente::app {
namespace {

using query::Goal;

struct Row {
  Session& session;
  const Sum& sum;
  const query::Answer& answer;
  bool for_person;

  Game value() const {
    return (answer.loopy ? answer.loopy->value.as_short() : answer.value).value();
  }
  Cell cell(Game game) const { return value_cell(session, game, for_person); }
  Cell cell(const Dyadic& x) const { return cell(session.store().number(x)); }
  Cell cell(const LoopyGame& game) const {
    return {
        for_person ? loopy_text_for_person(session, game, 200) : loopy_text(session, game),
        session.options().notation == Notation::kLatex ? Cell::Kind::kFormula : Cell::Kind::kCode};
  }
  bool is_short() const { return !answer.loopy || answer.loopy->value.as_short(); }
};

// How a row came about.
struct Origin {
  const Ruleset& ruleset;
  const Entry& entry;
  const Reply& reply;
  std::string error;  // Of the row, or of one of its computed cells.

  bool failed() const { return reply.status != Reply::Status::kAnswered; }
};

Cell empty_cell() { return {"", Cell::Kind::kWord, "null"}; }

Cell missing_cell(const Origin& row) {
  std::string mark = "error";
  if (row.reply.status == Reply::Status::kLimit) {
    mark = row.reply.limit == LimitError::Kind::kTime ? "timeout" : "limit";
  }
  if (row.entry.line != 0) mark += " (line " + std::to_string(row.entry.line) + ")";
  return {mark, Cell::Kind::kWord, "null"};
}

Cell size_cell(const Row& row) {
  Dyadic total;
  for (const Summand& summand : row.sum) {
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

template <Player P>
Cell stop_cell(const Row& row) {
  if (row.is_short())
    return row.cell(P == Player::kLeft ? row.value().left_stop() : row.value().right_stop());
  const LoopyGame& value = row.answer.loopy.value().value;
  return value.is_stopper() ? row.cell(stop(value, P)) : empty_cell();
}

template <Dyadic (Game::*Measure)() const>
Cell measure_cell(const Row& row) {
  return row.is_short() ? row.cell((row.value().*Measure)()) : empty_cell();
}

Cell nimber_cell(const Row& row) {
  if (!row.is_short()) {
    const std::optional<GeneralisedNimber>& nimber = row.answer.loopy.value().nimber;
    return nimber ? Cell{to_string(*nimber), Cell::Kind::kCode} : empty_cell();
  }
  const auto parts = row.value().as_number_up_star();
  if (!parts || parts->number != 0 || parts->ups != 0) return empty_cell();
  return count_cell(parts->nimber);
}

Cell birthday_cell(const Row& row) {
  if (!row.is_short()) return empty_cell();
  const Dyadic day = row.value().birthday();
  if (const auto small = day.to_int64()) return count_cell(*small);
  return {day.to_string()};
}

Cell moves_cell(const Row& row) {
  const std::optional<LoopySolution>& loopy = row.answer.loopy;
  Moves moves = loopy ? Moves() : row.answer.solution.value().moves;
  for (const Player player : kPlayers) {
    if (!loopy) break;
    for (const LoopyMove& move : loopy->moves[player])
      moves[player].push_back({move.name, move.component, {}});
  }
  std::string text;
  for (const Player player : kPlayers) {
    text += (text.empty() ? "" : "; ") + player_name(player) + ":";
    const char* separator = " ";
    for (const Move& move : moves[player]) {
      text += std::exchange(separator, ", ") + move_text(row.session, row.sum, move);
    }
    if (moves[player].empty()) text += " none";
  }
  if (row.for_person) return {text, Cell::Kind::kCode};
  return {
      text, Cell::Kind::kCode,
      json_text(loopy ? json_loopy_moves(row.session, *loopy) : json_moves(row.session, moves))};
}

Cell computed_cell(const Row& row, const internal::ComputedColumns::Result& result) {
  if (!result.error.empty()) return {.text = "", .error = result.error};
  if (!result.answer) return empty_cell();
  const Answer& answer = *result.answer;
  if (answer.game() != nullptr) return row.cell(*answer.game());
  if (answer.loopy() != nullptr) return row.cell(*answer.loopy());
  if (answer.text() != nullptr) return {*answer.text(), Cell::Kind::kForeign};
  if (answer.truth() != nullptr) return {to_string(answer), Cell::Kind::kWord, to_string(answer)};
  // A list may hold any text, which must not pass for LaTeX.
  const Notation notation = row.session.options().notation.value_or(Notation::kStandard);
  if (notation != Notation::kLatex) return {to_string(answer, notation), Cell::Kind::kCode};
  if (answer.surreal() != nullptr) return {to_string(answer, notation), Cell::Kind::kFormula};
  return {to_string(answer), Cell::Kind::kCode};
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
  Goal goal;
  Cell (*compute)(const Row&);
  Cell (*describe)(const Origin&) = nullptr;  // For those that are not computed.
};

namespace {

using enum Goal;

constexpr std::array<Column, 17> kColumns{{
    {"ruleset", 14, kNothing, nullptr,
     [](const Origin& row) {
       return Cell{row.ruleset.name(), Cell::Kind::kCode};
     }},
    {"position", 0, kNothing, nullptr,
     [](const Origin& row) {
       return Cell{row.entry.position, Cell::Kind::kCode};
     }},
    {"size", 0, kNothing, size_cell},
    {"value", 24, kValue,
     [](const Row& row) {
       return row.answer.loopy ? row.cell(row.answer.loopy->value) : row.cell(row.value());
     }},
    {"outcome", 0, kOutcome, [](const Row& row) { return Cell{{row.answer.outcome.value()}}; }},
    {"nimber", 0, kValue, nimber_cell},
    {"left_stop", 0, kValue, stop_cell<Player::kLeft>},
    {"right_stop", 0, kValue, stop_cell<Player::kRight>},
    {"mean", 8, kValue, measure_cell<&Game::mean>},
    {"temperature", 0, kValue, measure_cell<&Game::temperature>},
    {"birthday", 0, kValue, birthday_cell},
    {"genus", 8, kNothing,
     [](const Row& row) {
       return Cell{to_string(row.answer.genus.value()), Cell::Kind::kCode};
     }},
    {"moves", 32, kBestMoves, moves_cell},
    {"nodes", 11, kNothing, nullptr, [](const Origin& row) { return count_cell(row.reply.nodes); }},
    {"seconds", 10, kNothing, nullptr, seconds_cell},
    {"line", 6, kNothing, nullptr,
     [](const Origin& row) {
       return row.entry.line != 0 ? count_cell(row.entry.line) : empty_cell();
     }},
    {"error", 0, kNothing, nullptr,
     [](const Origin& row) {
       if (row.error.empty()) return empty_cell();
       return Cell{row.error.substr(0, row.error.find('\n')), Cell::Kind::kForeign};
     }},
}};

}  // namespace

Columns::Columns(const std::string& names, bool misere, internal::ComputedColumns computed)
    : misere_(misere), computed_(std::move(computed)) {
  std::vector<std::string> known = all_names();
  for (const std::string& name : computed_.names()) known.push_back(absl::AsciiStrToLower(name));
  for (const auto part : absl::StrSplit(names, absl::ByAnyChar(", "), absl::SkipEmpty())) {
    const std::string name(part);
    const std::size_t index = choose("column", name, known);
    const Choice choice = index < kColumns.size() ? Choice{&kColumns[index], 0}
                                                  : Choice{nullptr, index - kColumns.size()};
    if (std::ranges::find(columns_, choice) != columns_.end()) {
      throw InputError("--columns names " + internal::quoted(name) + " twice");
    }
    if (misere && choice.fixed != nullptr && choice.fixed->goal >= kValue) {
      throw InputError("the column " + internal::quoted(name) +
                       " is about normal play, so it cannot go with --misere");
    }
    columns_.push_back(choice);
  }
  if (columns_.empty()) throw InputError("--columns needs names, as in position,value");
  if (misere && computed_.goal() >= kValue) {
    throw InputError(
        "misère play has no values, so --compute can use only outcome, size and position");
  }
  if (std::ranges::count(columns_, nullptr, &Choice::fixed) > 0) return;
  for (std::size_t i = 0; i < computed_.names().size(); ++i) columns_.push_back({nullptr, i});
}

void Columns::check_for(const Ruleset& ruleset) const {
  const query::Question asked = question();
  if (asked.genus && !misere_) throw InputError("the column 'genus' needs --misere");
  if (ruleset.is_loopy() && misere_) {
    throw InputError(ruleset.name() + " is loopy, so it is not covered in misère play");
  }
  if (asked.genus && !ruleset.is_impartial()) {
    throw InputError(ruleset.name() + " is partizan, so it has no genus");
  }
}

std::vector<std::string> Columns::all_names() { return names_of(kColumns); }

std::vector<Heading> Columns::headings() const {
  std::vector<Heading> headings;
  headings.reserve(columns_.size());
  constexpr std::size_t kComputedWidth = 8;
  for (const auto [fixed, computed] : columns_) {
    headings.push_back(fixed != nullptr ? Heading{std::string(fixed->name), fixed->width}
                                        : Heading{computed_.names()[computed], kComputedWidth});
  }
  return headings;
}

query::Question Columns::question() const {
  query::Question question{.goal = computed_.goal(), .convention = convention(misere_)};
  for (const Choice& choice : columns_) {
    if (choice.fixed == nullptr) continue;
    question.goal = std::max(question.goal, choice.fixed->goal);
    question.genus = question.genus || choice.fixed->name == "genus";
  }
  return question;
}

std::vector<Cell> Columns::cells(Session& session, const query::Question& question,
                                 const query::Answer& answer, bool for_person) const {
  const Row row{session, question.sum, answer, for_person};
  const auto results = computed_.evaluate(session.store(), {question.sum, answer});
  std::vector<Cell> filled;
  filled.reserve(columns_.size());
  for (const auto [fixed, computed] : columns_) {
    filled.push_back(fixed == nullptr            ? computed_cell(row, results[computed])
                     : fixed->compute != nullptr ? fixed->compute(row)
                                                 : Cell());
  }
  return filled;
}

void Columns::complete(std::vector<Cell>& cells, const Ruleset& ruleset, const Entry& entry,
                       const Reply& reply) const {
  Origin origin{ruleset, entry, reply, error_in(cells)};
  if (origin.failed()) origin.error = reply.text;
  cells.resize(columns_.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const Column* fixed = columns_[i].fixed;
    if (fixed != nullptr && fixed->describe != nullptr) {
      cells[i] = fixed->describe(origin);
    } else if (origin.failed() || !cells[i].error.empty()) {
      cells[i] = missing_cell(origin);
    }
  }
}

Flag compute_flag() {
  return {"--compute", "NAME=EXPR", "Add a column, as in 'weight=atomic_weight(value)'"};
}

internal::ComputedColumns read_computed_columns(Session& session, const Arguments& arguments) {
  // A row of JSON may have these fields too.
  std::vector<std::string> taken = Columns::all_names();
  taken.insert(taken.end(), {"warnings", "complete", "known"});
  return naming_place("--compute", [&] {
    return internal::ComputedColumns(session.store(), arguments.values("--compute"),
                                     session.context().settings().rulesets.find, taken);
  });
}

std::string error_in(std::span<const Cell> cells) {
  const auto cell = std::ranges::find_if(cells, [](const Cell& c) { return !c.error.empty(); });
  return cell != cells.end() ? cell->error : "";
}

}  // namespace sente::app
