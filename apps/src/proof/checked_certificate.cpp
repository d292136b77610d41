#include "proof/checked_certificate.h"

#include <absl/strings/str_replace.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>

#include "proof/plain_rules.h"
#include "sente/internal/recursion.h"
#include "sente/internal/text.h"
#include "sente/notation.h"

namespace sente::app {

CheckedCertificate::CheckedCertificate(const Catalogue& catalogue, GameStore& games, Keep keep)
    : catalogue_(catalogue),
      games_(games),
      keep_(keep),
      judge_(rules_for_referee([&](const std::string& name) { return catalogue.find(name); },
                               trusted_)) {
  judge_.on_work = [&games] { internal::poll(games.budget()); };
}

void CheckedCertificate::read_line(std::string_view line) {
  games_.budget().check();
  const std::size_t steps = judge_.steps.size();
  judge_.read(line);
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (judge_.steps.size() > steps) {
    if (keep_ == Keep::kSteps) step_lines_.emplace_back(line);
  } else if (const auto words = referee::fields(line, ' '); !words.empty() && words[0] == "claim") {
    claim_line_ = line;
  }
}

void CheckedCertificate::read_file(const std::string& path) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  if (!file) {
    throw InputError("cannot read " + internal::quoted(path) + ": " + std::strerror(errno));
  }
  try {
    referee::for_each_line(path == "-" ? std::cin : file,
                           [&](std::string_view line) { read_line(line); });
    judge_.claim();
  } catch (const referee::Refusal& refusal) {
    throw Error("the certificate " + internal::quoted(path) + " is refused: " + refusal.what());
  }
}

referee::Claim CheckedCertificate::claim() const {
  referee::Claim claim = judge_.claim();
  for (auto& [name, fact] : claim) {
    fact =
        PlainRules::decoded(absl::StrReplaceAll(fact, {{std::string(PlainRules::kWithHooks), ""}}));
  }
  return claim;
}

CheckedCertificate::Start CheckedCertificate::start() {
  Start start;
  for (const referee::Referee::Summand& summand : judge_.summands) {
    std::string_view name = summand.ruleset;
    const bool trusts_hooks = name.ends_with(PlainRules::kWithHooks);
    if (trusts_hooks) name.remove_suffix(PlainRules::kWithHooks.size());
    const Ruleset ruleset = catalogue_.find(PlainRules::decoded(name));
    std::vector<Position> positions;
    for (internal::Bytes& bytes : PlainRules::sum_of(ruleset, summand.position)) {
      positions.push_back(internal::RulesetAccess::position(ruleset, std::move(bytes)));
      start.sum.emplace_back(positions.back());
      start.owners.push_back(static_cast<int>(start.bridges.size()));
    }
    if (positions.empty()) throw InputError("a summand of the certificate has no position");
    start.bridges.push_back(std::make_unique<Bridge>(positions, trusts_hooks));
  }
  for (const referee::Value plain : judge_.plain_summands) {
    start.sum.emplace_back(parse_game(games_, judge_.values.text(plain)));
    start.owners.push_back(-1);
  }
  return start;
}

}  // namespace sente::app
