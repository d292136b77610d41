// What the engines of one partizan ruleset share. The algorithms are functions over this.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "sente/internal/arithmetic.h"
#include "sente/internal/parallel/worker.h"
#include "sente/internal/partizan/appraisal_cache.h"
#include "sente/internal/partizan/proof_table.h"
#include "sente/internal/recursion.h"
#include "sente/internal/rules/hook_defaults.h"
#include "sente/internal/shared_table.h"
#include "sente/internal/sums/engine_settings.h"
#include "sente/rules.h"

namespace sente::internal {

// A lost value costs a whole subtree, so its table grows early.
inline constexpr TablePolicy kValueTablePolicy{.evictions_to_grow = 1.0 / 32};

// How fast the small components grow with the reach.
inline constexpr int kSmallPercent = 58;

// No value or nimber is this word.
inline constexpr std::uint64_t kPutOff = UINT64_MAX;

template <class Table, class Compute>
[[gnu::noinline]] std::uint64_t compute_into(Table& table, Budget& budget, Worker& worker,
                                             const typename Table::Key& key, When when,
                                             Compute compute) {
  if (when == When::kUnlessBusy && worker.is_busy(key.hash())) return kPutOff;
  const Worker::Claim claim(worker, key.hash());
  const std::uint64_t start = worker.nodes();
  const std::uint64_t word = recurse(budget, compute);
  table.insert(key, word, worker.nodes() - start);
  return word;
}

// What the table holds for the position, or else what `compute` gives, which it then holds.
template <class Table, FlatPosition Position, class Compute>
[[gnu::always_inline]] inline std::uint64_t tabled(Table& table, Budget& budget, Worker& worker,
                                                   const Position& position, When when,
                                                   Compute compute) {
  worker.visit();
  const typename Table::Key key(key_words(position, 0));
  if (const auto known = table.find(key)) return *known;
  return compute_into(table, budget, worker, key, when, compute);
}

// The engine of R::narrower(), if there is such a hook.
template <template <class> class EngineOf, class R>
struct Narrower {
  template <class... Arguments>
  explicit Narrower(Arguments&&... /*arguments*/) {}
};
template <template <class> class EngineOf, hooks::Narrow R>
struct Narrower<EngineOf, R> {
  template <class... Arguments>
  explicit Narrower(const R& rules, Arguments&... arguments)
      : engine(rules.narrower(), arguments...) {}

  EngineOf<decltype(std::declval<const R&>().narrower())> engine;
};

template <class R>
struct Engine {
  using Position = typename R::Position;
  using ValueTable = SharedTable<kWordsIn<Position> + 1>;

  Engine(const R& game_rules, Arithmetic& values_in, const EngineSettings& chosen)
      : rules(game_rules),
        arithmetic(values_in),
        settings(chosen),
        values(arithmetic.budget(), kValueTablePolicy),
        proofs(arithmetic.budget()),
        appraisals(settings.workers),
        narrower(rules, arithmetic, settings) {}

  int reach(const Worker& worker) const { return worker.reach() + settings.extra_reach; }
  // The complexity up to which components are evaluated exhaustively, also inside a search.
  int small(const Worker& worker) const {
    return settings.small + std::max(0, reach(worker) - kLeastReach) * kSmallPercent / 100;
  }

  AppraisalCache<Position>& appraisals_of(const Worker& worker) {
    auto& cache = appraisals[worker.index()];
    if (!cache)
      cache = std::make_unique<AppraisalCache<Position>>(arithmetic.budget(), settings.workers);
    return *cache;
  }

  void list_tables(std::vector<SavedTable>& tables) {
    tables.push_back({.memory = values.memory(), .node = {1, 0}, .offset = {1, 32}});
    proofs.list_tables(tables);
    if constexpr (hooks::Narrow<R>) narrower.engine.list_tables(tables);
  }

  const R rules;
  Arithmetic& arithmetic;
  const EngineSettings settings;
  ValueTable values;  // Of normal components.
  ProofTable<Position> proofs;
  std::vector<std::unique_ptr<AppraisalCache<Position>>> appraisals;
  Narrower<Engine, R> narrower;
};

}  // namespace sente::internal
