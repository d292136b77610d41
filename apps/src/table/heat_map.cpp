#include "table/heat_map.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "picture/figures.h"
#include "query/answer.h"
#include "table/columns.h"
#include "table/range_source.h"
#include "table/sheet.h"

namespace sente::app {
namespace {

// What a heat map shows: the last of some computed columns. A fixed column is one too.
struct HeatColumn {
  std::string name;
  internal::ComputedColumns computed;
};

HeatColumn read_heat_column(Session& session, const Arguments& arguments) {
  std::vector<std::string> names = heat_columns();
  const std::vector<std::string> own = read_computed_columns(session, arguments).names();
  names.insert(names.end(), own.begin(), own.end());
  std::vector<std::string> lower = names;
  for (std::string& each : lower) absl::AsciiStrToLower(&each);
  const std::string usual = own.empty() ? names.front() : names.back();
  const std::string name =
      names[choose("column", arguments.value("--columns").value_or(usual), lower)];
  std::string shown = "shown";
  while (std::ranges::count(lower, shown) > 0) shown += '_';
  std::vector<std::string> definitions = arguments.values("--compute");
  definitions.push_back(shown + "=" + name);
  return {name, {session.store(), definitions, session.context().settings().rulesets.find}};
}

decltype(HeatCell::content) heat_content(const std::optional<Answer>& answer) {
  constexpr std::size_t kRoom = 24;
  if (!answer) return std::string();
  if (answer->game() != nullptr) return *answer->game();
  if (answer->surreal() != nullptr) return *answer->surreal();
  const auto [text, shortened] = to_short_string(*answer, kRoom);
  return shortened ? text + "…" : text;
}

}  // namespace

std::vector<std::string> heat_columns() {
  return {"outcome", "temperature", "mean", "left_stop", "right_stop",
          "nimber",  "birthday",    "size", "value"};
}

Picture draw_table(Session& session, const Arguments& arguments, const Ruleset& ruleset,
                   std::span<const std::string> ranges) {
  constexpr double kMostCells = 10'000;
  const bool misere = arguments.has("--misere");
  const auto [name, computed] = read_heat_column(session, arguments);
  const std::string quantity = name == "temperature" ? "temperatures" : name;
  if (misere && computed.goal() >= query::Goal::kValue) {
    throw InputError("misère play has no temperatures, and no values");
  }
  if (ruleset.is_loopy() && name == "temperature")
    throw InputError(ruleset.name() + " is loopy, so it has no temperatures");
  RangeSource source(session, ruleset, ranges);
  if (source.size() > kMostCells) {
    throw LimitError(LimitError::Kind::kSize, "a heat map shows at most 10000 cells");
  }
  std::vector<HeatCell> cells;
  while (!source.has_ended()) {
    const Entry entry = *source.next();
    const auto [row, column] = place_in_matrix(entry.position, true);
    const query::Question question{.sum = read_summands(ruleset, entry.position),
                                   .goal = computed.goal(),
                                   .convention = convention(misere)};
    query::Answer answer;
    internal::complete_answer(session.solver(), question, answer);
    const auto [shown, error] = computed.evaluate(session.store(), {question.sum, answer}).back();
    if (!error.empty()) warn(source.place(entry) + ": " + error);
    cells.push_back({row, column, name == "outcome" ? *answer.outcome : heat_content(shown)});
  }
  return draw_heat_map((misere ? "misère " : "") + ruleset.name(), cells, quantity);
}

}  // namespace sente::app
