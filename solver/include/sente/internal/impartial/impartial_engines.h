// The engines of impartial rulesets, behind the interface of any_rules.h.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sente/internal/impartial/any_impartial_engine.h"
#include "sente/internal/impartial/nimber_engine.h"

namespace sente::internal {

template <class R>
class SearchEngine final : public AnyImpartialEngine {
  using Position = typename R::Position;

 public:
  SearchEngine(const R& rules, Budget& budget, const EngineSettings& settings)
      : rules_(rules),
        settings_(settings),
        orders_(budget, settings),
        engine_(rules, budget, settings, orders_) {}

  std::uint64_t nimber(Worker& worker, const Bytes& position) override {
    return engine_.nimber(worker, from_bytes<Position>(position));
  }

  Option option_with_nimber(Worker& worker, const Bytes& bytes, std::uint64_t nimber) override {
    const auto position = from_bytes<Position>(bytes);
    if constexpr (hooks::IsZero<R>) {
      if (nimber == 0 && settings_.use_bounds) {
        if (rules_.is_zero(position).value_or(false)) return {};
        Option zero = first_option(position, [&](std::span<const Position> summands) {
          worker.visit();
          return std::ranges::all_of(summands, [&](const Position& summand) {
            return rules_.is_zero(summand).value_or(false);
          });
        });
        if (!zero.empty()) return zero;
      }
    }
    auto index = engine_.find_option(worker, position, nimber);
    if (!index) return {};
    return first_option(position,
                        [&](std::span<const Position> /*summands*/) { return (*index)-- == 0; });
  }

  // Heaps have few positions, each with a nimber that some question needs.
  int search_size(const Bytes& position) const override {
    return hooks::Heap<R> ? 0 : complexity(rules_, from_bytes<Position>(position));
  }

  bool evaluates_options(const Bytes& position) const override {
    return !hooks::Split<R> || search_size(position) <= kLargestListed;
  }

  std::optional<bool> known_to_have(Worker& worker, const Bytes& position,
                                    std::uint64_t nimber) override {
    return engine_.known_to_have(worker, from_bytes<Position>(position), nimber);
  }

  SavedEngine to_save() override {
    SavedEngine saved{.lore = &orders_.lore()};
    engine_.list_tables(saved.tables);
    return saved;
  }

 private:
  template <class Accept>
  Option first_option(const Position& position, Accept accept) const {
    struct Found {  // The only way out of a hook's loop.
      Option option;
    };
    try {
      for_each_option(rules_, position, Player::kLeft, [&](auto summands) {
        if (accept(summands)) throw Found{to_option<Position>(summands)};
      });
    } catch (const Found& found) {
      return found.option;
    }
    return {};
  }

  const R& rules_;
  const EngineSettings settings_;
  LearnedOrders orders_;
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
    if (nimber >= rules_.nimber(from_bytes<Position>(position))) return {};
    return {to_bytes(rules_.option_with_nimber(from_bytes<Position>(position), nimber))};
  }

 private:
  const R& rules_;
};

}  // namespace sente::internal
