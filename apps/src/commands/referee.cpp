#include <absl/strings/str_join.h>

#include "cli/command.h"
#include "proof/checked_certificate.h"
#include "query/answer.h"
#include "query/respond.h"

namespace sente::app {
namespace {

ExitCode run_referee(const Arguments& arguments) {
  if (arguments.operands.size() != 1) throw InputError("referee takes the file of one certificate");
  Session session(arguments.options);
  CheckedCertificate certificate(session.catalogue(), session.store(),
                                 CheckedCertificate::Keep::kClaim);
  certificate.read_file(arguments.operands[0]);
  Json fields{{"accepted", true}};
  std::string text = "accepted\n";
  for (const auto& [name, fact] : certificate.claim()) {
    fields[name] = name.ends_with("period") ? Json(std::stoull(fact)) : Json(fact);
    text += name + std::string(10 - name.size(), ' ') + fact + "\n";
  }
  fields["trusted"] = certificate.trusted();
  if (!certificate.trusted().empty()) {
    text += "trusting  " + absl::StrJoin(certificate.trusted(), " and ") + "\n";
  }
  session.console().print(arguments.options.json ? with_warnings(std::move(fields)) : text);
  return ExitCode::kAnswered;
}

}  // namespace

Command referee_command() {
  return {.name = "referee",
          .operands = "FILE",
          .summary = "Check a certificate for a game that sente-referee does not know",
          .details =
              "It makes the checks of sente-referee, with the moves that the ruleset or plugin\n"
              "gives, and says what it took on trust.\n",
          .run = run_referee};
}

}  // namespace sente::app
