#include "sente/internal/proof/certificate.h"

#include "facade/solver_core.h"
#include "proof/misere_prover.h"
#include "proof/prover.h"
#include "sente/internal/game_access.h"

namespace sente::internal {
namespace {

// The referee looks the nimber of each heap up in a list that it has checked.
void write_heap_nimbers(std::size_t summand, const ProofRules& rules, Budget& budget, int threads,
                        const LineSink& sink) {
  std::uint64_t largest = 0;
  for (const Bytes& heap : rules.to_solver(rules.start())) {
    largest = std::max(largest, from_bytes<std::uint64_t>(heap));
  }
  Sequence sequence(rules.ruleset(), budget, threads);
  sequence.extend_to(largest);
  if (write_nimbers(summand, sequence, largest, sink)) {
    sink("period " + std::to_string(summand) + " " + period_words(*sequence.period()));
  }
}

}  // namespace

void write_certificate(Solver& solver, const ProofRequest& request, const LineSink& sink) {
  Engines& engines = solver.core().engines();
  GameStore& games = engines.games();
  const bool misere = request.convention == Convention::kMisere;
  const ProofSums sums(request);
  ProofText text(games, sink, request.most_bytes);
  text.write(kCertificateHeading);
  if (misere) text.write("misere");
  for (const auto& summand : request.summands) text.write("summand " + summand->heading());
  Game rest = games.zero();
  for (const Game plain : request.plain) {
    text.write("plain " + text.name_of(GameAccess::value_in(games, plain)));
    rest = rest + plain;
  }
  for (std::size_t i = 0; i < sums.size() && !misere; ++i) {
    if (sums.rules(i).evaluation() != ProofRules::Evaluation::kByNimbers) continue;
    write_heap_nimbers(i, sums.rules(i), games.budget(), solver.threads(),
                       [&](std::string_view line) { text.write(line); });
  }

  std::string claim;
  std::vector<WinnerClaim> starts;
  if (const Game* value = std::get_if<Game>(&request.claim)) {
    claim = "value " + text.name_of(GameAccess::value_in(games, *value));
    rest = rest - *value;
    starts = {{Player::kLeft, Player::kRight}, {Player::kRight, Player::kLeft}};
  } else if (const Outcome* outcome = std::get_if<Outcome>(&request.claim)) {
    claim = std::string("outcome ") + static_cast<char>(*outcome);
    for (const Player first : kPlayers) {
      const Outcome own = first == Player::kLeft ? Outcome::kLeft : Outcome::kRight;
      const bool wins = *outcome == own || *outcome == Outcome::kNext;
      starts.push_back({first, wins ? first : opponent(first)});
    }
  } else {
    starts = {std::get<WinnerClaim>(request.claim)};
    claim = "first " + player_word(starts[0].first) + " winner " + player_word(starts[0].winner);
  }

  claim += " :";
  if (misere) {
    MisereProver prover(solver, games.budget(), sums, text);
    for (const auto [first, winner] : starts) {
      claim += reason_word(prover.reason(sums.start(), winner, first));
    }
  } else {
    Prover prover(engines, solver.core().crew, sums, text, request.small);
    for (const auto [first, winner] : starts) {
      claim += reason_word(prover.reason(sums.start(), GameAccess::value(rest), winner, first));
    }
  }
  text.write("claim " + claim);
  text.write("end");
}

void write_period_certificate(const std::string& ruleset, const Sequence& sequence,
                              const LineSink& sink) {
  const Period period = sequence.period().value();
  sink(kCertificateHeading);
  sink("summand " + ruleset + " 0");
  write_nimbers(0, sequence, period.proved_at, sink);
  sink("claim period " + period_words(period));
  sink("end");
}

}  // namespace sente::internal
