// The values of all the positions inside one board.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "sente/game.h"
#include "sente/ruleset.h"
#include "sente/solver.h"

namespace sente::internal {

// The positions that have one value.
struct ValueCount {
  Value value = kZero;
  std::uint64_t classes = 0;    // Up to symmetry.
  std::uint64_t positions = 0;  // In all.
  // The least of them: how many of its cells are not of the emptiest kind, and then its number.
  std::uint64_t example = UINT64_MAX;

  void add(const ValueCount& more) {
    value = more.value;
    classes += more.classes;
    positions += more.positions;
    if (more.example < example) example = more.example;
  }
};

// A position, by its number, and its value.
struct NumberedValue {
  std::uint64_t number;
  Value value;
};

class Census {
 public:
  static constexpr int kMostPositionBits = 36;

  // kQuickest needs no solver for a game that only removes cells. The counts are the same.
  enum class Route { kQuickest, kSolver };

  // Throws InputError unless it is a grid game, and LimitError if the board has too many positions.
  Census(GameStore& games, const Ruleset& ruleset, std::uint64_t rows, std::uint64_t columns,
         Route route = Route::kQuickest);
  Census(const Census&) = delete;
  Census& operator=(const Census&) = delete;
  ~Census();

  // The reflections and turns of the board that keep every value, the identity among them.
  int symmetries() const;
  std::uint64_t parts() const;
  // Parts may be counted in any order and on many threads, but rising order is the quickest.
  std::vector<ValueCount> count(Solver& solver, std::uint64_t part);
  // The text of ValueCount::example.
  std::string position(std::uint64_t example) const;

  // For checkpoints: the values that later parts are built on, of a census that needs no solver.
  // `keep_journal` and `assume` must come before any counting.
  void keep_journal();
  std::vector<NumberedValue> read_journal();
  void assume(NumberedValue known);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace sente::internal
