// The moves from a sum, and the sums that they leave. For one worker.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "partizan/small_limit.h"
#include "partizan/sum_table.h"
#include "partizan/terms.h"
#include "sente/internal/learning/network.h"
#include "sente/internal/partizan/part_search.h"

namespace sente::internal {

struct Branch {
  Place place;
  ListedOption option;  // For a move in a part.
  Value value;          // For any other: what the term becomes.
  // A hash of what the move changes, which is the same for the same move in other positions.
  std::uint32_t move = 0;
  float cost = 0;  // The cheapest is tried first.
  Forecast forecast{};

  bool is_split = false;  // Only then are `terms` set.
  bool is_looked_up = false;
  bool is_put_off = false;
  bool is_scouted = false;
  bool has_slot = false;
  std::optional<bool> wins{};  // For the player who moves next, once that is known.
  Terms terms;
  Slot slot;
};
using Branches = std::span<Branch*>;

class Branching {
 public:
  Branching(Arithmetic& arithmetic, const EngineSettings& settings, SmallLimit& small,
            Scratch& scratch)
      : arithmetic_(arithmetic),
        small_(small),
        scratch_(scratch),
        algebra_(arithmetic, settings, scratch) {}

  TermAlgebra& algebra() { return algebra_; }

  // A branch that leads to the sum, with `next` to move there.
  Branch* to(Worker& worker, const PartSearch::Sum& sum, Player next);
  // With `ranked`, their costs come from the ruleset's hints.
  Branches list(Worker& worker, const Terms& terms, Player mover, bool ranked);
  // Finds the terms that the move leaves, and whether they are plainly won or lost.
  void split(Worker& worker, const Terms& terms, Player mover, Branch& branch);

  // Whether most moves break a component up, as they do on a line.
  bool splits_often() const { return splits_often_; }
  // Adjusts the limit of small components, given the positions searched since the last call.
  void review(std::uint64_t searched);
  // The cost of evaluating components so far, in about the time that one position takes.
  std::uint64_t evaluated() const { return steps_ / kStepsPerPosition; }

 private:
  // On boards a fifth or a third of the moves break a component up, and on a line over half.
  static constexpr std::uint64_t kOftenPercent = 45;
  // Their times, beside that of one step of the arithmetic.
  static constexpr std::uint64_t kStepsPerNode = 4;
  static constexpr std::uint64_t kStepsPerPosition = 8;

  Branch* add(Place place, ListedOption option, Value value, std::uint64_t change);
  void add_pieces(Worker& worker, AnyParts& type, Words summands, std::uint32_t count,
                  Pieces& pieces);

  Arithmetic& arithmetic_;
  SmallLimit& small_;
  Scratch& scratch_;
  TermAlgebra algebra_;
  std::uint64_t splits_ = 0;
  std::uint64_t breaks_ = 0;  // The splits that gave several pieces.
  bool splits_often_ = false;
  std::uint64_t steps_ = 0;
  std::uint64_t reviewed_ = 0;
};

}  // namespace sente::internal
