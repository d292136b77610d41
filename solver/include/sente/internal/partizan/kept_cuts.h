// Winning while keeping to a cut.
//
// A cut divides a position into two sides whose sum is no better for one player, the hero, than the
// position is. So the hero wins the position by winning the larger side plus the value of the
// smaller. Where the hero has something to spare, that search is far shorter than the whole one,
// and where the cut gives up too much, it mostly fails at once. A failure says nothing about the
// position, but what the trial enters in the tables is exact, as it is about the sides.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "sente/internal/partizan/cut_trials.h"
#include "sente/internal/partizan/look_ahead.h"
#include "sente/internal/partizan/wins.h"

namespace sente::internal {

// Only built-in games have this hook. kit_cuts(position, hero, emit) calls emit(line, one, other)
// for each cut. A line has the same number in a position and in its options.
template <class R>
concept KeepsCuts = hooks::Bound<R> &&
    requires(const R& rules, const typename R::Position& position) {
  rules.kit_cuts(position, Player::kLeft, [](int, const auto&, const auto&) {});
};

template <class R>
std::pair<CutRecord*, std::uint64_t> place_in_record(Engine<R>& engine,
                                                     const typename R::Position& position) {
  if constexpr (hooks::Narrow<R>) {
    if (const auto narrow = engine.rules.narrow(position))
      return place_in_record(engine.narrower.engine, *narrow);
  }
  return {&engine.settled_by_cuts,
          hash_words(key_words(normalise(engine.rules, position).position), 0)};
}

// The cuts of position + rest. The position must outlive it.
template <class R>
class KeptCuts {
 public:
  using Position = typename R::Position;
  struct Cut {
    Player hero;
    int line;
    bool searches_first_side;
  };
  // Each is made in the side that the one before leaves to be searched.
  using Cuts = std::vector<Cut>;

  KeptCuts(Engine<R>& engine, Worker& worker, const Position& position, Value rest, Player mover)
      : engine_(engine), worker_(worker), position_(position), rest_(rest), mover_(mover) {}

  // Whether the mover wins. The cuts take turns with `search` if that is long, and `look_up` may
  // find that another worker has the answer.
  template <class Search, class LookUp>
  bool beside(Search search, LookUp look_up) {
    const auto shortcut = [&](std::uint64_t allowance) { return try_for(allowance); };
    return worker_.open_searches().run(engine_.settings.cuts_after, {look_up, shortcut}, search);
  }

  // The cuts by which a search has won for the hero, as far as the tables soon show them.
  Cuts recall(Player hero) {
    const auto [record, hash] = place_in_record(engine_, position_);
    if (!kept_ && record->has(hash)) {
      list(hero, [](const auto&...) {});
      const auto won = worker_.within(kLongestRecall, [&] {
        return first_to_hold(worker_, cuts_.size(), [&](std::size_t i) { return is_won(i); });
      });
      if (won && *won) kept_ = cuts_[**won];
    }
    if (!kept_) return {};
    const std::vector<Position> sides = sides_of(position_, {&*kept_, 1});
    Cuts cuts = KeptCuts(engine_, worker_, sides[0], with(rest_, sides[1]), mover_).recall(hero);
    cuts.insert(cuts.begin(), *kept_);
    return cuts;
  }

  // The side that is left to be searched, and then those that are evaluated.
  [[gnu::noinline]] std::vector<Position> sides_of(const Position& position,
                                                   std::span<const Cut> cuts) const {
    std::vector<Position> sides{position};
    for (const Cut& cut : cuts) {
      const auto take = [&](int line, const Position& one, const Position& other) {
        if (line != cut.line) return;
        sides[0] = cut.searches_first_side ? one : other;
        sides.push_back(cut.searches_first_side ? other : one);
      };
      engine_.rules.kit_cuts(Position(sides[0]), cut.hero, take);
    }
    return sides;
  }

  // Whether the hero wins this sum while keeping to the cuts.
  [[gnu::noinline]] bool wins_by(std::span<const Cut> cuts, Player hero, const Position& position,
                                 Value rest, Player mover) const {
    const std::vector<Position> sides = sides_of(position, cuts);
    for (std::size_t i = 1; i < sides.size(); ++i) rest = with(rest, sides[i]);
    KillerReplies<Position> none;
    return *wins(engine_, worker_, sides[0], rest, mover, When::kNow, none) == (mover == hero);
  }

 private:
  static constexpr std::uint64_t kLongestRecall = 100'000;
  // A smaller side saves too little, and a larger one's value costs too much.
  static constexpr int kLeastSide = 8;
  static constexpr int kMostSide = 80;
  // A relaxation whose parts are out of reach says little. So it is trusted to differ from the
  // bounds' guess only by this much for each unit of complexity.
  static constexpr int kTrustPerSize = kMoveWorth / 40;

  Value with(Value rest, const Position& side) const {
    return engine_.arithmetic.add(rest, lazy_value(engine_, worker_, side));
  }

  bool is_won(std::size_t number) const {
    return wins_by({&cuts_[number], 1}, cuts_[number].hero, position_, rest_, mover_);
  }

  [[gnu::noinline]] std::optional<bool> try_for(std::uint64_t allowance) {
    if (!std::exchange(is_listed_, true) && engine_.settings.use_relaxations) {
      for (const Player hero : kPlayers) add_trials(hero);
    }
    const auto won = trials_.run(worker_, allowance, [&](std::size_t i) { return is_won(i); });
    if (!won) return std::nullopt;
    kept_ = cuts_[*won];
    const auto [record, hash] = place_in_record(engine_, position_);
    record->add(hash);
    return kept_->hero == mover_;
  }

  // Calls note(one side, the other, the lesser complexity) for each cut that it adds.
  template <class Note>
  void list(Player hero, Note note) {
    engine_.rules.kit_cuts(position_, hero, [&](int line, const auto& one, const auto& other) {
      const int first = complexity(engine_.rules, one);
      const int second = complexity(engine_.rules, other);
      const int size = std::min(first, second);
      if (size < kLeastSide || size > kMostSide) return;
      cuts_.push_back({hero, line, first >= second});
      note(one, other, size);
    });
  }

  [[gnu::noinline]] void add_trials(Player hero) {
    const int mean = rough_mean(engine_.arithmetic, rest_);
    const int beside =
        (hero == Player::kLeft ? mean : -mean) + (hero == mover_ ? kMoveWorth : -kMoveWorth) / 2;
    list(hero, [&](const Position& one, const Position& other, int size) {
      trials_.add(beside + lead_in(one, hero) + lead_in(other, hero), size);
    });
  }

  // A guess: halfway between the two players' relaxations.
  [[gnu::noinline]] int lead_in(const Position& side, Player hero) const {
    const Bounds bounds = engine_.rules.bounds(side);
    const int trust = kTrustPerSize * complexity(engine_.rules, side);
    const auto margin_of = [&](Player player) {
      const auto guess = static_cast<int>(bounds.low + bounds.high) *
                         (player == Player::kLeft ? kMoveWorth : -kMoveWorth) / 2;
      const Estimate quick =
          estimate(engine_, worker_, side, kZero, player, mover_, Effort::kQuick);
      return std::clamp(quick.margin, guess - trust, guess + trust);
    };
    return (margin_of(hero) - margin_of(opponent(hero))) / 2;
  }

  Engine<R>& engine_;
  Worker& worker_;
  const Position& position_;
  Value rest_;
  Player mover_;
  bool is_listed_ = false;
  std::vector<Cut> cuts_;
  CutTrials trials_;
  std::optional<Cut> kept_;
};

}  // namespace sente::internal
