// The games that a quotient is about, as numbered heaps. A move replaces a heap by lower ones.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "heaps/code_moves.h"
#include "sente/budget.h"
#include "sente/internal/rules/any_rules.h"
#include "sente/ruleset.h"

namespace sente::internal {

using Heap = std::uint64_t;

// Its heaps, descending. Sums compare as vectors do. That is a well-order in which an option is
// less than its parent, and adding a heap to both sides keeps a comparison.
using HeapSum = std::vector<Heap>;

class Heaps {
 public:
  using Visit = absl::FunctionRef<void(std::span<const Heap>)>;

  virtual ~Heaps() = default;

  virtual void for_each_option(Heap heap, Visit visit) = 0;
  // A hint: about how many moves it has, once they have been listed.
  virtual std::uint64_t rough_moves(Heap heap) const = 0;
  virtual std::string name(Heap heap) const { return std::to_string(heap); }
  // Nothing if they go on for ever.
  virtual std::optional<std::uint64_t> count() const { return std::nullopt; }
  // Null unless the moves follow a code.
  virtual const CodeMoves* code() const { return nullptr; }
  // The heaps of the position whose subpositions these are.
  virtual HeapSum start() const { return {}; }
  // Appends the heaps of a position that is among these games.
  virtual void add_heaps(const Ruleset& /*ruleset*/, const Bytes& position, HeapSum& sum) const {
    sum.push_back(from_bytes<Heap>(position));
  }
};

// As Heaps::for_each_option, but a code's moves are listed inline. A long period takes millions.
template <class Visit>
[[gnu::flatten]] void visit_options(Heaps& heaps, Heap heap, const Budget& budget, Visit visit) {
  if (heaps.code() == nullptr) return heaps.for_each_option(heap, visit);
  heaps.code()->find_move(heap, budget, [visit](std::uint64_t /*take*/, CodeMoves::Parts parts) {
    visit(parts);
    return false;
  });
}

// Throws InputError unless the ruleset is an impartial heap game.
std::unique_ptr<Heaps> heaps_of_ruleset(const Ruleset& ruleset, Budget& budget);

// A heap for each component that play can reach, the shortest games first. Throws InputError unless
// the positions are impartial and play must end, and LimitError past `most_moves` moves in all.
std::unique_ptr<Heaps> heaps_of_positions(std::span<const Position> sum, Budget& budget,
                                          std::uint64_t most_moves = UINT64_MAX);

}  // namespace sente::internal
