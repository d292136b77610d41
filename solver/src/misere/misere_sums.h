// Sums of components and their moves, as one worker of the misère engine sees them. misere_engine.h
// says which reductions are made, and when they hold.
#pragma once

#include <absl/functional/function_ref.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "misere/misere_tables.h"
#include "sente/internal/learning/learned_order.h"
#include "sente/internal/parallel/worker.h"

namespace sente::internal {

class MisereSums {
 public:
  using Atom = MisereTables::Atom;
  using Sum = MisereTables::Sum;

  static constexpr std::size_t kMostMoves = 1 << 20;
  [[noreturn]] static void refuse_many_moves();

  MisereSums(Budget& budget, MisereTables& tables, Worker& worker)
      : budget_(budget), tables_(tables), worker_(worker) {}

  void add(Sum& sum, const GameTree& tree, const void* position);
  void add_reduced(Sum& sum, Atom atom);
  // Until `visit` returns false.
  void for_each_option(const Sum& sum, Player player, absl::FunctionRef<bool(const Sum&)> visit);
  // A hint: how hard the sum is.
  std::uint64_t weight(const Sum& sum) const;
  // The same on the scale of one component's size.
  std::uint64_t size(const Sum& sum) const;
  // Shows the sum to the learned order, and says who moves in what was shown.
  Player describe(const Sum& sum, Player mover, LearnedOrder& order);

  // Nothing unless the tables reduce, and the sum has only nim-heaps.
  std::optional<Genus> nim_genus(const Sum& sum) const;
  // Gives SharedLists::kNone only if `when` lets it leave the sum to another worker.
  MisereForms::Id form_of(const Sum& sum, When when = When::kNow);
  // The same, and it finds the genus of each form as that is made.
  MisereForms::Id form_with_genus(const Sum& sum);

 private:
  class Collector;

  SharedLists::List moves_of(Atom atom, Player player);
  MisereForms::Id find_form(const Sum& sum);

  Budget& budget_;
  MisereTables& tables_;
  Worker& worker_;
  bool finds_genera_ = false;
  std::vector<std::uint8_t> features_;
};

}  // namespace sente::internal
