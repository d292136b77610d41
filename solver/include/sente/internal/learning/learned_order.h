// A move order that is learned from finished proofs alone, for the nimber and misère searches.
//
// Their positions are cheap beside a forecast. So it is used only for sizes of position whose
// searches have been long, which keeps its share of the time small.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "sente/internal/learning/learner.h"
#include "sente/internal/learning/move_history.h"
#include "sente/internal/rules/engine_settings.h"
#include "sente/internal/rules/features.h"

namespace sente::internal {

// For one worker.
class LearnedOrder {
 public:
  LearnedOrder(Budget& budget, Lore& lore, int worker, const EngineSettings& settings);

  // A position of this size has been searched, at this cost in nodes.
  void note_search(std::uint64_t size, std::uint64_t nodes) {
    float& usual = usual_nodes_[size_class(size)];
    usual += (static_cast<float>(nodes) - usual) / 16;
    if (nodes > longest_) longest_ = nodes;
  }
  // Whether a position of this size, with this many moves, is worth learning from.
  bool suits(std::uint64_t size, std::size_t moves) {
    return longest_ >= learns_after_ &&
           usual_nodes_[size_class(size)] >= nodes_per_move_ * static_cast<float>(moves) &&
           learner_.start();
  }
  // Whether it has learned enough to be followed.
  bool is_trained() const;

  // Starts the description of a position that a move leaves, to which the caller adds. `kind` is
  // any small number that bears on who wins.
  Inputs& describe(std::uint64_t size, std::uint32_t kind);
  // These two are about the position last described, with `mover` to move there.
  float cost(Player mover) const;
  void learn(Player mover, bool wins, std::uint64_t nodes);

  // Features that `cost_beside_parent` adds to the description.
  void set_parent(FeatureLayout layout, const std::uint8_t* features);
  float cost_beside_parent(Player mover) const;

  MoveHistory& history() { return history_; }

 private:
  // The moves that win change from one part of the tree to the next, so it forgets quickly.
  static constexpr float kHistoryRate = 0.1F;
  static constexpr std::size_t kSizes = 256;
  static std::size_t size_class(std::uint64_t size) {
    return size < kSizes - 64 ? size : kSizes - 65 + std::bit_width(size);
  }

  Learner learner_;
  Inputs inputs_;
  Network::Row parent_{};
  MoveHistory history_{kHistoryRate};
  const std::uint64_t learns_after_;
  const float nodes_per_move_;
  std::uint64_t longest_ = 0;
  std::uint64_t lessons_ = 0;
  std::array<float, kSizes> usual_nodes_{};
};

// One for each worker of an engine.
class LearnedOrders {
 public:
  LearnedOrders(Budget& budget, const EngineSettings& settings)
      : budget_(budget), settings_(settings), lore_(budget), orders_(settings.workers) {}

  LearnedOrder& of(int worker) {
    auto& order = orders_[worker];
    if (!order) order = std::make_unique<LearnedOrder>(budget_, lore_, worker, settings_);
    return *order;
  }
  Lore& lore() { return lore_; }

 private:
  Budget& budget_;
  const EngineSettings settings_;
  Lore lore_;
  std::vector<std::unique_ptr<LearnedOrder>> orders_;
};

}  // namespace sente::internal
