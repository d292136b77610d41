#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "sente/internal/graph_values.h"
#include "sente/internal/rules/game_tree.h"
#include "sente/ruleset.h"
#include "tables/growing_array.h"

namespace sente::internal {

// Every position that some loopy positions can reach, by any moves of either player.
class PositionGraph final : GameTree::Sink {
 public:
  using Id = std::uint32_t;

  PositionGraph(std::span<const Position> starts, Budget& budget,
                std::atomic<std::uint64_t>& nodes);

  MoveLists lists() const { return {ends_.span(), targets_.span()}; }
  // Of one of the starts.
  Id find(const Position& position);
  Id find_option(Id from, Player player, const Position& option);

 private:
  // The high half of a record's hash, and 1 more than its id; or zeros.
  struct Slot {
    std::uint32_t hash;
    std::uint32_t id_after;
  };

  Id add(const Position& position, bool negated);
  Id number(std::span<const std::uint64_t> record, std::uint32_t hash);
  void grow_table();
  void component(const GameTree& tree, const void* position, bool negated) override;
  void end_option() override;

  // A record is the index of a position's tree, twice, plus 1 if the players are exchanged; and
  // then its bytes. Most of the time goes to finding records, so a position's options wait in
  // `pending_` while their slots are fetched.
  std::vector<const GameTree*> trees_;
  std::vector<std::uint64_t> pending_;
  std::vector<std::uint32_t> pending_hashes_;
  GrowingArray<std::uint64_t> records_;
  GrowingArray<std::size_t> starts_;
  Charge charge_;
  std::vector<Slot> table_;
  GrowingArray<std::uint32_t> ends_;
  GrowingArray<Id> targets_;
  std::string name_;
  bool negated_ = false;
  int parts_ = 0;
};

}  // namespace sente::internal
