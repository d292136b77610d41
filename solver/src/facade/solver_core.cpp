#include "facade/solver_core.h"

#include "misere/misere_news.h"
#include "sente/internal/wire.h"
#include "sums/snapshot.h"
#include "sums/steps.h"
#include "sums/winner.h"

namespace sente::internal {

SolverCore::SolverCore(GameStore& store, SolverOptions options)
    : games(store),
      crew(store.budget(), Crew::thread_count(options.threads)),
      method_(options.method) {}

SolverCore::SolverCore(SolverCore& whole, int slot)
    : games(whole.games),
      crew(whole.crew, slot),
      certifier(whole.certifier),
      method_(whole.method_) {
  whole.engines();
  engines_ = whole.engines_;
}

Engines& SolverCore::engines() {
  if (!engines_) {
    crew.forget_effort();
    engines_ = std::make_shared<Engines>(
        games, EngineSettings{.workers = crew.size(), .lazy = method_ == Method::kLazy});
  }
  return *engines_;
}

MisereEngine& SolverCore::misere() {
  if (!misere_)
    misere_ = std::make_unique<MisereEngine>(games.budget(), crew, engines().settings());
  return *misere_;
}

void SolverCore::forget() {
  engines_.reset();
  misere_.reset();
}

void SolverCore::take_over(const SolverCore& slot) {
  crew.forget_effort(slot.crew.reach_at_start());
}

std::string SolverCore::snapshot() {
  WireWriter writer;
  writer.number(crew.reach_at_start());
  return write_snapshot(engines(), writer) ? writer.take() : "";
}

std::string SolverCore::move_orders() {
  WireWriter writer;
  writer.number(kLeastReach);
  return write_move_orders(engines(), writer) ? writer.take() : "";
}

void SolverCore::restore(std::span<const Ruleset> rulesets, std::string_view snapshot) {
  Engines& all = engines();
  if (snapshot.empty()) return;
  WireReader reader(snapshot);
  crew.forget_effort(static_cast<int>(reader.number()));
  read_snapshot(all, rulesets, reader);
}

std::unique_ptr<NewsWriter> SolverCore::write_news(std::span<const Ruleset> rulesets,
                                                   Convention convention, bool of_genus) {
  engines();
  if (convention == Convention::kNormal) return write_table_news(engines_, rulesets);
  return write_misere_news(misere().tables_for(rulesets), rulesets, of_genus);
}

std::unique_ptr<NewsReader> SolverCore::read_news(std::span<const Ruleset> rulesets,
                                                  Convention convention) {
  engines();
  if (convention == Convention::kNormal) return read_table_news(engines_, rulesets);
  return read_misere_news(games.budget(), misere().tables_for(rulesets), rulesets);
}

std::optional<std::vector<Step>> SolverCore::steps(std::span<const Summand> sum, Player player,
                                                   std::size_t limit) {
  return ask(sum, [&](const Engines& all, Worker& worker, std::span<const Component> components) {
    return list_steps(all, worker, sum, components, player, limit);
  });
}

std::optional<bool> SolverCore::wins_within(std::span<const Summand> sum, Player first,
                                            std::uint64_t nodes) {
  Engines& all = engines();
  const std::vector<Component> components = all.components(sum);
  try {
    // It does not go through `ask`, whose guard would take OutOfNodes for a ruleset's exception.
    const Crew::NodeLimit limit(crew, nodes);
    return crew.race(
        [&](Worker& worker) { return first_player_wins(all, worker, components, first); });
  } catch (const Crew::OutOfNodes&) {
    return std::nullopt;
  }
}

}  // namespace sente::internal
