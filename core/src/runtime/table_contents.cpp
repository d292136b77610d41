// Reading a table out and filling it again, whatever the size of its entries.
#include <vector>

#include "sente/internal/shared_table.h"

namespace sente::internal {

void TableMemory::for_each(const unsigned& least_worth, const Visit& visit) const {
  std::vector<std::uint64_t> entry(layout_.entry_words);
  const std::size_t stride = layout_.bucket_words();
  const std::size_t ways = layout_.ways();
  for (std::size_t index = 0; index < buckets_.load(std::memory_order_acquire); ++index) {
    const Word* bucket = words_ + index * stride;
    const std::uint64_t header = bucket->load(std::memory_order_acquire);
    for (std::size_t way = 0; way < ways; ++way) {
      if (worth(header, way) < least_worth) continue;
      for (std::size_t i = 0; i < entry.size(); ++i) {
        entry[i] = bucket[1 + way * entry.size() + i].load(std::memory_order_acquire);
      }
      // As in `find`, an entry counts only if no write overlapped the reading.
      if (bucket->load(std::memory_order_relaxed) != (header & ~kWriting)) break;
      visit(entry, worth(header, way));
    }
  }
}

void TableMemory::make_room(std::size_t entries) {
  const std::lock_guard lock(growing_);
  for (std::size_t before = 0; before < buckets_.load() && buckets_.load() < 4 * entries;) {
    before = buckets_.load();
    grow();
  }
}

void TableMemory::put(std::span<const std::uint64_t> entry, unsigned new_worth) {
  Word* bucket = bucket_at(layout_.hash(entry.data()), layout_.bucket_words());
  const std::optional<std::uint64_t> header = try_lock(bucket);
  if (!header) return;
  const auto holds = [&](std::size_t way) {
    std::uint64_t differ = 0;
    for (std::size_t i = 0; i < entry.size(); ++i) {
      const std::uint64_t key_bits = i + 1 < entry.size() ? UINT64_MAX : ~layout_.data_mask;
      differ |= (bucket[1 + way * entry.size() + i].load() ^ entry[i]) & key_bits;
    }
    return differ == 0 && worth(*header, way) != 0;
  };
  std::size_t victim = 0;
  for (std::size_t way = 0; way < layout_.ways() && !holds(victim); ++way) {
    if (holds(way) || worth(*header, way) < worth(*header, victim)) victim = way;
  }
  if (worth(*header, victim) >= new_worth) return unlock(bucket, *header);
  for (std::size_t i = 0; i < entry.size(); ++i) {
    bucket[1 + victim * entry.size() + i].store(entry[i], std::memory_order_release);
  }
  unlock(bucket, with_worth(*header, victim, new_worth));
}

}  // namespace sente::internal
