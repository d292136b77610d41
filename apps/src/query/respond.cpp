#include "query/respond.h"

#include <absl/strings/str_join.h>

#include <algorithm>

#include "query/answer.h"
#include "query/breakdown.h"
#include "query/certificate_file.h"
#include "query/known.h"
#include "query/progress.h"

namespace sente::app {
namespace {

// All of them if they all agree, and otherwise those that do not. Each route is given once.
std::vector<Verification> telling_checks(std::span<const Verification> checks) {
  const bool agree = std::ranges::all_of(checks, &Verification::agrees);
  std::vector<Verification> telling;
  for (const Verification& check : checks) {
    if (check.agrees == agree && (telling.empty() || telling.back().method != check.method)) {
      telling.push_back(check);
    }
  }
  return telling;
}

std::string check_lines(std::span<const Verification> checks) {
  std::string text;
  for (const Verification& check : telling_checks(checks)) {
    text += line(!check.agrees            ? "MISMATCH"
                 : check.is_independent() ? "verified"
                                          : "repeated",
                 check.method);
  }
  return text;
}

void add_checks(Json& fields, std::span<const Verification> checks) {
  if (checks.empty()) return;
  std::vector<std::string> methods;
  std::vector<std::string> routes;
  for (const Verification& check : telling_checks(checks)) {
    methods.push_back(check.method);
    if (!check.route.empty() && std::ranges::count(routes, check.route) == 0) {
      routes.push_back(check.route);
    }
  }
  fields["verified"] = std::ranges::all_of(checks, &Verification::agrees);
  fields["verification"] = absl::StrJoin(methods, "; ");
  fields["routes"] = routes;
  fields["independent"] = std::ranges::all_of(checks, &Verification::is_independent);
}

// The work afterwards is done even if the store could not keep the answer.
void finish(Session& session, const query::Question& question, const query::Answer& answer,
            const Presentation& presentation, CertificateFile& certificate) {
  const bool passed =
      !question.verify ||
      (!answer.checks.empty() && std::ranges::all_of(answer.checks, &Verification::agrees));
  if (answer.complete && passed && presentation.afterwards) presentation.afterwards(answer);
  if (answer.complete && passed) certificate.write(session.solver(), question, answer);
  if (!session.options().json) session.console().print(certificate.for_person());
  answer.rethrow_failure();
}

void respond_to_person(Session& session, const query::Question& question,
                       const Presentation& presentation, CertificateFile& certificate) {
  Console& console = session.console();
  const query::Answer answer = internal::ask(session.context(), question, [&](const auto& found) {
    console.print(presentation.for_person(found));
    console.print(breakdown_for_person(session, question, found));
  });
  console.print(answer.complete ? check_lines(answer.checks)
                                : known_for_person(session, question, answer));
  finish(session, question, answer, presentation, certificate);
}

void respond_to_program(Session& session, const query::Question& question,
                        const Presentation& presentation, CertificateFile& certificate) {
  Json fields = json_head(session, question.sum);
  if (question.convention == Convention::kMisere) fields["misere"] = true;
  query::Answer answer;
  try {
    answer = internal::ask(session.context(), question, [&](const query::Answer& found) {
      answer = found;
      presentation.for_program(fields, found);
      add_breakdown(fields, session, question, found);
      fields["stats"] = json_stats(session);
    });
    if (!answer.complete) {
      fields["stats"] = json_stats(session);
      fields["stats"].update({{"nodes", answer.nodes}, {"seconds", answer.seconds}});
    }
    add_checks(fields, answer.checks);
    finish(session, question, answer, presentation, certificate);
  } catch (const std::exception& failure) {
    session.context().stop_clock();
    add_failure(fields, failure, json_known(session, question, answer));
    session.console().print(with_warnings(std::move(fields)));
    throw;
  }
  certificate.add_to(fields);
  session.console().print(with_warnings(std::move(fields)));
}

}  // namespace

query::Question read_question(Session& session, const Arguments& arguments, query::Goal goal) {
  return {.sum = read_sum(session, arguments.operands),
          .goal = goal,
          .convention = convention(arguments.has("--misere")),
          .verify = arguments.has("--verify"),
          .all_moves = arguments.has("--all-moves")};
}

void respond(Session& session, const query::Question& question, const Presentation& presentation,
             CertificateFile& certificate) {
  if (certificate.is_wanted()) require_certifiable(question.sum);
  draw(session, question.sum);
  const Progress progress(session);
  (session.options().json ? respond_to_program : respond_to_person)(session, question, presentation,
                                                                    certificate);
}

void deliver(Session& session, const Arguments& arguments, const Delivery& answer) {
  Console& console = session.console();
  const bool json = arguments.options.json;
  Json fields = json ? answer.for_program() : Json();
  if (!json) console.print(answer.for_person());
  std::vector<Verification> checks;
  try {
    if (arguments.has("--verify")) checks = naming_place("the answer is unchecked", answer.check);
  } catch (const std::exception&) {
    // The answer may have taken hours.
    if (json) console.print(with_warnings(std::move(fields)));
    throw;
  }
  if (json) add_checks(fields, checks);
  console.print(json ? with_warnings(std::move(fields)) : check_lines(checks));
  if (!std::ranges::all_of(checks, &Verification::agrees)) throw internal::check_disagrees();
}

void add_failure(Json& fields, const std::exception& failure, Json known) {
  fields["error"] = message_of(failure);
  if (exit_code_of(failure) != ExitCode::kLimit) return;
  fields["complete"] = false;
  fields["known"] = std::move(known);
}

std::string with_warnings(Json fields) {
  fields["warnings"] = Console::warnings();
  return json_line(fields);
}

}  // namespace sente::app
