// One worker's direct-mapped cache of the parts that relaxations ask about. It sits in front of the
// shared value table because the search asks some twenty times per node.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "sente/internal/region.h"
#include "sente/internal/rules/hook_defaults.h"
#include "sente/internal/value.h"

namespace sente::internal {

template <FlatPosition Position>
class AppraisalCache {
 public:
  struct Entry {
    Position part;
    std::int32_t mean;  // For Left, or kUnappraised.
    // The entry holds while the reach is below this. Vacant entries are all zero.
    std::int32_t holds_below;
    Value value;

    bool answers(const Position& position, int reach) const {
      return std::memcmp(&part, &position, sizeof(Position)) == 0 && reach < holds_below;
    }
  };

  AppraisalCache(Budget& budget, int workers)
      : region_(budget, std::max(kFirstEntries * sizeof(Entry),
                                 std::min(kMaxBytes, budget.memory_limit() / 16 / workers))) {
    region_.grow_to(kFirstEntries * sizeof(Entry));
  }

  Entry& slot(const Position& part) const {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key_words(part))
      hash = (std::rotl(hash, 32) + word) * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9;
    return entries()[(hash >> 32) & mask_];
  }

  // The greatest reach that any entry was made with.
  int hardest() const { return hardest_; }

  const Entry& insert(const Entry& entry, int reach) {
    hardest_ = std::max(hardest_, reach);
    if (++insertions_ > mask_) grow();
    return slot(entry.part) = entry;
  }

 private:
  static constexpr std::size_t kFirstEntries = 64;
  static constexpr std::size_t kMaxBytes = std::size_t{256} << 20;

  Entry* entries() const { return reinterpret_cast<Entry*>(region_.data()); }

  void grow() {
    insertions_ = 0;
    const std::size_t count = mask_ + 1;
    if (!region_.try_grow_to(2 * count * sizeof(Entry))) return;
    // Each entry then lies in both of the slots where it may now belong.
    std::copy_n(entries(), count, entries() + count);
    mask_ += count;
  }

  Region region_;
  std::size_t mask_ = kFirstEntries - 1;
  std::size_t insertions_ = 0;
  int hardest_ = 0;
};

}  // namespace sente::internal
