// The nodes of loopy values. Equal stoppers are one node.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <atomic>
#include <compare>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "sente/internal/charge.h"
#include "sente/internal/game_access.h"
#include "sente/loopy.h"

namespace sente::internal::loopy {

// The numbers below `at`, with `at` itself if closed; or else none, or all.
struct Cut {
  Offset at = 0;
  std::int8_t infinity = 0;
  bool closed = false;

  friend bool operator==(const Cut&, const Cut&) = default;
};
inline constexpr Cut kNoNumbers{0, -1, false};
inline constexpr Cut kAllNumbers{0, 1, false};

using Options = std::vector<const Node*>;

struct Node {
  enum class Kind : std::uint8_t {
    kShort,
    kStopper,  // In canonical form, and equal to no short game.
    kEndless,  // A side for which no stopper was found.
    kDraft,    // Not in the pool: a node of a graph that is being simplified.
  };

  bool is_short() const { return kind == Kind::kShort; }
  bool is_draft() const { return kind == Kind::kDraft; }
  bool is_number() const { return is_short() && game.is_number(); }

  Kind kind = Kind::kDraft;
  // Only a stopper has cuts: the numbers x for which Left wins G - x if that player starts.
  bool has_cuts = false;
  mutable std::atomic<bool> is_listed = false;  // A short game's options are listed on first use.
  std::uint32_t index = 0;                      // A draft's place among those at hand.
  PerPlayer<Cut> cuts;
  Value game{};
  const Node* value = nullptr;  // What a draft turned out to be.
  mutable PerPlayer<Options> options;
};

// What a draft stands for, as far as is known.
inline const Node* resolved(const Node* node) {
  return node->value != nullptr ? node->value : node;
}

// Safe from any thread.
class Pool {
 public:
  // The store's one pool, which lasts while anything holds it.
  static std::shared_ptr<Pool> of(GameStore& store);
  explicit Pool(GameStore& store);

  GameStore& store() const { return store_; }
  Budget& budget() const { return store_.budget(); }
  Game game_of(const Node* node) const { return GameAccess::game(store_, node->game); }
  Game number_at(Cut cut) const { return GameAccess::game(store_, {0, cut.at}); }

  const Node* zero() const { return zero_; }
  // On for Left, and off for Right.
  const Node* best_for(Player player) const { return extremes_[player]; }
  const Node* short_node(Game game);

  const Options& options(const Node* node, Player player) {
    if (node->is_short() && !node->is_listed.load(std::memory_order_acquire)) list(node);
    return node->options[player];
  }

  // By inclusion.
  std::strong_ordering compare(Cut a, Cut b) const {
    if (a.infinity != 0 || b.infinity != 0) return a.infinity <=> b.infinity;
    if (a.at == b.at) return a.closed <=> b.closed;
    if (!is_wide(a.at) && !is_wide(b.at)) return a.at <=> b.at;
    return number_at(a).left_stop() <=> number_at(b).left_stop();
  }

  // These take drafts that have no dominated or reversible option, and no option that is a draft
  // with no value, unless it is among them. The first takes one that is on no cycle, and the second
  // a strongly connected group. Each sets their values.
  void add_stopper(Node& draft);
  void add_cycle(std::span<Node* const> drafts,
                 const std::function<bool(const Node*, const Node*)>& equal);
  // Drafts with the same twin become one node.
  void add_endless(std::span<Node* const> drafts, std::span<Node* const> twins);

 private:
  void list(const Node* node);
  Node& make(Node::Kind kind, const Node& draft);
  void link(Node& node, const Node& draft);

  GameStore& store_;
  std::mutex mutex_;
  Charge charge_;
  std::deque<Node> nodes_;
  absl::flat_hash_map<std::uint64_t, const Node*> short_nodes_;
  absl::flat_hash_map<Options, const Node*> by_options_;
  std::mutex cycle_mutex_;  // Taken before the other.
  absl::flat_hash_map<std::uint64_t, Options> on_cycles_;
  const Node* zero_ = nullptr;
  PerPlayer<const Node*> extremes_;
};

// Owns drafts, which stay where they are.
class Drafts {
 public:
  explicit Drafts(Budget& budget) : charge_(budget) {}

  Node& add() {
    charge_.add(sizeof(Node) + kBytesAtWork);
    return *all_.emplace_back(&nodes_.emplace_back());
  }
  void add_option(Node& draft, Player player, const Node* option) {
    // Charged in batches, as every thread shares the budget.
    if (options_++ % 64 == 0) charge_.add(64 * 3 * sizeof(void*));
    draft.options[player].push_back(option);
  }
  std::span<Node* const> all() const { return all_; }

 private:
  static constexpr std::size_t kBytesAtWork = 128;

  Charge charge_;
  std::deque<Node> nodes_;
  std::vector<Node*> all_;
  std::size_t options_ = 0;
};

struct Access {
  static const std::shared_ptr<Pool>& pool(const LoopyGame& game) { return game.pool_; }
  static const Node* side(const LoopyGame& game, Player favoured) { return game.sides_[favoured]; }
  static LoopyGame game(std::shared_ptr<Pool> pool, PerPlayer<const Node*> sides) {
    return {std::move(pool), sides};
  }
};

}  // namespace sente::internal::loopy
