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
  // All the options are listed first, so that their table entries load together.
  SmallVector<Normal<Position>, 64> components;
  SmallVector<Span, 48> options;
  const auto list = [&](const Position& component) {
    if constexpr (hooks::Narrow<R>) {
      components.push_back({component});
    } else {
      components.push_back(normalise(engine.rules, component));
      engine.values.prefetch(
          typename Engine<R>::ValueTable::Key(key_words(components.back().position, 0)));
    }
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
      std::optional<Value> value;
      if constexpr (hooks::Narrow<R>) {
        value = exhaustive_component(engine, worker, components[k].position, when);
      } else {
        value = tabled_value(engine, worker, components[k], when, evaluate_exhaustively<R>);
      }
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
