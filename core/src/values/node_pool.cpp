#include "values/node_pool.h"

#include <algorithm>
#include <limits>
#include <memory>

#include "sente/error.h"
#include "sente/internal/hash.h"

namespace sente::internal {
namespace {

// Ids stay below 2^31, which leaves table keys a spare bit.
constexpr std::size_t kMaxBytes = sizeof(std::uint64_t) << 31;
constexpr std::size_t kLeastGrowth = 16 << 10;
constexpr std::size_t kMostGrowth = 2 << 20;

}  // namespace

NodePool::NodePool(Budget& budget)
    : budget_(budget), region_(budget, std::clamp(budget.memory_limit(), kLeastGrowth, kMaxBytes)) {
  add_up_star(0, 0);
}

NodePool::~NodePool() {
  for (const Shard& shard : shards_) budget_.refund(shard.slots.size() * sizeof(Slot));
}

template <class Matches, class Add>
std::uint32_t NodePool::intern(std::uint64_t hash, Matches matches, Add add) {
  Shard& shard = shards_[hash >> (64 - kShardBits)];
  const auto short_hash = static_cast<std::uint32_t>(hash);
  const std::lock_guard lock(shard.mutex);
  if (2 * shard.count >= shard.slots.size()) enlarge(shard);
  for (std::size_t i = short_hash;; ++i) {
    Slot& slot = shard.slots[i & (shard.slots.size() - 1)];
    if (slot.id == 0) {
      slot = {short_hash, add()};
      ++shard.count;
      return slot.id;
    }
    if (slot.hash == short_hash && matches(*reinterpret_cast<const Node*>(words() + slot.id))) {
      return slot.id;
    }
  }
}

void NodePool::enlarge(Shard& shard) {
  const std::size_t size = std::max<std::size_t>(8, 2 * shard.slots.size());
  budget_.charge((size - shard.slots.size()) * sizeof(Slot));
  std::vector<Slot> larger(size);
  for (const Slot& slot : shard.slots) {
    if (slot.id == 0) continue;
    std::size_t i = slot.hash;
    while (larger[i & (size - 1)].id != 0) ++i;
    larger[i & (size - 1)] = slot;
  }
  shard.slots.swap(larger);
}

std::uint32_t NodePool::intern_form(std::span<const Value> options, std::size_t left_count,
                                    const Summary& summary) {
  std::uint64_t hash = left_count;
  for (const Value option : options) hash = mix(hash + option.word());
  const auto matches = [&](const Node& node) {
    return node.left_count == left_count && node.right_count == options.size() - left_count &&
           std::equal(options.begin(), options.end(), node.values());
  };
  return intern(hash, matches, [&] { return add_form(options, left_count, summary); });
}

std::uint32_t NodePool::intern_up_star(std::int64_t ups, std::uint64_t nimber) {
  if (ups == 0 && nimber == 0) return 0;
  const auto matches = [&](const Node& node) {
    return node.is_up_star && up_star_of(node).ups == ups && up_star_of(node).nimber == nimber;
  };
  return intern(mix(mix(ups) + nimber), matches, [&] { return add_up_star(ups, nimber); });
}

std::uint32_t NodePool::add_form(std::span<const Value> options, std::size_t left_count,
                                 const Summary& summary) {
  Node* node = allocate(options.size_bytes(), summary);
  node->left_count = left_count;
  node->right_count = options.size() - left_count;
  std::uninitialized_copy(options.begin(), options.end(), reinterpret_cast<Value*>(node + 1));
  return id_of(node);
}

std::uint32_t NodePool::add_up_star(std::int64_t ups, std::uint64_t nimber) {
  const bool zero = ups == 0 && nimber == 0;
  const bool positive = ups > 1 || (ups == 1 && nimber != 1);
  const bool negative = ups < -1 || (ups == -1 && nimber != 1);
  const std::uint64_t star_bound = ups == 0 ? nimber : nimber | 1;
  Node* node = allocate(
      sizeof(UpStar),
      {.high_lean = zero || negative ? 0 : 1,
       .low_lean = zero || positive ? 0 : -1,
       .star_bound = static_cast<std::uint32_t>(
           std::min<std::uint64_t>(star_bound, std::numeric_limits<std::uint32_t>::max())),
       .tree_size = zero ? 0
                         : std::abs(ups) + (std::uint64_t{1}
                                            << 3 * std::min<std::uint64_t>(star_bound - 1, 3))});
  node->is_up_star = !zero;
  new (node + 1) UpStar{ups, nimber, 0};
  return id_of(node);
}

Node* NodePool::allocate(std::size_t trailing_bytes, const Summary& summary) {
  const std::lock_guard lock(allocating_);
  const std::size_t end = used_bytes_ + sizeof(Node) + trailing_bytes;
  if (end > kMaxBytes) throw LimitError(LimitError::Kind::kSize, "the values fill 16 GiB");
  if (end > region_.size()) {
    const std::size_t step =
        std::clamp(std::bit_floor(std::min(region_.size(), budget_.memory_limit() / 32)),
                   kLeastGrowth, kMostGrowth);
    region_.grow_to((end + step - 1) / step * step);
  }
  std::byte* place = region_.data() + used_bytes_;
  used_bytes_ = end;
  return new (place)
      Node{.right_stop = summary.right_stop,
           .high_lean = static_cast<std::int8_t>(summary.high_lean),
           .low_lean = static_cast<std::int8_t>(summary.low_lean),
           .is_up_star = false,
           .tree_size = static_cast<std::uint8_t>(std::min<std::uint64_t>(summary.tree_size, 255)),
           .left_count = 0,
           .right_count = 0,
           .star_bound = summary.star_bound,
           .negative = 0,
           .thermal = 0};
}

std::uint32_t NodePool::id_of(const Node* node) const {
  return reinterpret_cast<const std::uint64_t*>(node) - words();
}

}  // namespace sente::internal
