#include "sente/quotient.h"

#include <absl/cleanup/cleanup.h>

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/numbers.h"
#include "query/answer.h"
#include "query/quotient_report.h"
#include "query/respond.h"
#include "sente/internal/query/quotient_run.h"

namespace sente::app {
namespace {

void show_quotient_status(Session& session, const MisereQuotient& quotient) {
  const auto trial = quotient.trial();
  session.console().set_status("heap " + std::to_string(quotient.size()) + ", order " +
                               std::to_string(quotient.order()) +
                               (trial ? ", candidate " + std::to_string(trial->refuted + 1) +
                                            " of order " + std::to_string(trial->order)
                                      : ""));
}

void extend_quotient(Session& session, const internal::QuotientSubject& subject,
                     MisereQuotient& quotient, std::uint64_t last) {
  const bool shows_status = !session.options().quiet && Console::can_show_status();
  internal::Cadence status(0.5, 1);
  const absl::Cleanup erase_status = [&] { session.console().set_status(""); };
  internal::run_quotient(session.context(), subject, quotient, last, [&] {
    if (shows_status && status.is_due())
      status.run([&] { show_quotient_status(session, quotient); });
  });
}

ExitCode run_quotient(const Arguments& arguments) {
  if (arguments.operands.empty()) {
    throw InputError("quotient takes a ruleset, as in 'sente quotient kayles'");
  }
  const std::optional<std::uint64_t> to = read_count(arguments, "--to");
  const bool is_of_position = arguments.operands.size() > 1;
  if (is_of_position && to) throw InputError("--to counts heaps, so it cannot go with a position");
  Session session(arguments.options, arguments.value("--store"));
  Budget& budget = session.store().budget();
  std::optional<MisereQuotient> quotient;
  internal::QuotientSubject subject;
  Json fields;
  if (is_of_position) {
    const Sum sum = read_sum(session, arguments.operands);
    std::vector<Position> positions;
    for (const Summand& summand : sum) {
      if (!std::holds_alternative<Position>(summand)) {
        throw InputError("a value is a notion of normal play, so it has no misère quotient");
      }
      positions.push_back(std::get<Position>(summand));
    }
    const auto [ruleset, position] = label(session, sum);
    fields = {{"ruleset", ruleset}, {"position", position}};
    subject = {rulesets_of(sum), position};
    quotient.emplace(positions, budget);
  } else {
    subject.rulesets = {session.catalogue().find(arguments.operands[0])};
    fields = {{"ruleset", subject.rulesets[0].name()}};
    quotient.emplace(subject.rulesets[0], budget);
  }
  if (!quotient->can_be_completed() && !to && !arguments.options.time_limit) {
    throw InputError("no theorem can prove a period for " + subject.rulesets[0].name() +
                     ", so say where to stop with --to N or --time-limit SECONDS");
  }

  const std::uint64_t last = to.value_or(UINT64_MAX);
  const auto print = [&](const std::exception* failure) {
    const Notation notation = arguments.options.notation.value_or(Notation::kStandard);
    if (!arguments.options.json) {
      return session.console().print(
          quotient_for_person(*quotient, notation, is_of_position, failure != nullptr));
    }
    fields.update(quotient_for_program(*quotient, notation, is_of_position));
    fields["complete"] = failure == nullptr;
    if (failure != nullptr)
      add_failure(fields, *failure, {{"heaps", fields["heaps"]}, {"order", fields["order"]}});
    fields["stats"] = {{"seconds", session.seconds()}};
    session.console().print(with_warnings(fields));
  };
  try {
    extend_quotient(session, subject, *quotient, last);
  } catch (const std::exception& failure) {
    const ExitCode code = exit_code_of(failure);
    if (code == ExitCode::kLimit || code == ExitCode::kInterrupted) print(&failure);
    throw;
  }
  print(nullptr);
  return ExitCode::kAnswered;
}

}  // namespace

Command quotient_command() {
  return {
      .name = "quotient",
      .operands = "RULESET [POSITION...]",
      .summary = "The misère quotient of a heap game, or of an impartial position",
      .details =
          "  sente quotient kayles\n  sente quotient dawsons-kayles --to 33\n"
          "  sente quotient cram 3x3\n\n"
          "A quotient may be infinite. At a limit, or on Ctrl-C, it prints the quotient of the\n"
          "heaps so far, marked as partial.\n",
      .flags = {{"--to", "N", "The last heap; by default it goes on until a period is proved"},
                store_flag()},
      .run = run_quotient};
}

}  // namespace sente::app
