// The value of each component of a sum, and the best moves among them all.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sente/solver.h"
#include "sums/engines.h"

namespace sente::internal {

class Survey {
 public:
  Survey(const Engines& engines, Worker& worker, std::span<const Component> sum);

  Game value() const { return partial_sums_.back(); }
  // Of each component.
  const std::vector<Game>& values() const { return values_; }
  Solution solution() const;
  // Otherwise some impartial component has too many moves to list, or too costly ones.
  bool is_complete() const { return complete_; }

  // The undominated listed moves, one for each value left, in an order that depends on the sum
  // alone. `wins` is not set.
  std::vector<Move> best_moves(Player player) const;

  // The first move in the sum's nimbers that leaves a value which `wins` accepts. With `alone`,
  // that is promised to mean that the value itself wins, which bounds the moves to try.
  std::optional<Move> winning_nimber_move(const std::function<bool(Game)>& wins, bool alone) const;

 private:
  struct LocalMove {
    std::size_t component;
    std::string name;
    Game leaves;  // In that component.
  };

  void list_partizan_moves(std::size_t index, Player player, std::vector<LocalMove>& best) const;
  bool list_impartial_moves(std::size_t index, std::vector<LocalMove>& best) const;
  Game list_moves(std::size_t index);
  std::optional<std::uint64_t> nimber_of(std::size_t index) const;
  bool no_better(Player player, const LocalMove& a, const LocalMove& b) const;
  void keep_undominated(Player player, std::vector<LocalMove>& kept, LocalMove move) const;
  Move in_whole_sum(const LocalMove& move) const;

  const Engines& engines_;
  Worker& worker_;
  std::span<const Component> sum_;
  std::vector<Game> values_;
  std::vector<Game> partial_sums_;  // Of the first 0, 1, ... components.
  PerPlayer<std::vector<LocalMove>> moves_;
  bool complete_ = true;
};

Solution solve_sum(const Engines& engines, Worker& worker, std::span<const Component> sum);

}  // namespace sente::internal
