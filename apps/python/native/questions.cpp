// The query library, as the package calls it.
#include <algorithm>
#include <string>
#include <vector>

#include "bridge.h"
#include "library.h"
#include "means.h"
#include "picture/figures.h"
#include "proof/checked_certificate.h"
#include "query/answer.h"
#include "query/starts.h"
#include "sente/internal/query/batch.h"
#include "sente/internal/query/formula.h"
#include "sente/internal/sums/step.h"
#include "table/columns.h"

namespace sente::python {
namespace {

using query::Question;

template <class AnyMove>
py::list to_list(const std::vector<AnyMove>& moves) {
  py::list list;
  for (const AnyMove& move : moves) {
    list.append(py::make_tuple(move.name, move.component, move.leaves, move.wins));
  }
  return list;
}

py::object to_bound(const std::optional<Dyadic>& bound) {
  return bound ? to_fraction(*bound) : py::none();
}

py::object to_regions(const std::optional<std::vector<query::Region>>& regions) {
  if (!regions) return py::none();
  py::list list;
  for (const query::Region& region : *regions) {
    list.append(py::make_tuple(region.summand, region.position, region.value));
  }
  return {std::move(list)};
}

py::list to_continuations(const std::vector<query::Continuation>& moves) {
  py::list list;
  for (const query::Continuation& next : moves) {
    const Move& move = next.move;
    list.append(
        py::make_tuple(move.name, move.component,
                       next.loopy_leaves ? py::cast(next.loopy_leaves) : py::cast(move.leaves),
                       move.wins, next.draws, next.becomes));
  }
  return list;
}

// Its lists and winners are by the player's name.
py::dict to_fields(const query::Answer& answer) {
  using namespace py::literals;
  py::dict winners;
  py::dict moves;
  py::dict refuted;
  py::dict all_moves;
  for (const Player player : kPlayers) {
    const char* name = app::json_name(player);
    const std::optional<Start>& start = answer.starts[player];
    if (start) winners[name] = app::winner_name(*start, player);
    moves[name] = to_list(answer.solution        ? answer.solution->moves[player]
                          : start && start->move ? std::vector{*start->move}
                                                 : std::vector<Move>());
    if (answer.loopy) moves[name] = to_list(answer.loopy->moves[player]);
    refuted[name] = to_list(answer.known.refuted[player]);
    if (const auto& all = answer.all_moves[player]) all_moves[name] = to_continuations(*all);
  }
  const query::Known& known = answer.known;
  py::dict fields("outcome"_a = answer.outcome, "value"_a = answer.value, "winners"_a = winners,
                  "moves"_a = moves,
                  "all_best_moves"_a = answer.solution && answer.solution->lists_all_best_moves,
                  "genus"_a = answer.genus ? std::optional(to_string(*answer.genus)) : std::nullopt,
                  "checks"_a = to_python(answer.checks), "refuted"_a = refuted,
                  "regions"_a = to_regions(answer.regions), "all_moves"_a = all_moves,
                  "bounds"_a = py::make_tuple(to_bound(known.at_least), to_bound(known.at_most),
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
  app::Json written = app::Json::object();
  const auto find = [&] {
    app::CertificateFile certificate(means.files());
    if (certificate.is_wanted()) app::require_certifiable(question.sum);
    internal::Context context(store(), means.settings());
    context.set_certifier(app::verify_by_certificate);
    query::Answer answer = internal::ask(context, question);
    if (!answer.failure) certificate.write(context.solver(), question, answer);
    certificate.add_to(written);
    return answer;
  };
  py::dict fields = to_fields(long_call(find, means.time_limit));
  fields["certificate"] = to_python(written["certificate"]);
  return fields;
}

using Computed = std::vector<internal::ComputedColumns::Result>;

// Each is a cell, and why the calculator refused it.
py::list to_cells(const Computed& results) {
  py::list cells;
  for (const auto& [answer, error] : results) {
    cells.append(py::make_tuple(answer ? to_object(*answer) : py::none(), error));
  }
  return cells;
}

// Each row is a position's text or, as a Python ruleset need not have texts, a list of summands.
// `compute` has each NAME=EXPR.
py::list ask_each(const Question& question, const Ruleset& ruleset, const py::list& rows,
                  const std::vector<std::string>& compute, const Means& means,
                  bool stops_at_failure) {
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
  std::vector<std::pair<query::Answer, Computed>> answers;
  long_call([&] {
    internal::Context context(store(), means.settings());
    context.set_certifier(app::verify_by_certificate);
    const internal::ComputedColumns columns(store(), compute, context.settings().rulesets.find,
                                            app::Columns::all_names());
    plan.question.goal = std::max(question.goal, columns.goal());
    internal::ask_each(context, plan, texts, [&](std::size_t index, query::Answer answer) {
      if (stops_at_failure) answer.rethrow_failure();
      Computed computed(compute.size());
      if (!compute.empty() && !answer.failure) {
        computed = columns.evaluate(store(), {plan.read(texts[index]), answer});
      }
      for (const auto& [cell, error] : computed) {
        if (stops_at_failure && !error.empty()) throw InputError(error);
      }
      answers.emplace_back(std::move(answer), std::move(computed));
    });
  });
  py::list list;
  for (const auto& [answer, computed] : answers) {
    py::dict fields = to_fields(answer);
    fields["computed"] = to_cells(computed);
    list.append(fields);
  }
  return list;
}

// The facts of the claim, and what was trusted. `own` are the rulesets that are written in Python.
py::tuple check_certificate(const Library& library, const std::string& path,
                            const std::vector<Ruleset>& own, Seconds time_limit) {
  Catalogue catalogue = library.catalogue();
  catalogue.add({.name = "python", .summary = {}, .rules = {}, .syntax = {}, .example = {}},
                [&](std::string_view name) {
                  const auto found =
                      std::ranges::find(own, "python:" + std::string(name), &Ruleset::name);
                  if (found != own.end()) return *found;
                  throw InputError("the certificate is about the ruleset " + std::string(name) +
                                   ", which is written in Python; give that after the file");
                });
  app::CheckedCertificate certificate(catalogue, store(), app::CheckedCertificate::Keep::kClaim);
  long_call([&] { certificate.read_file(path); }, time_limit);
  return py::make_tuple(certificate.claim(), certificate.trusted());
}

// Each is the move's name, the summand that it is played in, and what replaces that summand.
py::list options_of(const py::list& summands, bool left) {
  const app::Sum sum = to_sum(summands);
  py::list options;
  for (std::size_t i = 0; i < sum.size(); ++i) {
    for (const internal::Step& step : long_call([&] {
           return internal::every_step({&sum[i], 1}, left ? Player::kLeft : Player::kRight);
         })) {
      options.append(py::make_tuple(step.move.name, i, step.leaves));
    }
  }
  return options;
}

}  // namespace

void bind_questions(py::module_& module) {
  py::class_<Question>(module, "Question")
      .def_readwrite("regions", &Question::regions)
      .def_readwrite("all_moves", &Question::all_moves)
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
  module.def("referee", check_certificate);
  module.def("options", options_of);
  module.def("draw_position", [](const py::list& summands, bool solved, int threads) {
    return long_call([&, sum = to_sum(summands)] {
      Solver solver(store(), {threads});
      return app::draw_position(sum, solved ? app::find_out(solver, sum) : app::Findings());
    });
  });
}

}  // namespace sente::python
