#include "sente/solver.h"

#include <algorithm>
#include <optional>

#include "check/verification.h"
#include "loopy/retrograde.h"
#include "misere/misere_engine.h"
#include "parallel/crew.h"
#include "sente/error.h"
#include "sente/internal/rules/endless_play.h"
#include "sums/engines.h"
#include "sums/snapshot.h"
#include "sums/steps.h"
#include "sums/survey.h"
#include "sums/winning_move.h"

namespace sente {

using internal::Component;
using internal::guarded;
using internal::Worker;

class Solver::Impl {
 public:
  Impl(GameStore& store, SolverOptions options)
      : games(store),
        crew(store.budget(), internal::Crew::thread_count(options.threads)),
        method_(options.method) {}

  Impl(Impl& whole, int lane) : games(whole.games), crew(whole.crew, lane), method_(whole.method_) {
    whole.engines();
    engines_ = whole.engines_;
  }

  internal::Engines& engines() {
    if (!engines_) {
      crew.forget_effort();
      engines_ = std::make_shared<internal::Engines>(
          games,
          internal::EngineSettings{.workers = crew.size(), .lazy = method_ == Method::kLazy});
    }
    return *engines_;
  }

  // Runs work(engines, worker, components) on the crew.
  template <class Work>
  auto ask(std::span<const Summand> sum, Work work) {
    internal::Engines& all = engines();
    const std::vector<Component> components =
        guarded(games.budget(), sum, [&] { return all.components(sum); });
    return crew.race([&](Worker& worker) {
      return guarded(games.budget(), sum, [&] { return work(all, worker, components); });
    });
  }

  // Runs work(engine) on this thread.
  template <class Work>
  auto ask_misere(std::span<const Summand> sum, Work work) {
    if (!misere_) misere_ = std::make_unique<internal::MisereEngine>(games.budget(), other_nodes);
    try {
      return guarded(games.budget(), sum, [&] { return work(*misere_); });
    } catch (const Error&) {
      misere_.reset();  // It may have stopped halfway through a change, or hold all the memory.
      throw;
    }
  }

  void forget() {
    engines_.reset();
    misere_.reset();
  }

  GameStore& games;
  internal::Crew crew;
  std::atomic<std::uint64_t> other_nodes = 0;  // Those that the crew did not visit.

 private:
  Method method_;
  std::shared_ptr<internal::Engines> engines_;
  std::unique_ptr<internal::MisereEngine> misere_;
};

Solver::Solver(GameStore& store, SolverOptions options)
    : impl_(std::make_unique<Impl>(store, options)) {}

Solver::Solver(std::unique_ptr<Impl> impl) : impl_(std::move(impl)) {}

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

Start Solver::start(std::span<const Summand> sum, Player first, Convention convention) {
  if (convention == Convention::kMisere) {
    return impl_->ask_misere(sum, [&](auto& engine) { return engine.start(sum, first); });
  }
  if (const Position* loopy = internal::lone_loopy_position(sum)) {
    return guarded(impl_->games.budget(), sum, [&] {
      return internal::retrograde_start(*loopy, first, impl_->games.budget(), impl_->other_nodes);
    });
  }
  std::optional<Move> move = winning_move(sum, first);
  return {move.has_value(), std::move(move)};
}

Genus Solver::genus(std::span<const Summand> sum) {
  return impl_->ask_misere(sum, [&](auto& engine) { return engine.genus(sum); });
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

Verification Solver::verify(std::span<const Summand> sum, Player first, const Start& start,
                            Convention convention) {
  impl_->forget();
  Budget& budget = impl_->games.budget();
  if (convention == Convention::kMisere) return internal::verify_misere(budget, sum, first, start);
  if (const Position* loopy = internal::lone_loopy_position(sum)) {
    return internal::verify_loopy(budget, *loopy, first, start);
  }
  return verify(sum, first, start.move);
}

int Solver::threads() const { return impl_->crew.size(); }

std::uint64_t Solver::nodes() const { return impl_->crew.nodes() + impl_->other_nodes; }

namespace internal {

std::unique_ptr<Solver> SolverAccess::lane(Solver& whole, int index) {
  return std::unique_ptr<Solver>(new Solver(std::make_unique<Solver::Impl>(*whole.impl_, index)));
}

void SolverAccess::take_over(Solver& whole, const Solver& lane) {
  whole.impl_->crew.forget_effort(lane.impl_->crew.reach_at_start());
}

void SolverAccess::add_nodes(Solver& solver, std::uint64_t nodes) {
  solver.impl_->other_nodes += nodes;
}

std::string SolverAccess::snapshot(Solver& solver) {
  WireWriter writer;
  writer.number(solver.impl_->crew.reach_at_start());
  return write_snapshot(solver.impl_->engines(), writer) ? writer.take() : "";
}

void SolverAccess::restore(Solver& solver, std::span<const Ruleset> rulesets,
                           std::string_view snapshot) {
  Engines& engines = solver.impl_->engines();
  if (snapshot.empty()) return;
  WireReader reader(snapshot);
  solver.impl_->crew.forget_effort(static_cast<int>(reader.number()));
  read_snapshot(engines, rulesets, reader);
}

std::optional<std::vector<Step>> SolverAccess::steps(Solver& solver, std::span<const Summand> sum,
                                                     Player player, std::size_t limit) {
  return solver.impl_->ask(
      sum, [&](const Engines& engines, Worker& worker, std::span<const Component> components) {
        return list_steps(engines, worker, sum, components, player, limit);
      });
}

}  // namespace internal

}  // namespace sente
