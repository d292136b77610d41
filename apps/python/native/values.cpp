// Games, the calculator's functions, and their pictures.
#include <string>
#include <vector>

#include "bridge.h"
#include "cli/flags.h"
#include "picture/figures.h"
#include "sente/cooling.h"
#include "sente/explain.h"
#include "sente/infinitesimals.h"
#include "sente/order.h"
#include "sente/products.h"
#include "sente/thermograph.h"

namespace sente::python {
namespace {

using app::Picture;
using py::arg;

std::vector<Game> to_games(const py::iterable& values) {
  if (py::isinstance<py::str>(values))
    throw py::type_error("a list of games is needed, not one text");
  std::vector<Game> games;
  for (const py::handle value : values) games.push_back(to_game(value));
  return games;
}

Dyadic to_dyadic(py::handle value) {
  const auto number = to_game(value).as_number();
  if (!number) throw InputError("a number is needed, not " + py::str(value).cast<std::string>());
  return *number;
}

bool is_rational(py::handle value) {
  return py::isinstance(value, py::module_::import("numbers").attr("Rational"));
}

py::int_ part_of(py::handle rational, const char* part) {
  const py::object whole = rational.attr(part);
  return PyCallable_Check(whole.ptr()) != 0 ? whole() : whole;  // A method, as in SageMath.
}

bool is_dyadic(py::handle rational) {
  return part_of(rational, "denominator").attr("bit_count")().cast<std::size_t>() == 1;
}

std::string text_of(Game game, const std::string& notation) {
  return long_call([&] { return to_string(game, app::read_notation(notation)); });
}

// An operand of a type that is no game lets Python try the other operand.
template <class Operation>
void define_operator(py::class_<Game>& type, const char* name, Operation operation) {
  type.def(
      name,
      [operation](Game self, py::handle other) -> py::object {
        const std::optional<Game> game = as_game(other, false);
        if (!game) return py::reinterpret_borrow<py::object>(Py_NotImplemented);
        return py::cast(long_call([&] { return operation(self, *game); }));
      },
      py::is_operator());
}

// A fraction that is not dyadic is no game, but it equals neither stop, so the stops decide.
template <class Order>
void define_order(py::class_<Game>& type, const char* name, Order order) {
  type.def(
      name,
      [order](Game self, py::handle other) -> py::object {
        if (is_rational(other) && !is_dyadic(other)) {
          const bool asks_below = order(0, 1);
          const py::object stop = to_fraction(asks_below ? self.left_stop() : self.right_stop());
          return py::bool_(order(stop, other));
        }
        const std::optional<Game> game = as_game(other, false);
        if (!game) return py::reinterpret_borrow<py::object>(Py_NotImplemented);
        return py::bool_(long_call([&] { return order(self, *game); }));
      },
      py::is_operator());
}

template <class Measure>
void define_number(py::class_<Game>& type, const char* name, Measure measure) {
  type.def_property_readonly(name, [measure](Game self) {
    return to_fraction(long_call([&] { return (self.*measure)(); }));
  });
}

template <class Result, class... Games, class... Extra>
void define_function(py::module_& module, const char* name, Result (*function)(Games...),
                     const Extra&... extra) {
  module.def(
      name,
      [function](std::conditional_t<true, py::handle, Games>... values) {
        const std::tuple games{to_game(values)...};
        return long_call([&] { return std::apply(function, games); });
      },
      extra...);
}

void bind_game(py::module_& module) {
  py::class_<Game> type(module, "Game", "The canonical value of a short game.");
  type.def(py::init([](py::handle value) { return to_game(value); }), arg("value") = 0)
      .def_static(
          "from_options",
          [](const py::iterable& left, const py::iterable& right) {
            const PerPlayer<std::vector<Game>> options{to_games(left), to_games(right)};
            return long_call([&] { return store().game(options.left, options.right); });
          },
          arg("left"), arg("right"), "The value of `{left | right}`.")
      .def("text", text_of, arg("notation") = "standard",
           "In the notation \"standard\", \"shared\", \"braces\" or \"latex\".")
      .def(
          "as_number",
          [](Game self) { return self.is_number() ? to_fraction(*self.as_number()) : py::none(); },
          "The Fraction that it is, or None.")
      .def(
          "as_nimber",
          [](Game self) {
            return is_nimber(self) ? std::optional(self.as_number_up_star()->nimber) : std::nullopt;
          },
          "The n of `*n`, or None.")
      .def_property_readonly(
          "outcome", [](Game self) { return std::string{static_cast<char>(self.outcome())}; })
      .def_property_readonly(
          "birthday",
          [](Game self) {
            return py::int_(to_fraction(long_call([&] { return self.birthday(); })));
          })
      .def("__neg__", [](Game self) { return long_call([&] { return -self; }); })
      .def("__str__", [](Game self) { return text_of(self, "standard"); })
      .def("__repr__",
           [](Game self) {
             const auto [text, shortened] = to_short_string(self, 1000);
             return shortened ? "<Game " + text + "...>" : "Game('" + text + "')";
           })
      .def("_repr_latex_", [](Game self) { return app::formula(self).latex; })
      .def("_repr_svg_",
           [](Game self) -> std::optional<std::string> {
             try {
               return long_call([&] { return to_svg(app::draw_tree(self)); });
             } catch (const LimitError&) {
               return std::nullopt;
             }
           })
      .def("__reduce__", [](Game self) {
        return py::make_tuple(py::type::of<Game>(), py::make_tuple(text_of(self, "shared")));
      });
  for (const Player player : kPlayers) {
    type.def_property_readonly(
        player == Player::kLeft ? "left_options" : "right_options",
        [player](Game self) { return long_call([&] { return distinct(self.options(player)); }); });
  }
  define_number(type, "left_stop", &Game::left_stop);
  define_number(type, "right_stop", &Game::right_stop);
  define_number(type, "mean", &Game::mean);
  define_number(type, "temperature", &Game::temperature);
  define_operator(type, "__add__", std::plus());
  define_operator(type, "__radd__", std::plus());
  define_operator(type, "__sub__", std::minus());
  define_operator(type, "__rsub__", [](Game g, Game h) { return h - g; });
  define_operator(type, "__mul__", &product);
  define_operator(type, "__rmul__", &product);
  define_order(type, "__le__", std::less_equal());
  define_order(type, "__ge__", std::greater_equal());
  define_order(type, "__lt__", std::less());
  define_order(type, "__gt__", std::greater());
  type.def(
          "__eq__",
          [](Game self, py::handle other) {
            if (py::isinstance<Game>(other)) return self == other.cast<Game>();
            if (py::isinstance<LoopyGame>(other)) return other.cast<LoopyGame>().as_short() == self;
            return self.is_number() && to_fraction(*self.as_number()).equal(other);
          },
          py::is_operator())
      // A number hashes as the Fraction that it equals.
      .def("__hash__",
           [](Game self) {
             return self.is_number() ? py::hash(to_fraction(*self.as_number()))
                                     : static_cast<py::ssize_t>(self.hash() / 2);
           })
      .def("__bool__", [](Game self) { return self != store().zero(); });
  // Pickles name the class by its public place.
  type.attr("__module__") = "sente";
}

void bind_functions(py::module_& module) {
  const arg game("game");
  define_function(module, "freeze", &freeze, game, "The game cooled by its own temperature.");
  define_function(module, "heat", &heat, game, arg("t"),
                  "A number stays. Otherwise `{heat(GL)+t | heat(GR)-t}`, for any game t.");
  define_function(module, "overheat", &overheat, game, arg("s"), arg("t"),
                  "An integer n gives n copies of s. Otherwise as `heat`.");
  define_function(module, "atomic_weight", &atomic_weight, game,
                  "How many ups a dicotic game is worth.");
  define_function(module, "reduced", &reduced, game, "The reduced canonical form.");
  define_function(module, "norton", &norton, game, arg("unit"),
                  "Norton's product, in which an integer n gives n copies of the unit.");
  define_function(module, "ordinal_sum", &ordinal_sum, arg("base"), arg("branch"),
                  "The sum in which a move in the base wipes out the branch.");
  define_function(module, "product", &product, arg("g"), arg("h"),
                  "The product of two numbers, two nimbers, or an integer and a game.");
  define_function(module, "is_infinitesimal", &is_infinitesimal, game,
                  "Whether both its stops are 0.");
  define_function(module, "is_dicotic", &is_dicotic, game,
                  "Whether, in each of its positions, both players can move or neither can.");
  module.def(
      "cool",
      [](py::handle value, py::handle t) {
        return long_call([g = to_game(value), by = to_dyadic(t)] { return cool(g, by); });
      },
      game, arg("t"), "The game with a tax of t on each move, for a number t above -1.");
  module.def(
      "born_by", [](int day) { return long_call([&] { return born_by(store(), day); }); },
      arg("day"), "Every value that is born by that day, up to day 3.");
  module.def(
      "covers",
      [](const py::iterable& values) {
        return long_call([all = to_games(values)] { return covers(all); });
      },
      arg("games"), "Each (i, j) with games[i] < games[j] and none of the games in between.");
  module.def("wall", [](Game value, bool left) {
    const Thermograph graph = long_call([&] { return Thermograph(value); });
    py::list corners;
    for (const auto& [at, temperature] : graph.wall(left ? Player::kLeft : Player::kRight)) {
      corners.append(py::make_tuple(to_fraction(at), to_fraction(temperature)));
    }
    return corners;
  });
}

void bind_pictures(py::module_& module) {
  py::class_<Picture>(module, "Picture", "A drawing, which shows itself in a notebook.")
      .def("svg", app::to_svg, "The text of an SVG file.")
      .def("tikz", app::to_tikz, "The same for LaTeX.")
      .def("__reduce__",
           [](const Picture& /*self*/) {
             throw py::type_error("a Picture cannot be pickled; keep its svg() or tikz()");
           })
      .def("_repr_svg_", app::to_svg);
  module.def(
      "draw_thermographs",
      [](const py::iterable& values) {
        return long_call([all = to_games(values)] { return app::draw_thermographs(all); });
      },
      arg("games"), "Their thermographs, on one pair of axes.");
  module.def(
      "draw_hasse",
      [](const py::iterable& values) {
        return long_call([all = to_games(values)] { return app::draw_hasse(all); });
      },
      arg("games"), "The Hasse diagram of their order.");
  module.def(
      "draw_tree",
      [](py::handle value, std::optional<std::uint64_t> depth) {
        return long_call(
            [&, g = to_game(value)] { return app::draw_tree(g, depth.value_or(UINT64_MAX)); });
      },
      arg("game"), arg("depth") = py::none(),
      "The tree of the canonical form, down to that depth.");
}

}  // namespace

py::object to_fraction(const Dyadic& number) {
  // Python refuses to read very long integers from text, but Decimal does not.
  const py::int_ numerator(
      py::module_::import("decimal").attr("Decimal")(number.scaled(number.exponent()).to_string()));
  return py::module_::import("fractions")
      .attr("Fraction")(numerator, py::int_(1) << py::int_(number.exponent()));
}

std::optional<Game> as_game(py::handle value, bool reads) {
  if (py::isinstance<Game>(value)) return value.cast<Game>();
  std::string text;
  if (reads && py::isinstance<py::str>(value)) {
    text = value.cast<std::string>();
  } else if (is_rational(value)) {
    const auto digits = [&](const char* part) {
      return py::str(py::module_::import("decimal").attr("Decimal")(part_of(value, part)))
          .cast<std::string>();
    };
    text = digits("numerator") + "/" + digits("denominator");
  } else {
    return std::nullopt;
  }
  return long_call([&] { return parse_game(store(), text); });
}

Game to_game(py::handle value) {
  if (const auto game = as_game(value, true)) return *game;
  throw py::type_error("a game is a Game, its text, an int or a Fraction, not " +
                       py::repr(value).cast<std::string>());
}

void bind_values(py::module_& module) {
  bind_game(module);
  bind_functions(module);
  bind_pictures(module);
}

}  // namespace sente::python
