// The engines of partizan rulesets, behind the interface of any_rules.h.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "sente/internal/partizan/any_partizan_engine.h"
#include "sente/internal/partizan/lazy_values.h"

namespace sente::internal {

template <class R>
class PartizanEngine final : public AnyPartizanEngine {
  using Position = typename R::Position;

 public:
  PartizanEngine(const R& rules, Arithmetic& arithmetic, const EngineSettings& settings)
      : engine_(rules, arithmetic, settings) {}

  Value value(Worker& worker, const Bytes& position) override {
    return lazy_value(engine_, worker, from_bytes<Position>(position));
  }

  bool has_intricate_values() const override {
    return internal::has_intricate_values(engine_.rules);
  }

  bool wins(Worker& worker, const Option& option, Value rest, Player mover) override {
    const auto child = child_of<R>(engine_, worker, from_bytes<Position>(option), rest);
    KillerReplies<Position> none;
    return *internal::wins(engine_, worker, child.position, child.rest, mover, When::kNow, none);
  }

  std::vector<RankedOption> ranked_options(Worker& worker, const Bytes& bytes, Player player,
                                           bool repeatable) override {
    const auto position = from_bytes<Position>(bytes);
    std::vector<RankedOption> options;
    if constexpr (hooks::Rank<R>) {
      // The worker's own cache may answer for parts that are beyond the least reach.
      std::optional<AppraisalCache<Position>> fresh;
      const bool needs_fresh =
          hooks::Relax<R> && repeatable && engine_.appraisals_of(worker).hardest() > kLeastReach;
      if (needs_fresh) fresh.emplace(engine_.arithmetic.budget(), engine_.settings.workers);
      const Appraiser<R> appraise(
          engine_, worker, needs_fresh ? *fresh : engine_.appraisals_of(worker), player,
          repeatable ? kLeastReach : engine_.reach(worker), Effort::kThorough);
      engine_.rules.rank(position, player, appraise,
                         [&](const Position& option, int gain, int bonus) {
                           options.push_back({{to_bytes(option)}, gain + bonus});
                         });
    } else {
      for_each_option(engine_.rules, position, player, [&](auto summands) {
        options.push_back({to_option<Position>(summands), 0});
      });
    }
    return options;
  }

  std::optional<Option> relaxation(Worker& worker, const Bytes& position, Player player,
                                   bool thorough) override {
    if constexpr (hooks::Relax<R>) {
      Option parts;
      const Appraiser<R> appraise(engine_, worker, player,
                                  thorough ? Effort::kThorough : Effort::kQuick);
      engine_.rules.relax(from_bytes<Position>(position), player, appraise,
                          [&](const Position& part) { parts.push_back(to_bytes(part)); });
      return parts;
    }
    return std::nullopt;
  }

  void list_tables(std::vector<SavedTable>& tables) override { engine_.list_tables(tables); }

 private:
  Engine<R> engine_;
};

}  // namespace sente::internal
