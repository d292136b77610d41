// The query library, as the package calls it.
#include <string>
#include <vector>

#include "bridge.h"
#include "library.h"
#include "picture/figures.h"
#include "query/answer.h"
#include "query/starts.h"
#include "sente/internal/query/batch.h"
#include "table/columns.h"

namespace sente::python {
namespace {

using query::Question;
using Seconds = std::optional<double>;

// How to answer, as the keyword arguments say.
struct Means {
  int threads = 0;
  Seconds time_limit;  // For the question, or for each row.
  std::optional<std::string> store;
  std::optional<Catalogue> catalogue;  // Set if there is a store.

  query::Settings settings() const {
    return {.solver = {threads},
            .store = store,
            .rulesets = catalogue ? query::RulesetLookup::in(*catalogue) : query::RulesetLookup()};
  }
};

// pybind11 cannot make a variant whose types have no default.
app::Sum to_sum(const py::handle summands) {
  app::Sum sum;
  for (const py::handle summand : summands) {
    if (py::isinstance<LoopyGame>(summand)) {
      sum.push_back(summand_of(summand.cast<LoopyGame>()));
      continue;
    }
    sum.push_back(py::isinstance<Game>(summand) ? Summand(summand.cast<Game>())
                                                : summand.cast<Position>());
  }
  return sum;
}

template <class AnyMove>
py::list to_list(const std::vector<AnyMove>& moves) {
  py::list list;
  for (const AnyMove& move : moves) {
    list.append(py::make_tuple(move.name, move.component, move.leaves, move.wins));
  }
  return list;
}

py::object to_python(const std::optional<Dyadic>& bound) {
  return bound ? to_fraction(*bound) : py::none();
}

// The exception is made, but not raised.
py::object to_python(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
    return py::none();
  } catch (const Error& error) {
    return make_exception(error);
  }
}

// Its lists and winners are by the player's name.
py::dict to_python(const query::Answer& answer) {
  using namespace py::literals;
  py::dict winners;
  py::dict moves;
  py::dict refuted;
  for (const Player player : kPlayers) {
    const char* name = app::json_name(player);
    const std::optional<Start>& start = answer.starts[player];
    if (start) winners[name] = app::winner_name(*start, player);
    moves[name] = to_list(answer.solution        ? answer.solution->moves[player]
                          : start && start->move ? std::vector{*start->move}
                                                 : std::vector<Move>());
    if (answer.loopy) moves[name] = to_list(answer.loopy->moves[player]);
    refuted[name] = to_list(answer.known.refuted[player]);
  }
  py::list checks;
  for (const Verification& check : answer.checks) {
    checks.append(py::make_tuple(check.route, check.method));
  }
  const query::Known& known = answer.known;
  py::dict fields("outcome"_a = answer.outcome, "value"_a = answer.value, "winners"_a = winners,
                  "moves"_a = moves,
                  "all_best_moves"_a = answer.solution && answer.solution->lists_all_best_moves,
                  "genus"_a = answer.genus ? std::optional(to_string(*answer.genus)) : std::nullopt,
                  "checks"_a = checks, "refuted"_a = refuted,
                  "bounds"_a = py::make_tuple(to_python(known.at_least), to_python(known.at_most),
                                              known.nimber_at_least, known.nimber_at_most),
                  "failure"_a = to_python(answer.failure), "nodes"_a = answer.nodes,
                  "seconds"_a = answer.seconds, "generalised_nimber"_a = py::none());
  if (const std::optional<LoopySolution>& loopy = answer.loopy) {
    fields["value"] = loopy->value;
    fields["all_best_moves"] = loopy->lists_all_best_moves;
    if (loopy->nimber) fields["generalised_nimber"] = to_string(*loopy->nimber);
  }
  return fields;
}

py::dict ask(Question question, const py::list& summands, const Means& means) {
  question.sum = to_sum(summands);
  return to_python(long_call(
      [&] { return query::Workspace(store(), means.settings()).ask(question); }, means.time_limit));
}

// Each row is a position's text or, as a Python ruleset need not have texts, a list of summands.
py::list ask_each(const Question& question, const Ruleset& ruleset, const py::list& rows,
                  const Means& means, bool stops_at_failure) {
  std::vector<std::string> texts;
  std::vector<app::Sum> sums;
  for (const py::handle row : rows) {
    const bool is_text = py::isinstance<py::str>(row);
    texts.push_back(is_text ? row.cast<std::string>() : std::to_string(sums.size()));
    if (!is_text) sums.push_back(to_sum(row));
  }
  internal::BatchPlan plan{ruleset, question, means.time_limit};
  plan.read = [&](const std::string& text) {
    return sums.empty() ? app::read_summands(ruleset, text) : sums.at(std::stoull(text));
  };
  std::vector<query::Answer> answers;
  long_call([&] {
    internal::Context context(store(), means.settings());
    internal::ask_each(context, plan, texts, [&](std::size_t /*index*/, query::Answer answer) {
      if (stops_at_failure) answer.rethrow_failure();
      answers.push_back(std::move(answer));
    });
  });
  py::list list;
  for (const query::Answer& answer : answers) list.append(to_python(answer));
  return list;
}

}  // namespace

void bind_questions(py::module_& module) {
  py::class_<Means>(module, "Means")
      .def(py::init([](int threads, Seconds limit, const std::optional<std::string>& file,
                       const Library* library) {
        return Means{threads, limit, file,
                     library != nullptr ? std::optional(library->catalogue()) : std::nullopt};
      }));
  py::class_<Question>(module, "Question")
      .def_static("for_columns",
                  [](const std::string& names, bool misere, bool verify) {
                    Question question = app::Columns(names, misere).question();
                    question.verify = verify;
                    return question;
                  })
      .def_static("for_starts", [](std::optional<bool> left, bool misere, bool verify) {
        Question question{
            .goal = query::Goal::kStarts, .convention = app::convention(misere), .verify = verify};
        if (left) question.first = *left ? Player::kLeft : Player::kRight;
        return question;
      });
  module.def("ask", ask);
  module.def("ask_each", ask_each);
  module.def("draw_position", [](const py::list& summands, bool solved, int threads) {
    return long_call([&, sum = to_sum(summands)] {
      Solver solver(store(), {threads});
      return app::draw_position(sum, solved ? app::find_out(solver, sum) : app::Findings());
    });
  });
}

}  // namespace sente::python
