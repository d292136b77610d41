// Canonical values from every option: split, normalise, look up, recurse, reduce.
//
// Sound because the value of a sum is the sum of the values, and a normal position has the game
// tree of those that it stands for, or its negative.
#pragma once

#include <cstdint>
#include <optional>

#include "sente/internal/partizan/engine.h"
#include "sente/internal/recursion.h"
#include "sente/internal/small_vector.h"

namespace sente::internal {

// A component in its normal form, and its key in the table of values.
template <class R>
struct Keyed {
  [[gnu::always_inline]] Keyed(const R& rules, const typename R::Position& component)
      : normal(normalise(rules, component)), key(key_words(normal.position, 0)) {}

  Normal<typename R::Position> normal;
  typename Engine<R>::ValueTable::Key key;
};

template <class R, class Evaluate>
[[gnu::always_inline]] inline std::optional<Value> tabled_value(Engine<R>& engine, Worker& worker,
                                                                const Keyed<R>& keyed, When when,
                                                                Evaluate evaluate) {
  const auto& normal = keyed.normal;
  const auto word = tabled(engine.values, engine.arithmetic.budget(), worker, keyed.key, when,
                           [&] { return evaluate(engine, worker, normal.position).word(); });
  if (word == kPutOff) return std::nullopt;
  const Value value = Value::from_word(word);
  return normal.negated ? engine.arithmetic.negate(value) : value;
}

template <class R>
Value evaluate_exhaustively(Engine<R>& engine, Worker& worker,
                            const typename R::Position& position);

template <class R>
std::optional<Value> exhaustive_component(Engine<R>& engine, Worker& worker,
                                          const typename R::Position& component, When when) {
  if constexpr (hooks::Narrow<R>) {
    if (const auto narrow = engine.rules.narrow(component)) {
      return exhaustive_component(engine.narrower.engine, worker, *narrow, when);
    }
  }
  return tabled_value(engine, worker, Keyed<R>(engine.rules, component), when,
                      evaluate_exhaustively<R>);
}

// The components of a position's options, each in the narrowest type that holds it. They are all
// listed before any is looked up, so that their table entries load together.
template <class R>
class ListedComponents {
 public:
  std::uint32_t size() const { return components_.size(); }

  void add(Engine<R>& engine, const typename R::Position& component) {
    engine.values.prefetch(components_.emplace_back(engine.rules, component).key);
  }

  [[gnu::always_inline]] std::optional<Value> value(Engine<R>& engine, Worker& worker,
                                                    std::uint32_t index, When when) const {
    return tabled_value(engine, worker, components_[index], when, evaluate_exhaustively<R>);
  }

 private:
  SmallVector<Keyed<R>, 64> components_;
};

template <hooks::Narrow R>
class ListedComponents<R> {
 public:
  std::uint32_t size() const { return places_.size(); }

  void add(Engine<R>& engine, const typename R::Position& component) {
    if (const auto narrow = engine.rules.narrow(component)) {
      places_.push_back({narrower_.size(), true});
      return narrower_.add(engine.narrower.engine, *narrow);
    }
    places_.push_back({static_cast<std::uint32_t>(wide_.size()), false});
    engine.values.prefetch(wide_.emplace_back(engine.rules, component).key);
  }

  [[gnu::always_inline]] std::optional<Value> value(Engine<R>& engine, Worker& worker,
                                                    std::uint32_t index, When when) const {
    const Place place = places_[index];
    if (place.is_narrower)
      return narrower_.value(engine.narrower.engine, worker, place.index, when);
    return tabled_value(engine, worker, wide_[place.index], when, evaluate_exhaustively<R>);
  }

 private:
  struct Place {
    std::uint32_t index;
    bool is_narrower;
  };

  SmallVector<Place, 64> places_;
  SmallVector<Keyed<R>, 32> wide_;
  ListedComponents<decltype(std::declval<const R&>().narrower())> narrower_;
};

template <class R>
[[gnu::noinline]] Value evaluate_exhaustively(Engine<R>& engine, Worker& worker,
                                              const typename R::Position& position) {
  // A built-in game may have a formula for some positions. Like a bound, it can be switched off.
  if constexpr (requires { engine.rules.value_by_formula(position, engine.arithmetic); }) {
    if (engine.settings.use_bounds) {
      if (const auto value = engine.rules.value_by_formula(position, engine.arithmetic)) {
        return *value;
      }
    }
  }
  using Position = typename R::Position;
  struct Span {
    std::uint32_t begin;
    std::uint32_t end;
    Player player;
  };
  ListedComponents<R> components;
  SmallVector<Span, 48> options;
  const auto list = [&](const Position& component) { components.add(engine, component); };
  for (const Player player : kPlayers) {
    for_each_option(engine.rules, position, player, [&](auto summands) {
      const std::uint32_t begin = components.size();
      for (const Position& summand : summands) split(engine.rules, summand, list);
      options.push_back({begin, components.size(), player});
    });
  }

  PerPlayer<Options> kept;
  const std::size_t count = options.size();
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Span option = options[i];
    const When when = i < count ? When::kUnlessBusy : When::kNow;
    std::optional<Value> sum = kZero;
    for (std::uint32_t k = option.begin; k < option.end && sum; ++k) {
      const std::optional<Value> value = components.value(engine, worker, k, when);
      sum = value ? std::optional(engine.arithmetic.add(*sum, *value)) : std::nullopt;
    }
    if (sum) {
      engine.arithmetic.keep_undominated(option.player, kept[option.player], *sum);
    } else {
      options.push_back(option);
    }
  }
  return engine.arithmetic.canonical(kept.left, kept.right);
}

}  // namespace sente::internal
