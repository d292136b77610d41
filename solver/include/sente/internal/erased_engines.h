// The engine templates, behind the interfaces of any_rules.h.
#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <vector>

#include "sente/error.h"
#include "sente/internal/any_rules.h"
#include "sente/internal/lazy_values.h"
#include "sente/internal/nimber_engine.h"

namespace sente::internal {

template <class R>
class PartizanEngine final : public AnyPartizanEngine {
  using Position = typename R::Position;

 public:
  PartizanEngine(const R& rules, Store& store, const EngineSettings& settings)
      : engine_(rules, store, settings) {}

  Value value(Worker& worker, const Bytes& position) override {
    return lazy_value(engine_, worker, from_bytes<Position>(position));
  }

  bool has_intricate_values() const override { return internal::has_intricate_values(engine_.rules); }

  bool wins(Worker& worker, const Option& option, Value rest, Player mover) override {
    const auto child = child_of<R>(engine_, worker, from_bytes<Position>(option), rest);
    return *internal::wins(engine_, worker, child.position, child.rest, mover, Turn::kNow);
  }

  std::vector<RankedOption> ranked_options(Worker& worker, const Bytes& bytes, Player player,
                                           bool repeatable) override {
    const auto position = from_bytes<Position>(bytes);
    std::vector<RankedOption> options;
    if constexpr (hooks::Rank<R>) {
      constexpr int kRepeatableReach = 22;
      AppraisalCache<Position> cache(engine_.store.budget(), engine_.settings.workers);
      const int reach = std::max(kRepeatableReach, repeatable ? 0 : worker.reach());
      const Appraiser<R> appraise(engine_, worker, cache, player, reach, Effort::kThorough);
      engine_.rules.rank(position, player, appraise,
                         [&](const Position& option, int gain, int bonus) {
                           options.push_back({{to_bytes(option)}, gain + bonus});
                         });
    } else {
      engine_.rules.options(position, player, [&](const auto&... parts) {
        options.push_back({{to_bytes<Position>(parts)...}, 0});
      });
    }
    return options;
  }

  void list_tables(std::vector<SavedTable>& tables) override { engine_.list_tables(tables); }

 private:
  Engine<R> engine_;
};

template <class R>
class MexEngine final : public AnyImpartialEngine {
  using Position = typename R::Position;

 public:
  MexEngine(const R& rules, Budget& budget) : rules_(rules), engine_(rules, budget) {}

  std::uint64_t nimber(Worker& worker, const Bytes& position) override {
    return engine_.nimber(worker, from_bytes<Position>(position));
  }

  Option option_with_nimber(Worker& worker, const Bytes& position, std::uint64_t nimber) override {
    Option found;
    rules_.options(from_bytes<Position>(position), Player::kLeft, [&](const auto&... parts) {
      if (found.empty() && (engine_.nimber(worker, parts) ^ ...) == nimber) {
        found = {to_bytes<Position>(parts)...};
      }
    });
    return found;
  }

  void list_tables(std::vector<SavedTable>& tables) override { engine_.list_tables(tables); }

 private:
  const R& rules_;
  NimberEngine<R> engine_;
};

template <hooks::NimberFormula R>
class FormulaEngine final : public AnyImpartialEngine {
  using Position = typename R::Position;

 public:
  explicit FormulaEngine(const R& rules) : rules_(rules) {}

  std::uint64_t nimber(Worker& worker, const Bytes& position) override {
    worker.visit();
    return rules_.nimber(from_bytes<Position>(position));
  }

  Option option_with_nimber(Worker& /*worker*/, const Bytes& position,
                            std::uint64_t nimber) override {
    return {to_bytes(rules_.option_with_nimber(from_bytes<Position>(position), nimber))};
  }

 private:
  const R& rules_;
};

}  // namespace sente::internal
