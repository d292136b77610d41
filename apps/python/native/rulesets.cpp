// Rulesets, positions and expressions. The package wraps these in its own classes.
#include <algorithm>
#include <map>
#include <string>

#include "bridge.h"
#include "library.h"
#include "query/expressions.h"
#include "query/sum.h"
#include "sente/calculator.h"
#include "sente/check.h"
#include "sente/geometry.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/internal/text.h"
#include "table/range.h"

namespace sente::python {
namespace {

py::object evaluate(const Library& library, const std::string& text,
                    const std::map<std::string, LoopyGame>& variables) {
  const Catalogue catalogue = library.catalogue();
  const std::optional<Answer> answer = long_call([&] {
    Solver solver(store());
    PositionValues positions;
    positions.is_ruleset = [&](std::string_view name) { return catalogue.contains(name); };
    positions.any_value = [&](std::string_view name, std::string_view position) {
      return app::value_of(solver, app::read_summands(catalogue.find(name), std::string(position)));
    };
    Calculator calculator(store(), positions);
    for (const auto& [name, value] : variables) calculator.assign(name, Answer(value));
    return calculator.evaluate(text);
  });
  if (!answer) throw InputError("the expression is empty");
  return to_object(*answer);
}

// The sites and edges that the move touches, each with its role, by their names; and its cuts.
py::tuple geometry(const Position& position, const std::string& move, bool left) {
  const Player player = left ? Player::kLeft : Player::kRight;
  const MoveGeometry found = long_call([&] {
    const std::vector<Position::Option> options = position.options(player);
    const auto option = std::ranges::find(options, move, &Position::Option::move);
    if (option == options.end())
      throw InputError("that player has no move " + internal::quoted(move));
    return geometry_of(position, *option, player);
  });
  const Diagram diagram = position.diagram().value_or(Diagram());
  py::list sites;
  py::list edges;
  py::list cuts;
  for (const auto& [index, role] : found.sites) {
    sites.append(py::make_tuple(to_string(role), diagram.sites.at(index).name));
  }
  for (const auto& [index, role] : found.edges) {
    const Diagram::Edge& edge = diagram.edges.at(index);
    edges.append(py::make_tuple(to_string(role), diagram.sites.at(edge.from).name,
                                diagram.sites.at(edge.to).name));
  }
  for (const MoveGeometry::Cut& cut : found.cuts) {
    cuts.append(py::make_tuple(cut.from_x, cut.from_y, cut.to_x, cut.to_y));
  }
  return py::make_tuple(sites, edges, cuts);
}

}  // namespace

py::object to_object(const Answer& answer) {
  if (const bool* truth = answer.truth()) return py::bool_(*truth);
  if (const Game* game = answer.game()) return py::cast(*game);
  if (const LoopyGame* game = answer.loopy()) return py::cast(*game);
  if (answer.list() == nullptr) return py::str(to_string(answer));
  py::list items;
  for (const Answer& item : *answer.list()) items.append(to_object(item));
  return {std::move(items)};
}

void bind_rulesets(py::module_& module) {
  py::class_<Position>(module, "Summand")
      .def("__str__", &Position::to_string)
      .def_property_readonly("size", &Position::size)
      .def("geometry", geometry)
      .def("components",
           [](const Position& self) { return long_call([&] { return self.components(); }); });
  py::class_<Ruleset>(module, "Ruleset")
      .def_property_readonly("name", &Ruleset::name)
      .def_property_readonly("is_loopy", &Ruleset::is_loopy)
      .def_property_readonly("cell_letters",
                             [](const Ruleset& self) {
                               return internal::RulesetAccess::rules(self).cell_rules().letters;
                             })
      .def("read",
           [](const Ruleset& ruleset, const std::string& text) {
             return passing_on_warnings([&] { return app::read_summands(ruleset, text); });
           })
      .def("check", [](const Ruleset& ruleset, const std::string& example, std::uint64_t seed,
                       int games, bool reads) {
        const CheckReport report = long_call([&] {
          return check(store(), ruleset,
                       {.seed = seed, .games = games, .example = example, .tests_reading = reads});
        });
        const auto& failure = report.failure;
        return py::make_tuple(
            report.positions, report.claims,
            failure ? py::make_tuple(failure->claim, failure->position, failure->fault)
                    : py::object(py::none()));
      });
  py::class_<Library>(module, "Library")
      .def(py::init())
      .def("load", &Library::load)
      .def("evaluate", evaluate)
      .def("find",
           [](const Library& self, const std::string& name) {
             // A plugin's ruleset may get its first check now.
             return long_call([&] { return self.catalogue().find(name); });
           })
      .def("example",
           [](const Library& self, const std::string& name) {
             const RulesetInfo info = self.catalogue().info(name);
             return std::pair(info.example_name(), info.example);
           })
      .def("names", [](const Library& self) { return app::names_of(self.catalogue().list()); });
  py::class_<app::Range>(module, "Range")
      .def(py::init<const std::string&>())
      .def("is_plain", &app::Range::is_plain)
      .def("line",
           [](const app::Range& self) -> py::object {
             const auto line = self.line();
             if (!line) return py::none();
             return py::make_tuple(line->before, line->first, line->last, line->after);
           })
      .def("current", &app::Range::current)
      .def("advance", &app::Range::advance);
}

}  // namespace sente::python
