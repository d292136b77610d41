#include "sente/sequence.h"

#include <string>
#include <utility>
#include <vector>

#include "cli/command.h"
#include "cli/numbers.h"
#include "query/answer.h"
#include "query/certificate_file.h"
#include "query/progress_bar.h"
#include "query/respond.h"
#include "query/sequence_report.h"
#include "sente/internal/query/sequence_run.h"

namespace sente::app {
namespace {

void extend(Session& session, const Ruleset& ruleset, Sequence& sequence, std::uint64_t last) {
  ProgressBar progress(session, "heaps");
  internal::run_sequence(session.context(), ruleset, sequence, last,
                         [&](std::uint64_t done, std::uint64_t resumed) {
                           progress.update(done, resumed, static_cast<double>(last) + 1);
                         });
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
  certificate.require_heap_rules(ruleset);
  extend(session, ruleset, sequence, *last);
  if (sequence.period()) certificate.write_period(ruleset, sequence);
  const auto as_json = [&] {
    Json fields = sequence_for_program(ruleset, sequence, *last, session.seconds());
    certificate.add_to(fields);
    return fields;
  };
  if (arguments.has("--print")) {
    print_nimbers(session, sequence, *last);
  } else {
    deliver(session, arguments,
            {[&] { return sequence_for_person(sequence, *last) + certificate.for_person(); },
             as_json, [&] { return std::vector{sequence.verify(*last)}; }});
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
