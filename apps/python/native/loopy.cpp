// Loopy values.
#include "sente/loopy.h"

#include <functional>
#include <string>
#include <tuple>

#include "bridge.h"
#include "cli/flags.h"
#include "picture/figures.h"

namespace sente::python {
namespace {

std::optional<LoopyGame> as_loopy(py::handle value) {
  if (py::isinstance<LoopyGame>(value)) return value.cast<LoopyGame>();
  const std::optional<Game> game = as_game(value, false);
  return game ? std::optional(LoopyGame(*game)) : std::nullopt;
}

LoopyGame to_loopy(py::handle value) {
  if (py::isinstance<LoopyGame>(value)) return value.cast<LoopyGame>();
  if (!py::isinstance<py::str>(value)) return LoopyGame(to_game(value));
  return long_call([text = value.cast<std::string>()] { return parse_loopy_game(store(), text); });
}

std::string loopy_text(const LoopyGame& game, const std::string& notation) {
  return long_call([&] { return to_string(game, app::read_notation(notation)); });
}

template <class Operation>
void define_loopy_operator(py::class_<LoopyGame>& type, const char* name, Operation operation) {
  type.def(
      name,
      [operation](const LoopyGame& self, py::handle other) -> py::object {
        const std::optional<LoopyGame> game = as_loopy(other);
        if (!game) return py::reinterpret_borrow<py::object>(Py_NotImplemented);
        return py::cast(long_call([&] { return operation(self, *game); }));
      },
      py::is_operator());
}

template <class Measure>
void define_loopy_property(py::class_<LoopyGame>& type, const char* name, Measure measure) {
  type.def_property_readonly(name, [measure](const LoopyGame& self) {
    return long_call([&] { return std::invoke(measure, self); });
  });
}

void bind_loopy_game(py::module_& module) {
  using Self = const LoopyGame&;
  py::class_<LoopyGame> type(module, "LoopyGame",
                             "The value of a game in which play need not end.");
  type.def(py::init(&to_loopy), py::arg("value") = 0)
      .def("text", loopy_text, py::arg("notation") = "standard", "As that of a Game.")
      .def("as_short", &LoopyGame::as_short, "The same value as a Game, or None if it is loopy.")
      .def("__neg__", [](Self self) { return long_call([&] { return -self; }); })
      .def("__str__", [](Self self) { return loopy_text(self, "standard"); })
      .def("__repr__",
           [](Self self) {
             const auto [text, shortened] = long_call([&] { return to_short_string(self, 1000); });
             return shortened ? "<LoopyGame " + text + "...>" : "LoopyGame('" + text + "')";
           })
      .def("_repr_svg_",
           [](Self self) -> std::optional<std::string> {
             try {
               return long_call([&] { return to_svg(app::draw_graph(self)); });
             } catch (const LimitError&) {
               return std::nullopt;
             }
           })
      .def("__reduce__", [](Self self) {
        return py::make_tuple(py::type::of<LoopyGame>(),
                              py::make_tuple(loopy_text(self, "shared")));
      });
  define_loopy_property(type, "outcome", [](Self self) { return std::string(1, self.outcome()); });
  define_loopy_property(type, "onside", &LoopyGame::onside);
  define_loopy_property(type, "offside", &LoopyGame::offside);
  define_loopy_property(type, "is_stopper", &LoopyGame::is_stopper);
  define_loopy_property(type, "has_stopper_sides", &LoopyGame::has_stopper_sides);
  for (const Player player : kPlayers) {
    const bool left = player == Player::kLeft;
    define_loopy_property(type, left ? "left_options" : "right_options",
                          [player](Self self) { return self.options(player); });
    define_loopy_property(type, left ? "left_stop" : "right_stop",
                          [player](Self self) { return stop(self, player); });
  }
  define_loopy_operator(type, "__add__", std::plus());
  define_loopy_operator(type, "__radd__", std::plus());
  define_loopy_operator(type, "__sub__", std::minus());
  define_loopy_operator(type, "__rsub__", [](Self g, Self h) { return h - g; });
  define_loopy_operator(type, "__le__", std::less_equal());
  define_loopy_operator(type, "__ge__", std::greater_equal());
  define_loopy_operator(type, "__lt__", std::less());
  define_loopy_operator(type, "__gt__", std::greater());
  // A short value equals, and hashes as, its Game.
  type.def(
          "__eq__",
          [](Self self, py::handle other) {
            if (py::isinstance<LoopyGame>(other)) {
              return long_call([&, game = other.cast<LoopyGame>()] { return self == game; });
            }
            return self.as_short() && py::cast(self.as_short()).equal(other);
          },
          py::is_operator())
      .def("__hash__",
           [](Self self) {
             return self.as_short() ? py::hash(py::cast(self.as_short()))
                                    : static_cast<py::ssize_t>(self.hash() / 2);
           })
      .def("__bool__", [](Self self) { return self.as_short() != store().zero(); });
  type.attr("__module__") = "sente";
}

}  // namespace

void bind_loopy(py::module_& module) {
  bind_loopy_game(module);
  for (const auto& [name, function, summary] :
       {std::tuple{"upsum", &upsum, "The onside of g + h."},
        std::tuple{"downsum", &downsum, "The offside of g + h."}}) {
    module.def(
        name,
        [function = function](py::handle g, py::handle h) {
          return long_call([&, a = to_loopy(g), b = to_loopy(h)] { return function(a, b); });
        },
        py::arg("g"), py::arg("h"), summary);
  }
  module.def(
      "degree",
      [](py::handle value) { return long_call([g = to_loopy(value)] { return degree(g); }); },
      py::arg("game"), "How loopy a stopper is: `upsum(game, -game)`.");
  module.def(
      "variety",
      [](py::handle value, py::handle given) {
        const std::optional<LoopyGame> d =
            given.is_none() ? std::nullopt : std::optional(to_loopy(given));
        return long_call([&, g = to_loopy(value)] { return variety(g, d ? *d : degree(g)); });
      },
      py::arg("game"), py::arg("degree") = py::none(),
      "The variety of a stopper, by default for its own degree.");
  module.def(
      "draw_graph",
      [](py::handle value) {
        return long_call([g = to_loopy(value)] { return app::draw_graph(g); });
      },
      py::arg("game"), "The graph of a loopy value.");
}

}  // namespace sente::python
