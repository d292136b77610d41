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
  // A ruleset with the relax hook has a search that is built round it.
  static constexpr bool kLearns = !hooks::Relax<R>;

 public:
  PartizanEngine(const R& rules, Arithmetic& arithmetic, const EngineSettings& settings)
      : search_(arithmetic, settings), engine_(rules, arithmetic, settings, search_) {}

  Value value(Worker& worker, const Bytes& position) override {
    return lazy_value(engine_, worker, from_bytes<Position>(position));
  }

  Traits traits() const override {
    return {has_intricate_values(engine_.rules), kLearns && keeps_apart(engine_.rules),
            kLearns && !hooks::Complexity<R> && !hooks::Heap<R>};
  }

  bool wins(Worker& worker, const Option& option, Value rest, Player mover) override {
    if constexpr (kLearns) {
      return *search_.wins(worker, PackedSum(*engine_.parts, {option, rest}).get(), mover,
                           When::kNow);
    } else {
      const auto child = child_of<R>(engine_, worker, from_bytes<Position>(option), rest);
      KillerReplies<Position> none;
      return *internal::wins(engine_, worker, child.position, child.rest, mover, When::kNow, none);
    }
  }

  std::optional<bool> known_to_win(Worker& worker, const Bytes& bytes, Value rest,
                                   Player mover) override {
    if constexpr (kLearns) {
      return search_.known(worker, PackedSum(*engine_.parts, {{bytes}, rest}).get(), mover);
    } else {
      auto position = from_bytes<Position>(bytes);
      if (!absorb_small_components(engine_, worker, position, rest)) {
        return engine_.arithmetic.wins_moving_first(mover, rest);
      }
      return proved_to_win(engine_, position, rest, mover);
    }
  }

  std::optional<std::size_t> find_winning(Worker& worker, const SearchedSum& sum, Player mover,
                                          std::span<const SearchedSum> options) override {
    if constexpr (kLearns) {
      return search_.find_winning(worker, *engine_.parts, sum, mover, options);
    } else if constexpr (KeepsCuts<R>) {
      return find_winning_with_cuts(worker, sum, mover, options);
    } else {
      return first_winning(worker, mover, options);
    }
  }

  std::vector<RankedOption> ranked_options(Worker& worker, const Bytes& bytes, Player player,
                                           bool repeatable) override {
    const auto position = from_bytes<Position>(bytes);
    std::vector<RankedOption> options;
    for_each_option(engine_.rules, position, player, [&](auto summands) {
      options.push_back({to_option<Position>(summands), 0});
    });
    if constexpr (hooks::Rank<R>) {
      // The worker's own cache may answer for parts that are beyond the least reach.
      std::optional<AppraisalCache<Position>> fresh;
      const bool needs_fresh =
          hooks::Relax<R> && repeatable && engine_.appraisals_of(worker).hardest() > kLeastReach;
      if (needs_fresh) fresh.emplace(engine_.arithmetic.budget(), engine_.settings.workers);
      const Appraiser<R> appraise(
          engine_, worker, needs_fresh ? *fresh : engine_.appraisals_of(worker), player,
          repeatable ? kLeastReach : engine_.reach(worker), Effort::kThorough);
      apply_rank(
          engine_.rules, position, player, appraise, options,
          [](const RankedOption& listed, const Position& option) {
            return listed.option.size() == 1 &&
                   std::memcmp(listed.option[0].data(), &option, sizeof option) == 0;
          },
          [](RankedOption& listed, int gain, int bonus) { listed.promise = gain + bonus; });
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

  std::optional<Option> kept_cut(Worker& worker, const Bytes& bytes, Value rest, Player hero,
                                 Player mover) override {
    if constexpr (KeepsCuts<R>) {
      const auto position = from_bytes<Position>(bytes);
      KeptCuts<R> cuts(engine_, worker, position, rest, mover);
      const std::vector<Position> sides = cuts.sides_of(position, cuts.recall(hero));
      if (sides.size() > 1) return to_option<Position>(sides);
    }
    return std::nullopt;
  }

  SavedEngine to_save() override {
    SavedEngine saved{.lore = &search_.lore()};
    engine_.list_tables(saved.tables);
    return saved;
  }

 private:
  std::optional<std::size_t> first_winning(Worker& worker, Player mover,
                                           std::span<const SearchedSum> options) {
    Trail::Level level(worker.trail(), options.size());
    for (std::size_t i = 0; i < options.size(); ++i) {
      level.set_refuted(i);
      if (!wins(worker, options[i].positions, options[i].rest, opponent(mover))) return i;
    }
    return std::nullopt;
  }

  std::optional<std::size_t> find_winning_with_cuts(Worker& worker, const SearchedSum& sum,
                                                    Player mover,
                                                    std::span<const SearchedSum> options) {
    const auto joined = [&](const SearchedSum& each) {
      return child_of<R>(engine_, worker, from_bytes<Position>(each.positions), each.rest);
    };
    const Child<Position> whole = joined(sum);
    KeptCuts<R> cuts(engine_, worker, whole.position, whole.rest, mover);
    std::optional<std::size_t> found;
    const bool is_won =
        cuts.beside([&] { return (found = first_winning(worker, mover, options)).has_value(); },
                    [] { return std::optional<bool>(); });
    if (!is_won || found) return found;
    // The table has the move that won the cut game, but any other may be slow to refute.
    const auto kept = cuts.recall(mover);
    found = first_to_hold(worker, options.size(), [&](std::size_t i) {
      const Child<Position> option = joined(options[i]);
      return cuts.wins_by(kept, mover, option.position, option.rest, opponent(mover));
    });
    return found ? found : first_winning(worker, mover, options);
  }

  PartSearch search_;
  Engine<R> engine_;
};

}  // namespace sente::internal
