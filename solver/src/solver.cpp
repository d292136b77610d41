#include "sente/solver.h"

#include <algorithm>
#include <optional>

#include "crew.h"
#include "engines.h"
#include "sente/error.h"
#include "sente/internal/endless_play.h"
#include "survey.h"
#include "verification.h"
#include "winning_move.h"

namespace sente {

using internal::Component;
using internal::guarded;
using internal::Worker;

namespace {

int thread_count(int asked) {
  if (asked < 0 || asked > Solver::kMaxThreads) {
    throw InputError("the number of threads must be from 1 to " +
                     std::to_string(Solver::kMaxThreads));
  }
  return asked != 0 ? asked : std::min(internal::Crew::default_threads(), Solver::kMaxThreads);
}

}  // namespace

class Solver::Impl {
 public:
  Impl(GameStore& store, SolverOptions options)
      : games(store),
        crew(store.budget(), thread_count(options.threads)),
        method_(options.method) {}

  // Runs work(engines, worker, components) on the crew.
  template <class Work>
  auto ask(std::span<const Summand> sum, Work work) {
    if (!engines_) {
      crew.forget_effort();
      engines_.emplace(games, internal::EngineSettings{.workers = crew.size(),
                                                       .lazy = method_ == Method::kLazy});
    }
    const std::vector<Component> components =
        guarded(games.budget(), sum, [&] { return engines_->components(sum); });
    return crew.race([&](Worker& worker) {
      return guarded(games.budget(), sum, [&] { return work(*engines_, worker, components); });
    });
  }

  void forget() { engines_.reset(); }

  GameStore& games;
  internal::Crew crew;

 private:
  Method method_;
  std::optional<internal::Engines> engines_;
};

Solver::Solver(GameStore& store, SolverOptions options)
    : impl_(std::make_unique<Impl>(store, options)) {}

Solver::~Solver() = default;

Game Solver::value(std::span<const Summand> sum) {
  return impl_->ask(sum, [](const internal::Engines& engines, Worker& worker,
                            std::span<const Component> components) {
    Game total = engines.games().zero();
    for (const Component& component : components) total = total + engines.value(worker, component);
    return total;
  });
}

Solution Solver::solve(std::span<const Summand> sum) {
  return impl_->ask(sum, internal::solve_sum);
}

std::optional<Move> Solver::winning_move(std::span<const Summand> sum, Player first) {
  std::optional<Move> move = impl_->ask(sum, [&](const internal::Engines& engines, Worker& worker,
                                                 std::span<const Component> components) {
    return find_winning_move(engines, worker, components, first);
  });
  if (!move) return std::nullopt;
  return Move{move->name, move->component, std::nullopt, true};
}

Verification Solver::verify(std::span<const Summand> sum, Game value) {
  impl_->forget();
  return verify_value(impl_->games, impl_->crew, sum, value);
}

Verification Solver::verify(std::span<const Summand> sum, Player first,
                            const std::optional<Move>& move) {
  impl_->forget();
  return verify_outcome(impl_->games, impl_->crew, sum, first, move);
}

int Solver::threads() const { return impl_->crew.size(); }

std::uint64_t Solver::nodes() const { return impl_->crew.nodes(); }

}  // namespace sente
