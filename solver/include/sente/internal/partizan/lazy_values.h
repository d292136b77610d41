// Canonical values from as few options as possible.
//
// Evaluate some options, and let H be the game that has just those. By the gift horse principle,
// G = H if no other Left option is >= H and no other Right option is <= H. Each of those is a
// win-or-lose search, and it clears reversible options as well as dominated ones. An option that
// fails it is evaluated and joins H. That moves H in its player's favour, so that player's cleared
// options stay cleared, and the opponent's are tried again.
#pragma once

#include <optional>

#include "sente/internal/partizan/outcome_search.h"
#include "sente/internal/partizan/parts.h"

namespace sente::internal {

template <class R>
Value evaluate_lazily(Engine<R>& engine, Worker& worker, const typename R::Position& position);

template <class R>
std::optional<Value> lazy_component(Engine<R>& engine, Worker& worker,
                                    const typename R::Position& component, When when) {
  if constexpr (hooks::Narrow<R>) {
    if (const auto narrow = engine.rules.narrow(component)) {
      return lazy_component(engine.narrower.engine, worker, *narrow, when);
    }
  }
  const bool lazy = engine.settings.lazy && !has_intricate_values(engine.rules) &&
                    complexity(engine.rules, component) > engine.small(worker);
  return tabled_value(engine, worker, Keyed<R>(engine.rules, component), when,
                      lazy ? evaluate_lazily<R> : evaluate_exhaustively<R>);
}

template <class R>
std::optional<Value> lazy_value(Engine<R>& engine, Worker& worker,
                                const typename R::Position& position, When when) {
  std::optional<Value> sum = kZero;
  split(engine.rules, position, [&](const typename R::Position& component) {
    const auto value = sum ? lazy_component(engine, worker, component, when) : std::nullopt;
    sum = value ? std::optional(engine.arithmetic.add(*sum, *value)) : std::nullopt;
  });
  return sum;
}

template <class R>
Value lazy_value(Engine<R>& engine, Worker& worker, const typename R::Position& position) {
  return *lazy_value(engine, worker, position, When::kNow);
}

template <class R>
class LazyEvaluation {
 public:
  LazyEvaluation(Engine<R>& engine, Worker& worker, const typename R::Position& position)
      : engine_(engine), worker_(worker) {
    for (const Player player : kPlayers) {
      Children<R>& options = sides_[player].options;
      list_moves(engine, worker, position, kZero, player, Effort::kThorough, options);
      for (std::size_t i = 0; i < options.size(); ++i) select_best(options, i, options.size());
    }
  }

  Value run() {
    Trail::Level level(worker_.trail(), sides_.left.options.size() + sides_.right.options.size());
    const bool left_done = admit(Player::kLeft, 0, When::kUnlessBusy);
    admit(Player::kRight, 0, When::kNow);
    if (!left_done) admit(Player::kLeft, 0, When::kNow);
    for (;;) {
      const Value guess = engine_.arithmetic.canonical(sides_.left.kept, sides_.right.kept);
      if (clears_all(engine_.arithmetic.negate(guess), level)) return guess;
    }
  }

 private:
  struct Side {
    Children<R> options;  // Evaluated ones, then cleared ones, then the rest by falling promise.
    std::size_t evaluated = 0;
    std::size_t cleared = 0;  // Counts the evaluated ones too.
    Options kept;
    KillerReplies<typename R::Position> replies{true};
  };

  static void move_back(Children<R>& options, std::size_t from, std::size_t to) {
    std::rotate(options.begin() + to, options.begin() + from, options.begin() + from + 1);
  }

  bool admit(Player player, std::size_t index, When when) {
    Side& side = sides_[player];
    if (index >= side.options.size()) return true;
    const auto value = lazy_value(engine_, worker_, side.options[index].position, when);
    if (!value) return false;
    Arithmetic& arithmetic = engine_.arithmetic;
    arithmetic.keep_undominated(player, side.kept,
                                arithmetic.add(*value, side.options[index].rest));
    move_back(side.options, index, side.evaluated++);
    ++side.cleared;
    sides_[opponent(player)].cleared = sides_[opponent(player)].evaluated;
    return true;
  }

  // Whether the opponent wins after the player's move to position + rest.
  std::optional<bool> is_refuted(Player player, const typename R::Position& position, Value rest,
                                 When when) {
    if constexpr (hooks::Relax<R>) {
      return wins(engine_, worker_, position, rest, opponent(player), when, sides_[player].replies);
    } else {
      const auto words = key_words(position);
      // The search has marks of its own, but those mean nothing to another rank.
      const std::uint64_t mark = busy_mark(engine_.arithmetic, hash_words(words, 0), rest, player);
      if (when == When::kUnlessBusy && worker_.is_busy(mark)) return std::nullopt;
      const Worker::Claim claim(worker_, mark);
      return engine_.search.wins(worker_, {engine_.parts.get(), words.data(), 1, rest},
                                 opponent(player), when);
    }
  }

  // Tries the two sides in turn, so that a wrong guess shows before much is proved about it.
  bool clears_all(Value minus_guess, Trail::Level& level) {
    for (const When when : {When::kUnlessBusy, When::kNow}) {
      PerPlayer<std::size_t> next{sides_.left.cleared, sides_.right.cleared};
      while (next.left < sides_.left.options.size() || next.right < sides_.right.options.size()) {
        for (const Player player : kPlayers) {
          Side& side = sides_[player];
          const std::size_t index = next[player]++;
          if (index >= side.options.size()) continue;
          level.set_refuted(sides_.left.cleared + sides_.right.cleared);
          const auto& option = side.options[index];
          const auto cleared = is_refuted(player, option.position,
                                          engine_.arithmetic.add(option.rest, minus_guess), when);
          if (!cleared) continue;
          if (*cleared) {
            move_back(side.options, index, side.cleared++);
          } else if (admit(player, index, when)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  Engine<R>& engine_;
  Worker& worker_;
  PerPlayer<Side> sides_;
};

template <class R>
[[gnu::noinline]] Value evaluate_lazily(Engine<R>& engine, Worker& worker,
                                        const typename R::Position& position) {
  const int size = complexity(engine.rules, position);
  if (size > engine.largest_lazy.load(std::memory_order_relaxed))
    engine.largest_lazy.store(size, std::memory_order_relaxed);
  return LazyEvaluation<R>(engine, worker, position).run();
}

}  // namespace sente::internal
