// Rulesets, positions and questions about them. The package wraps these in its own classes.
#include "sente/solver.h"

#include <dlfcn.h>

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "bridge.h"
#include "picture/figures.h"
#include "plugins/plugins.h"
#include "query/answer.h"
#include "sente/calculator.h"
#include "sente/check.h"
#include "sente/internal/plugin_loader.h"
#include "table/range.h"

namespace sente::python {
namespace {

using app::Sum;
using Seconds = std::optional<double>;

// pybind11 cannot make a variant whose types have no default.
Sum to_sum(const py::list& summands) {
  Sum sum;
  for (const py::handle summand : summands) {
    sum.push_back(py::isinstance<Game>(summand) ? Summand(summand.cast<Game>())
                                                : summand.cast<Position>());
  }
  return sum;
}

Player to_player(bool left) { return left ? Player::kLeft : Player::kRight; }

py::tuple to_tuple(const Move& move) {
  return py::make_tuple(move.name, move.component, move.leaves, move.wins);
}

// The catalogue, with the plugins of SENTE_PLUGIN_PATH and those that have been asked for.
class Library {
 public:
  Library() {
    // Plugins call into this module, whose symbols Python has kept private.
    Dl_info self{};
    if (dladdr(reinterpret_cast<void*>(&store), &self) != 0) {
      dlopen(self.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
    }
    change([&] { app::load_plugin_path(loader_, true); });
  }

  void load(const std::string& file) {
    change([&] { loader_.load(file); });
  }
  Catalogue catalogue() const {
    const std::lock_guard lock(mutex_);
    return catalogue_;
  }

 private:
  void change(const std::function<void()>& work) {
    long_call([&] {
      const std::lock_guard lock(mutex_);
      work();
    });
  }

  mutable std::mutex mutex_;
  Catalogue catalogue_ = Catalogue::built_in();
  Budget budget_{0};
  internal::PluginLoader loader_{catalogue_, budget_, [](const std::string& /*source*/) {}};
};

py::object to_object(const Answer& answer) {
  if (const bool* truth = answer.truth()) return py::bool_(*truth);
  if (const Game* game = answer.game()) return py::cast(*game);
  if (answer.list() == nullptr) return py::str(to_string(answer));
  py::list items;
  for (const Answer& item : *answer.list()) items.append(to_object(item));
  return {std::move(items)};
}

py::object evaluate(const Library& library, const std::string& text,
                    const std::map<std::string, Game>& variables) {
  const Catalogue catalogue = library.catalogue();
  const std::optional<Answer> answer = long_call([&] {
    Solver solver(store());
    PositionValues positions;
    positions.is_ruleset = [&](std::string_view name) { return catalogue.contains(name); };
    positions.value = [&](std::string_view name, std::string_view position) {
      return solver.value(app::read_summands(catalogue.find(name), std::string(position)));
    };
    Calculator calculator(store(), positions);
    for (const auto& [name, value] : variables) calculator.assign(name, value);
    return calculator.evaluate(text);
  });
  if (!answer) throw InputError("the expression is empty");
  return to_object(*answer);
}

void bind_rulesets(py::module_& module) {
  py::class_<Position>(module, "Summand")
      .def("__str__", &Position::to_string)
      .def_property_readonly("size", &Position::size);
  py::class_<Ruleset>(module, "Ruleset")
      .def_property_readonly("name", &Ruleset::name)
      .def_property_readonly("is_loopy", &Ruleset::is_loopy)
      .def("read", &app::read_summands)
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
           [](const Library& self, const std::string& name) { return self.catalogue().find(name); })
      .def("example",
           [](const Library& self, const std::string& name) {
             const RulesetInfo info = self.catalogue().info(name);
             return std::pair(info.example_name(), info.example);
           })
      .def("names", [](const Library& self) { return app::names_of(self.catalogue().list()); });
  py::class_<app::Range>(module, "Range")
      .def(py::init<const std::string&>())
      .def("current", &app::Range::current)
      .def("advance", &app::Range::advance);
}

}  // namespace

void bind_solver(py::module_& module) {
  bind_rulesets(module);
  py::class_<Solver>(module, "Solver")
      .def(py::init(
          [](int threads) { return std::make_unique<Solver>(store(), SolverOptions{threads}); }))
      .def_property_readonly("nodes", &Solver::nodes)
      .def("value",
           [](Solver& self, const py::list& summands, Seconds limit) {
             return long_call([&, sum = to_sum(summands)] { return self.value(sum); }, limit);
           })
      .def("solve",
           [](Solver& self, const py::list& summands, Seconds limit) {
             const Solution solution =
                 long_call([&, sum = to_sum(summands)] { return self.solve(sum); }, limit);
             PerPlayer<py::list> moves;
             for (const Player player : kPlayers) {
               for (const Move& move : solution.moves[player]) moves[player].append(to_tuple(move));
             }
             return py::make_tuple(solution.value, moves.left, moves.right,
                                   solution.lists_all_best_moves);
           })
      .def("start",
           [](Solver& self, const py::list& summands, bool left, bool misere, Seconds limit) {
             const Start start = long_call(
                 [&, sum = to_sum(summands)] {
                   return self.start(sum, to_player(left), app::convention(misere));
                 },
                 limit);
             return py::make_tuple(start.wins, start.draws,
                                   start.move ? to_tuple(*start.move) : py::object(py::none()));
           })
      .def("genus",
           [](Solver& self, const py::list& summands, Seconds limit) {
             return long_call([&, sum = to_sum(summands)] { return to_string(self.genus(sum)); },
                              limit);
           })
      .def("draw", [](Solver& self, const py::list& summands, bool solved) {
        return long_call([&, sum = to_sum(summands)] {
          return app::draw_position(sum, solved ? app::find_out(self, sum) : app::Findings());
        });
      });
}

}  // namespace sente::python
