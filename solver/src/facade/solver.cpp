#include "sente/solver.h"

#include <algorithm>
#include <optional>

#include "check/verification.h"
#include "facade/loopy_sum.h"
#include "facade/plain_play.h"
#include "facade/solver_core.h"
#include "sente/internal/rules/endless_play.h"
#include "sums/survey.h"
#include "sums/winning_move.h"

namespace sente {

using internal::Component;
using internal::guarded;
using internal::Worker;

Solver::Solver(GameStore& store, SolverOptions options)
    : core_(std::make_unique<internal::SolverCore>(store, options)) {}

Solver::Solver(std::unique_ptr<internal::SolverCore> core) : core_(std::move(core)) {}

Solver::~Solver() = default;

Game Solver::value(std::span<const Summand> sum) {
  return core_->ask_for_values(sum, [](const internal::Engines& engines, Worker& worker,
                                       std::span<const Component> components) {
    Game total = engines.games().zero();
    for (const Component& component : components) total = total + engines.value(worker, component);
    return total;
  });
}

Solution Solver::solve(std::span<const Summand> sum) {
  return core_->ask_for_values(sum, internal::solve_sum);
}

std::optional<Move> Solver::winning_move(std::span<const Summand> sum, Player first) {
  std::optional<Move> move = core_->ask(sum, [&](const internal::Engines& engines, Worker& worker,
                                                 std::span<const Component> components) {
    return find_winning_move(engines, worker, components, first);
  });
  if (!move) return std::nullopt;
  return Move{move->name, move->component, std::nullopt, true};
}

Start Solver::start(std::span<const Summand> sum, Player first, Convention convention) {
  if (convention == Convention::kMisere) {
    return core_->ask_misere(sum, [&](auto& engine) { return engine.start(sum, first); });
  }
  if (is_loopy(sum)) return internal::loopy_start(*this, sum, first);
  std::optional<Move> move = winning_move(sum, first);
  return {move.has_value(), std::move(move)};
}

Genus Solver::genus(std::span<const Summand> sum) {
  return core_->ask_misere(sum, [&](auto& engine) { return engine.genus(sum); });
}

namespace {

// A certificate is written from the tables, so they are freed only if that route fails.
internal::CertificateRoute certificate_route(Solver& solver, Convention convention) {
  internal::SolverCore& core = solver.core();
  if (core.certifier == nullptr) {
    core.forget();
    return nullptr;
  }
  return [&, convention](std::span<const Summand> sum, const internal::ProofClaim& claim) {
    const std::optional<bool> agrees = core.certifier(solver, core.games, sum, claim, convention);
    if (!agrees) core.forget();
    return agrees;
  };
}

}  // namespace

Verification Solver::verify(std::span<const Summand> sum, Game value) {
  return verify_value(core_->games, core_->crew, sum, value, internal::kUnboundedSearchNodes,
                      certificate_route(*this, Convention::kNormal));
}

Verification Solver::verify(std::span<const Summand> sum, Player first,
                            const std::optional<Move>& move) {
  return verify_outcome(core_->games, core_->crew, sum, first, move,
                        internal::kUnboundedSearchNodes,
                        certificate_route(*this, Convention::kNormal));
}

Verification Solver::verify(std::span<const Summand> sum, Player first, const Start& start,
                            Convention convention) {
  Budget& budget = core_->games.budget();
  if (convention == Convention::kMisere) {
    return internal::verify_misere(budget, sum, first, start, certificate_route(*this, convention));
  }
  if (is_loopy(sum)) {
    return sum.size() == 1
               ? internal::verify_loopy(budget, std::get<Position>(sum[0]), first, start)
               : internal::verify_loopy_start(*this, sum, first, start);
  }
  return verify(sum, first, start.move);
}

int Solver::threads() const { return core_->crew.size(); }

std::uint64_t Solver::nodes() const { return core_->crew.nodes() + core_->other_nodes; }

}  // namespace sente
