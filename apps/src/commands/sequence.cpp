#include "sente/sequence.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "cli/command.h"
#include "cli/numbers.h"
#include "query/answer.h"
#include "query/certificate_file.h"
#include "query/progress_bar.h"
#include "query/respond.h"
#include "sente/internal/query/result_store.h"

namespace sente::app {
namespace {

// Keeps a sequence's nimbers in the file of --store, and starts from those that are there.
class Keeper {
 public:
  Keeper(Session& session, const Ruleset& ruleset, Sequence& sequence, std::uint64_t last)
      : store_(session.context(), {&ruleset, 1}, Convention::kNormal), sequence_(sequence) {
    std::vector<std::uint32_t> nimbers;
    store_.read_nimbers([&](std::uint64_t nimber) {
      if (saved_++ <= last) nimbers.push_back(static_cast<std::uint32_t>(nimber));
    });
    sequence.resume(nimbers);
  }

  void save() {
    std::vector<std::uint32_t> nimbers;
    for (std::uint64_t heap = saved_; heap < sequence_.size(); ++heap) {
      nimbers.push_back(sequence_.nimber(heap));
    }
    store_.add_nimbers(saved_, nimbers);
    saved_ += nimbers.size();
  }

 private:
  internal::ResultStore store_;
  Sequence& sequence_;
  std::uint64_t saved_ = 0;
};

// In steps of about a second, between which it saves and shows its progress.
void extend(Session& session, Sequence& sequence, std::uint64_t last, Keeper* keeper) {
  ProgressBar progress(session, "heaps");
  const std::uint64_t resumed = sequence.size();
  try {
    for (std::uint64_t step = 4096; !sequence.period() && sequence.size() <= last;) {
      const internal::Stopwatch watch;
      sequence.extend_to(sequence.size() + std::min(step, last - sequence.size()));
      if (watch.seconds() < 0.5) step *= 2;
      if (keeper != nullptr) keeper->save();
      progress.update(sequence.size(), resumed, static_cast<double>(last) + 1);
    }
  } catch (const Error&) {
    if (keeper != nullptr) keeper->save();
    throw;
  }
  sequence.extend_to(last);
}

void print_nimbers(Session& session, const Sequence& sequence, std::uint64_t last) {
  std::string text;
  for (std::uint64_t heap = 0;; ++heap) {
    text += std::to_string(sequence.nimber64(heap)) + '\n';
    if (heap < last && text.size() < (1 << 16)) continue;
    session.console().print(std::exchange(text, ""));
    session.store().budget().check();
    if (heap == last) return;
  }
}

std::string for_person(const Sequence& sequence, std::uint64_t last) {
  constexpr std::uint64_t kShown = 34;
  std::string first;
  for (std::uint64_t heap = 0; heap <= std::min(last, kShown); ++heap) {
    first += std::to_string(sequence.nimber64(heap)) + " ";
  }
  const std::optional<Period> period = sequence.period();
  const std::string saltus =
      period && period->saltus > 0 ? " and saltus " + std::to_string(period->saltus) : "";
  return line("nimbers", first + (last > kShown ? "... " : " ") + "(heaps 0 to " +
                             std::to_string(last) + ")") +
         line("largest", std::to_string(sequence.max_nimber64(last))) +
         line("period", !period ? "none is proved by these heaps"
                                : std::to_string(period->length) + saltus + " from heap " +
                                      std::to_string(period->preperiod) +
                                      ", proved by the heaps up to " +
                                      std::to_string(period->proved_at));
}

Json for_program(Session& session, const Ruleset& ruleset, const Sequence& sequence,
                 std::uint64_t last) {
  const std::optional<Period> period = sequence.period();
  return {{"ruleset", ruleset.name()},
          {"computed", last},
          {"period", period ? Json(period->length) : Json()},
          {"preperiod", period ? Json(period->preperiod) : Json()},
          {"proved_at", period ? Json(period->proved_at) : Json()},
          {"saltus", period ? Json(period->saltus) : Json()},
          {"max_nimber", sequence.max_nimber64(last)},
          {"stats", Json{{"nodes", sequence.size()}, {"seconds", session.seconds()}}}};
}

ExitCode run_sequence(const Arguments& arguments) {
  const auto last = read_count(arguments, "--to");
  if (arguments.operands.size() != 1 || !last) {
    throw InputError(
        "sequence takes a ruleset and --to, as in 'sente sequence octal:0.16 --to 600000'");
  }
  if (arguments.has("--print") && (arguments.options.json || arguments.has("--verify"))) {
    throw InputError("--print lists only nimbers, so it cannot go with --json or --verify");
  }
  Session session(arguments.options, arguments.value("--store"));
  const Ruleset ruleset = session.catalogue().find(arguments.operands[0]);
  Sequence sequence(ruleset, session.store().budget(), arguments.options.solver.threads);
  sequence.check_reach(*last);
  CertificateFile certificate(arguments);
  if (certificate.is_wanted() && !referee::heap_rules(ruleset.name(), "0")) {
    throw InputError(
        "the referee knows the periods only of finite octal codes and subtraction sets");
  }
  std::optional<Keeper> keeper;
  if (arguments.has("--store")) keeper.emplace(session, ruleset, sequence, *last);
  extend(session, sequence, *last, keeper ? &*keeper : nullptr);
  if (sequence.period()) certificate.write_period(ruleset, sequence);
  const auto as_json = [&] {
    Json fields = for_program(session, ruleset, sequence, *last);
    certificate.add_to(fields);
    return fields;
  };
  if (arguments.has("--print")) {
    print_nimbers(session, sequence, *last);
  } else {
    deliver(session, arguments,
            {[&] { return for_person(sequence, *last) + certificate.for_person(); }, as_json,
             [&] { return std::vector{sequence.verify(*last)}; }});
  }
  if (certificate.is_wanted() && !sequence.period()) {
    throw Error("no certificate is written, as these heaps prove no period");
  }
  return ExitCode::kAnswered;
}

}  // namespace

Command sequence_command() {
  return {.name = "sequence",
          .operands = "RULESET --to N",
          .summary = "A heap game's nimbers, and its period where one is proved",
          .details =
              "  sente sequence octal:0.16 --to 600000\n  sente sequence grundy --to 1e6 --print\n"
              "  sente sequence hexadecimal:0.28 --to 1000\n",
          .flags = {{"--to", "N", "The last heap"},
                    {"--print", "", "List the nimbers instead, one a line from heap 0"},
                    verify_flag(),
                    {"--certificate", "FILE",
                     "Also write a proof of the period, which sente-referee checks"},
                    store_flag()},
          .run = run_sequence};
}

}  // namespace sente::app
