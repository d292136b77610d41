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

template <class R, class Evaluate>
[[gnu::always_inline]] inline std::optional<Value> tabled_value(
    Engine<R>& engine, Worker& worker, const Normal<typename R::Position>& normal, When when,
    Evaluate evaluate) {
  const auto word = tabled(engine.values, engine.arithmetic.budget(), worker, normal.position, when,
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
  return tabled_value(engine, worker, normalise(engine.rules, component), when,
                      evaluate_exhaustively<R>);
}

// The components of a position's options, each in the narrowest type that holds it. They are all
// listed before any is looked up, so that their table entries load together.
template <class R>
class ListedComponents {
 public:
  // Gives the number by which `value` knows it.
  std::uint32_t add(Engine<R>& engine, const typename R::Position& component) {
    if constexpr (hooks::Narrow<R>) {
      if (const auto narrow = engine.rules.narrow(component)) {
        return 2 * narrower_.add(engine.narrower.engine, *narrow) + 1;
      }
    }
    const auto number = static_cast<std::uint32_t>(2 * normals_.size());
    normals_.push_back(normalise(engine.rules, component));
    engine.values.prefetch(
        typename Engine<R>::ValueTable::Key(key_words(normals_.back().position, 0)));
    return number;
  }

  [[gnu::always_inline]] std::optional<Value> value(Engine<R>& engine, Worker& worker,
                                                    std::uint32_t number, When when) const {
    if constexpr (hooks::Narrow<R>) {
      if (number % 2 == 1) return narrower_.value(engine.narrower.engine, worker, number / 2, when);
    }
    return tabled_value(engine, worker, normals_[number / 2], when, evaluate_exhaustively<R>);
  }

 private:
  static auto narrower_list() {
    if constexpr (hooks::Narrow<R>) {
      return ListedComponents<decltype(std::declval<const R&>().narrower())>();
    } else {
      return 0;
    }
  }

  SmallVector<Normal<typename R::Position>, 64> normals_;
  decltype(narrower_list()) narrower_;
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
  ListedComponents<R> listed;
  SmallVector<std::uint32_t, 64> components;
  SmallVector<Span, 48> options;
  const auto list = [&](const Position& component) {
    components.push_back(listed.add(engine, component));
  };
  for (const Player player : kPlayers) {
    for_each_option(engine.rules, position, player, [&](auto summands) {
      const auto begin = static_cast<std::uint32_t>(components.size());
      for (const Position& summand : summands) split(engine.rules, summand, list);
      options.push_back({begin, static_cast<std::uint32_t>(components.size()), player});
    });
  }

  PerPlayer<Options> kept;
  const std::size_t count = options.size();
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Span option = options[i];
    const When when = i < count ? When::kUnlessBusy : When::kNow;
    std::optional<Value> sum = kZero;
    for (std::uint32_t k = option.begin; k < option.end && sum; ++k) {
      const std::optional<Value> value = listed.value(engine, worker, components[k], when);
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
