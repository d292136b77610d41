// What the relax and rank hooks are given to weigh parts with.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>

#include "sente/internal/partizan/exhaustive_values.h"
#include "sente/internal/partizan/value_moves.h"

namespace sente::internal {

enum class Effort : bool { kQuick, kThorough };

template <class R>
class Appraiser {
 public:
  using Position = typename R::Position;
  using Entry = typename AppraisalCache<Position>::Entry;

  Appraiser(Engine<R>& engine, Worker& worker, AppraisalCache<Position>& cache, Player player,
            int reach, Effort effort)
      : engine_(engine),
        worker_(worker),
        cache_(cache),
        player_(player),
        reach_(reach),
        effort_(effort) {}

  Appraiser(Engine<R>& engine, Worker& worker, Player player, Effort effort)
      : Appraiser(engine, worker, engine.appraisals_of(worker), player, engine.reach(worker),
                  effort) {}

  int reach() const { return reach_; }
  bool thorough() const { return effort_ == Effort::kThorough; }

  int operator()(const Position& part) const {
    const int mean = entry(part).mean;
    return player_ == Player::kLeft || mean == kUnappraised ? mean : -mean;
  }

  // Valid until the next call.
  const Entry& entry(const Position& part) const {
    const Entry& found = cache_.slot(part);
    if (found.answers(part, reach_)) [[likely]] {
      return found;
    }
    return evaluate(part);
  }

 private:
  [[gnu::noinline]] const Entry& evaluate(const Position& part) const {
    SmallVector<Position, 16> components;
    int hardest = 0;
    split(engine_.rules, part, [&](const Position& component) {
      components.push_back(component);
      hardest = std::max(hardest, complexity(engine_.rules, component));
    });
    if (hardest > reach_) return cache_.insert({part, kUnappraised, hardest, kZero}, reach_);
    Value sum = kZero;
    for (const Position& component : components) {
      sum = engine_.arithmetic.add(sum,
                                   *exhaustive_component(engine_, worker_, component, When::kNow));
    }
    return cache_.insert({part, rough_mean(engine_.arithmetic, sum), INT_MAX, sum}, reach_);
  }

  Engine<R>& engine_;
  Worker& worker_;
  AppraisalCache<Position>& cache_;
  Player player_;
  int reach_;
  Effort effort_;
};

}  // namespace sente::internal
