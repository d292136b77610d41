// What the rest of the solver may ask of the engines of a partizan ruleset.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "sente/internal/rules/any_rules.h"
#include "sente/internal/tables/saved_table.h"
#include "sente/internal/value.h"

namespace sente::internal {

class Worker;

struct RankedOption {
  Option option;
  int promise = 0;
};

// Some positions of the ruleset, and a value beside them.
struct SearchedSum {
  Option positions;
  Value rest;
  int promise = 0;  // A hint, if it is what a move leaves.
};

class AnyPartizanEngine {
 public:
  struct Traits {
    bool has_intricate_values;
    // Whether it searches several large components as they are, and does not evaluate all but one.
    bool keeps_apart;
    // Whether its complexity is only the number of moves, which may be small in a huge game.
    bool guesses_complexity;
  };

  virtual ~AnyPartizanEngine() = default;

  virtual Traits traits() const = 0;
  virtual Value value(Worker& worker, const Bytes& position) = 0;
  // Does `mover`, moving first, win option + rest?
  virtual bool wins(Worker& worker, const Option& option, Value rest, Player mover) = 0;
  // The same, if the tables can tell without a search.
  virtual std::optional<bool> known_to_win(Worker& worker, const Bytes& position, Value rest,
                                           Player mover) = 0;
  // The index of one of the mover's options of `sum` that wins, if any does.
  virtual std::optional<std::size_t> find_winning(Worker& worker, const SearchedSum& sum,
                                                  Player mover,
                                                  std::span<const SearchedSum> options) = 0;
  // Every option, unsorted. With `repeatable`, their promise depends on the position
  // alone; otherwise it makes use of all that is known.
  virtual std::vector<RankedOption> ranked_options(Worker& worker, const Bytes& position,
                                                   Player player, bool repeatable) = 0;
  // What the relax hook says is no better for the player; nothing without the hook.
  virtual std::optional<Option> relaxation(Worker& worker, const Bytes& position, Player player,
                                           bool thorough) = 0;
  // If a search has won position + rest for the hero by cutting it: the side that it searched, and
  // then those that it evaluated. All lie where they do in the position.
  virtual std::optional<Option> kept_cut(Worker& worker, const Bytes& position, Value rest,
                                         Player hero, Player mover) = 0;
  virtual SavedEngine to_save() = 0;
};

}  // namespace sente::internal
