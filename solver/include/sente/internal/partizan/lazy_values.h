// Canonical values from as few options as possible.
//
// Evaluate some options, and let H be the game that has just those. By the gift horse principle,
// G = H if no other Left option is >= H and no other Right option is <= H. Each of those is a
// win-or-lose search, and it clears reversible options as well as dominated ones. An option that
// fails it is evaluated and joins H. That moves H in its player's favour, so that player's cleared
// options stay cleared, and the opponent's are tried again.
//
// H may also have any Left option that is not >= G, and likewise for Right, by the same principle.
// So where a first option proves costly, a number at the player's stop is tried in its place. It is
// often all that is left of a reversible option.
#pragma once

#include <optional>

#include "sente/internal/partizan/outcome_search.h"
#include "sente/internal/partizan/parts.h"
#include "sente/internal/partizan/stop_search.h"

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
  using Position = typename R::Position;

  LazyEvaluation(Engine<R>& engine, Worker& worker, const Position& position)
      : engine_(engine), worker_(worker), whole_{position, kZero, 0, 0} {
    for (const Player player : kPlayers) {
      Children<R>& options = sides_[player].options;
      list_moves(engine, worker, position, kZero, player, Effort::kThorough, options);
      for (std::size_t i = 0; i < options.size(); ++i) select_best(options, i, options.size());
    }
  }

  Value run() {
    Trail::Level level(worker_.trail(), sides_.left.options.size() + sides_.right.options.size());
    const bool left_done = begin_side(Player::kLeft, When::kUnlessBusy);
    begin_side(Player::kRight, When::kNow);
    if (!left_done) begin_side(Player::kLeft, When::kNow);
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
    KillerReplies<Position> replies{true};
  };

  static void move_back(Children<R>& options, std::size_t from, std::size_t to) {
    std::rotate(options.begin() + to, options.begin() + from, options.begin() + from + 1);
  }

  // False if it is left to another worker.
  [[gnu::noinline]] bool admit(Player player, std::size_t index, When when) {
    Side& side = sides_[player];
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

  // Nothing if the shortcut ends first. Only the outermost evaluation tries it, or the shortcuts
  // that come to nothing would add to the time at every level.
  std::optional<bool> admit_unless(absl::FunctionRef<void()> shortcut, Player player,
                                   std::size_t index, When when) {
    const auto evaluate = [&] { return admit(player, index, when); };
    if (!is_outermost_) return evaluate();
    return in_turns(worker_, engine_.settings.stops_after, evaluate, shortcut);
  }

  bool begin_side(Player player, When when) {
    if (sides_[player].options.empty()) return true;
    std::optional<int> lead;
    const auto find_stop = [&] {
      lead = find_lead([&](int handicap) { return wins_with(handicap, whole_, player); });
    };
    if (const auto done = admit_unless(find_stop, player, 0, when)) return *done;
    if (!lead) return admit(player, 0, when);
    sides_[player].kept.push_back({0, in_favour_of(player, *lead)});
    return true;
  }

  // Whether `mover` wins game + beside.
  [[gnu::noinline]] std::optional<bool> wins(const Child<Position>& game, Value beside,
                                             Player mover, When when) {
    const Value rest = engine_.arithmetic.add(game.rest, beside);
    if constexpr (hooks::Relax<R>) {
      return internal::wins(engine_, worker_, game.position, rest, mover, when,
                            sides_[opponent(mover)].replies);
    } else {
      const auto words = key_words(game.position);
      // The search has marks of its own, but those mean nothing to another rank.
      const std::uint64_t mark = busy_mark(engine_.arithmetic, hash_words(words, 0), rest, mover);
      if (when == When::kUnlessBusy && worker_.is_busy(mark)) return std::nullopt;
      const Worker::Claim claim(worker_, mark);
      return engine_.search.wins(worker_, {engine_.parts.get(), words.data(), 1, rest}, mover,
                                 when);
    }
  }

  static Offset in_favour_of(Player player, int steps) {
    return (player == Player::kLeft ? steps : -steps) * kHandicapStep;
  }

  bool wins_with(int handicap, const Child<Position>& game, Player mover) {
    return *wins(game, {0, in_favour_of(mover, -handicap)}, mover, When::kNow);
  }

  // For an option that has failed its test. False if it is left to another worker.
  bool admit_it_or_a_better(Player player, std::size_t index, Value minus_guess, When when) {
    const Children<R>& options = sides_[player].options;
    const auto wins_in = [&](std::size_t i, Player mover, int handicap) {
      return wins_with(handicap, options[i], mover);
    };
    const auto fails = [&](std::size_t i) {
      return !*wins(options[i], minus_guess, opponent(player), When::kNow);
    };
    std::size_t best = index;
    const auto compare = [&] {
      best = best_by_stops(player, index, options.size(), {wins_in, fails});
    };
    const std::optional<bool> done = admit_unless(compare, player, index, when);
    return done ? *done : admit(player, best, when);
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
          const auto cleared = wins(side.options[index], minus_guess, opponent(player), when);
          if (!cleared) continue;
          if (*cleared) {
            move_back(side.options, index, side.cleared++);
          } else if (admit_it_or_a_better(player, index, minus_guess, when)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  Engine<R>& engine_;
  Worker& worker_;
  const Child<Position> whole_;
  const bool is_outermost_ = worker_.trail().depth() == 0;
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
