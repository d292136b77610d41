#pragma once

#include <optional>
#include <span>
#include <string>

#include "query/sum.h"
#include "store/record.h"

namespace sente::app {

// The `position` of a sum in the store.
std::string stored_position(std::span<const Summand> sum);

// Questions about one sum. What a record from the store knows is not asked of the solver again.
class Inquiry {
 public:
  Inquiry(GameStore& games, Solver& solver, std::span<const Summand> sum, bool misere,
          Record known = {});

  std::span<const Summand> sum() const { return sum_; }

  Game value();
  const Solution& solution();
  const Start& start(Player first);
  // Its letter, which is D if a start is drawn. By search, unless the value is at hand.
  std::string outcome();
  const Genus& genus();

  bool knows_solution() const { return !known_.moves.empty(); }
  bool knows_start(Player first) const { return !known_.first[first].empty(); }
  // For one that was found by other means.
  void set_start(Player first, Start start) { starts_[first] = std::move(start); }

  // Checks the value or the starts that it has given, with `solver`. Throws Error on a mismatch.
  void verify(Solver& solver);

  // All that it has learned beyond the record, without the cost.
  Record findings() const;

 private:
  GameStore& games_;
  Solver& solver_;
  std::span<const Summand> sum_;
  bool misere_;
  Record known_;
  std::optional<Game> value_;
  std::optional<Solution> solution_;
  std::optional<Genus> genus_;
  PerPlayer<std::optional<Start>> starts_;
};

}  // namespace sente::app
