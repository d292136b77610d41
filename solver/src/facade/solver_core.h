#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "misere/misere_engine.h"
#include "parallel/crew.h"
#include "sente/error.h"
#include "sente/internal/proof/certifier.h"
#include "sente/internal/rules/endless_play.h"
#include "sente/internal/sums/step.h"
#include "sente/solver.h"
#include "sums/engines.h"
#include "sums/news.h"

namespace sente::internal {

// The engines and threads behind a Solver, and what the query library asks of them directly.
class SolverCore {
 public:
  SolverCore(GameStore& store, SolverOptions options);
  // One thread on the tables of `whole`, which must outlive it. Those of different `slot`, below
  // the number of threads of `whole`, may be at work at once, but not while `whole` is.
  SolverCore(SolverCore& whole, int slot);

  Engines& engines();
  // Frees the tables.
  void forget();

  // Runs work(engines, worker, components) on the crew.
  template <class Work>
  auto ask(std::span<const Summand> sum, Work work) {
    Engines& all = engines();
    const std::vector<Component> components =
        guarded(games.budget(), sum, [&] { return all.components(sum); });
    return crew.race([&](Worker& worker) {
      return guarded(games.budget(), sum, [&] { return work(all, worker, components); });
    });
  }

  // The same, for work that finds values.
  template <class Work>
  auto ask_for_values(std::span<const Summand> sum, Work work) {
    const Crew::SeekingValue seeking(crew);
    return ask(sum, work);
  }

  // Runs work(engine) on this thread.
  template <class Work>
  auto ask_misere(std::span<const Summand> sum, Work work) {
    try {
      return guarded(games.budget(), sum, [&] { return work(misere()); });
    } catch (const LimitError& limit) {
      if (limit.kind() == LimitError::Kind::kMemory) misere_.reset();  // It may hold all of that.
      throw;
    }
  }

  // Orders moves as the idle `slot` last did, so that a search finds the slot's proofs again.
  void take_over(const SolverCore& slot);

  // The entries of the tables that cost the most, or nothing if none cost much. Once `engines` has
  // been called, the crew may be at work meanwhile. The bytes are for `restore` in the same build,
  // under the same rules.
  std::string snapshot();
  // The same with only the learned move orders, which serve other questions too.
  std::string move_orders();
  void restore(std::span<const Ruleset> rulesets, std::string_view snapshot);

  // What the engines find from now on, for a sum of these rulesets; see news.h. `of_genus` is for
  // misère play.
  std::unique_ptr<NewsWriter> write_news(std::span<const Ruleset> rulesets, Convention convention,
                                         bool of_genus);
  std::unique_ptr<NewsReader> read_news(std::span<const Ruleset> rulesets, Convention convention);

  // Every move of the player, the most promising first. Nothing if there are more than `limit`.
  std::optional<std::vector<Step>> steps(std::span<const Summand> sum, Player player,
                                         std::size_t limit);
  // Whether `first` wins in normal play. Nothing if that takes more than about `nodes` to find out.
  std::optional<bool> wins_within(std::span<const Summand> sum, Player first, std::uint64_t nodes);

  GameStore& games;
  Crew crew;
  Certifier certifier = nullptr;
  std::atomic<std::uint64_t> other_nodes = 0;  // Those that the crew did not visit.

 private:
  MisereEngine& misere();

  Method method_;
  std::shared_ptr<Engines> engines_;
  std::unique_ptr<MisereEngine> misere_;
};

}  // namespace sente::internal
