#include "sente/quotient.h"

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/numbers.h"
#include "query/answer.h"
#include "query/quotient_report.h"
#include "query/respond.h"
#include "sente/internal/query/result_store.h"

namespace sente::app {
namespace {

// Keeps a quotient in the file of --store, and starts from the one that is there.
class QuotientKeeper {
 public:
  QuotientKeeper(Session& session, const std::vector<Ruleset>& rulesets, std::string task,
                 MisereQuotient& quotient, std::uint64_t last)
      : store_(session.context(), rulesets, Convention::kMisere),
        task_(std::move(task)),
        quotient_(quotient) {
    for (const std::string& saved : store_.checkpoints(task_)) quotient.resume(saved, last);
    saved_at_ = stage();
  }

  // A run that asked for fewer heaps than the file has makes no progress, and so takes none away.
  void save() {
    if (stage() == saved_at_) return;
    cadence_.run([&] { store_.save_checkpoint(task_, 0, quotient_.save()); });
    saved_at_ = stage();
  }
  void save_if_due() {
    if (cadence_.is_due()) save();
  }

 private:
  using Stage = std::pair<std::uint64_t, std::uint64_t>;

  Stage stage() const {
    const auto trial = quotient_.trial();
    return {quotient_.size(), trial ? trial->refuted + 1 : 0};
  }

  internal::ResultStore store_;
  std::string task_;
  MisereQuotient& quotient_;
  Stage saved_at_;
  internal::Cadence cadence_{1, 0.05};
};

void show_quotient_status(Session& session, const MisereQuotient& quotient) {
  const auto trial = quotient.trial();
  session.console().set_status("heap " + std::to_string(quotient.size()) + ", order " +
                               std::to_string(quotient.order()) +
                               (trial ? ", candidate " + std::to_string(trial->refuted + 1) +
                                            " of order " + std::to_string(trial->order)
                                      : ""));
}

void extend_quotient(Session& session, MisereQuotient& quotient, std::uint64_t last,
                     QuotientKeeper* keeper) {
  const bool shows_status = !session.options().quiet && Console::can_show_status();
  internal::Cadence status(0.5, 1);
  try {
    while (quotient.step_towards(last)) {
      if (keeper != nullptr) keeper->save_if_due();
      if (shows_status && status.is_due())
        status.run([&] { show_quotient_status(session, quotient); });
    }
  } catch (const std::exception&) {
    session.console().set_status("");
    session.context().stop_clock();
    if (keeper != nullptr) keeper->save();
    throw;
  }
  session.console().set_status("");
  if (keeper != nullptr) keeper->save();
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
  std::vector<Ruleset> rulesets;
  Json fields;
  std::string task = "quotient";
  if (is_of_position) {
    const Sum sum = read_sum(session, arguments.operands);
    std::vector<Position> positions;
    for (const Summand& summand : sum) {
      if (!std::holds_alternative<Position>(summand)) {
        throw InputError("a value is a notion of normal play, so it has no misère quotient");
      }
      positions.push_back(std::get<Position>(summand));
    }
    rulesets = rulesets_of(sum);
    const auto [ruleset, position] = label(session, sum);
    fields = {{"ruleset", ruleset}, {"position", position}};
    task += " " + position;
    quotient.emplace(positions, budget);
  } else {
    rulesets = {session.catalogue().find(arguments.operands[0])};
    fields = {{"ruleset", rulesets[0].name()}};
    quotient.emplace(rulesets[0], budget);
  }
  if (!quotient->can_be_completed() && !to && !arguments.options.time_limit) {
    throw InputError("no theorem can prove a period for " + rulesets[0].name() +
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
  std::optional<QuotientKeeper> keeper;
  if (arguments.has("--store")) keeper.emplace(session, rulesets, task, *quotient, last);
  try {
    extend_quotient(session, *quotient, last, keeper ? &*keeper : nullptr);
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
