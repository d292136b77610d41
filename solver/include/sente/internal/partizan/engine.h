// What the engines of one partizan ruleset share. The algorithms are functions over this.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "sente/internal/arithmetic.h"
#include "sente/internal/parallel/worker.h"
#include "sente/internal/partizan/appraisal_cache.h"
#include "sente/internal/partizan/cut_trials.h"
#include "sente/internal/partizan/part_search.h"
#include "sente/internal/partizan/proof_table.h"
#include "sente/internal/reduced_forms.h"
#include "sente/internal/rules/engine_settings.h"
#include "sente/internal/rules/hook_defaults.h"
#include "sente/internal/rules/narrower.h"
#include "sente/internal/shared_table.h"
#include "sente/internal/tables/tabled.h"
#include "sente/rules.h"

namespace sente::internal {

// The limit of small components rises by this share of each rise in the reach.
inline constexpr int kSmallPercent = 58;

template <class R>
struct Engine;
template <class R>
void add_parts(Engine<R>& engine);

template <class R>
struct Engine {
  using Position = typename R::Position;
  using ValueTable = SharedTable<kWordsIn<Position> + 1>;

  Engine(const R& game_rules, Arithmetic& values_in, const EngineSettings& chosen,
         PartSearch& part_search)
      : rules(game_rules),
        arithmetic(values_in),
        settings(chosen),
        values(arithmetic.budget(), kValueTablePolicy),
        proofs(arithmetic.budget()),
        appraisals(settings.workers),
        search(part_search),
        narrower(rules, arithmetic, settings, search) {
    if constexpr (hooks::Relax<R>) {
      reduced_forms = std::make_unique<ReducedForms>(arithmetic);
    } else {
      add_parts(*this);
    }
  }

  int reach(const Worker& worker) const { return worker.reach() + settings.extra_reach; }
  // The complexity up to which components are evaluated exhaustively, also inside a search.
  int small(const Worker& worker) const {
    return settings.small + std::max(0, reach(worker) - kLeastReach) * kSmallPercent / 100;
  }

  // What the table has for the normal component with this key, or the negative of that.
  std::optional<Value> known_value(const typename ValueTable::Key& key, bool negated) {
    const auto word = values.find(key);
    if (!word) return std::nullopt;
    const Value value = Value::from_word(*word);
    return negated ? arithmetic.negate(value) : value;
  }

  AppraisalCache<Position>& appraisals_of(const Worker& worker) {
    auto& cache = appraisals[worker.index()];
    if (!cache)
      cache = std::make_unique<AppraisalCache<Position>>(arithmetic.budget(), settings.workers);
    return *cache;
  }

  void list_tables(std::vector<SavedTable>& tables, int narrowings = 0) {
    tables.push_back({values.memory(), SavedTable::Kind::kValue, narrowings});
    proofs.list_tables(tables, narrowings);
    if constexpr (hooks::Narrow<R>) narrower.engine.list_tables(tables, narrowings + 1);
  }

  const R rules;
  Arithmetic& arithmetic;
  const EngineSettings settings;
  ValueTable values;  // Of normal components.
  ProofTable<Position> proofs;
  std::vector<std::unique_ptr<AppraisalCache<Position>>> appraisals;
  // No component of a greater complexity has been evaluated lazily.
  std::atomic<int> largest_lazy = 0;
  CutRecord settled_by_cuts;
  std::unique_ptr<ReducedForms> reduced_forms;
  PartSearch& search;
  std::unique_ptr<AnyParts> parts;
  Narrower<Engine, R> narrower;
};

}  // namespace sente::internal
