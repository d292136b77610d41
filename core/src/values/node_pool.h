#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "sente/budget.h"
#include "sente/internal/node.h"
#include "sente/internal/region.h"

namespace sente::internal {

// Owns the nodes, and keeps one copy of each. A node's id is its place in memory, in words.
class NodePool {
 public:
  // The adorned stops and star bound of a form, which follow from its options.
  struct Summary {
    Offset right_stop = 0;
    int high_lean = 0;
    int low_lean = 0;
    std::uint32_t star_bound = 0;
    std::uint64_t tree_size = 0;
  };

  explicit NodePool(Budget& budget);
  NodePool(const NodePool&) = delete;
  NodePool& operator=(const NodePool&) = delete;
  ~NodePool();

  const std::uint64_t* words() const { return reinterpret_cast<std::uint64_t*>(region_.data()); }

  // `options` are Left's, then Right's, each sorted by word.
  std::uint32_t intern_form(std::span<const Value> options, std::size_t left_count,
                            const Summary& summary);
  std::uint32_t intern_up_star(std::int64_t ups, std::uint64_t nimber);
  // A node that only holds options, and is no game's identity.
  std::uint32_t add_form(std::span<const Value> options, std::size_t left_count,
                         const Summary& summary);

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t id = 0;
  };
  struct alignas(64) Shard {
    std::mutex mutex;
    std::vector<Slot> slots;
    std::size_t count = 0;
  };
  static constexpr int kShardBits = 8;

  template <class Matches, class Add>
  std::uint32_t intern(std::uint64_t hash, Matches matches, Add add);
  void enlarge(Shard& shard);
  Node* allocate(std::size_t trailing_bytes, const Summary& summary);
  std::uint32_t add_up_star(std::int64_t ups, std::uint64_t nimber);
  std::uint32_t id_of(const Node* node) const;

  Budget& budget_;
  Region region_;
  std::array<Shard, 1 << kShardBits> shards_;
  std::mutex allocating_;
  std::size_t used_bytes_ = 0;
};

}  // namespace sente::internal
