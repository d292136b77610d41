#include "runtime/packed_bucket.h"

#include <algorithm>

namespace sente::internal {

// NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): arrays are sized for the largest entries,
// and only the words in use are set.
PackedBucket::PackedBucket(const TableMemory& table, const EntryCode& code)
    : layout_(table.layout_),
      code_(code),
      place_bits_(table.place_bits_),
      head_bits_(32 - place_bits_ + kWorthBits) {}

bool PackedBucket::load(const std::atomic<std::uint64_t>* bucket, std::uint64_t header) {
  const std::size_t words = layout_.bucket_words() - 1;
  for (std::size_t i = 0; i < words; ++i) bits_[i] = bucket[1 + i].load(std::memory_order_acquire);
  bits_[words] = header & low_bits(kBitsInHeader);
  bits_[words + 1] = 0;
  count_ = header >> kBitsInHeader & kMostEntries;
  return bucket->load(std::memory_order_relaxed) == (header & ~TableMemory::kWriting);
}

std::uint64_t PackedBucket::save(std::atomic<std::uint64_t>* bucket, std::uint64_t header) const {
  const std::size_t words = layout_.bucket_words() - 1;
  for (std::size_t i = 0; i < words; ++i) bucket[1 + i].store(bits_[i], std::memory_order_release);
  return header >> 32 << 32 | TableMemory::kPacked | count_ << kBitsInHeader | bits_[words];
}

std::optional<std::uint64_t> PackedBucket::match(std::size_t tail, const std::uint64_t* key) const {
  Entry entry;
  code_.read(bits_.data(), tail, entry.data());
  const std::size_t last = layout_.entry_words - 1;
  std::uint64_t differ =
      (entry[0] ^ key[0]) >> 32 | ((entry[last] ^ key[last]) & ~layout_.data_mask);
  for (std::size_t i = 1; i < last; ++i) differ |= entry[i] ^ key[i];
  return differ == 0 ? std::optional(entry[last]) : std::nullopt;
}

std::optional<std::uint64_t> PackedBucket::find(const std::uint64_t* key,
                                                std::uint64_t hash) const {
  std::size_t tail = count_ * head_bits_;
  for (std::size_t i = 0, skipped = 0; i < count_; ++i) {
    if (head(i) >> kWorthBits != remainder(hash)) continue;
    for (; skipped < i; ++skipped) tail = code_.skip(bits_.data(), tail);
    if (const auto last = match(tail, key)) return last;
  }
  return std::nullopt;
}

std::span<PackedBucket::Item> PackedBucket::list(Items& items) const {
  auto tail = static_cast<std::uint32_t>(count_ * head_bits_);
  for (std::size_t i = 0; i < count_; ++i) {
    items[i] = {head(i), tail, static_cast<std::uint32_t>(code_.skip(bits_.data(), tail))};
    tail = items[i].end;
  }
  return {items.data(), count_};
}

// Tails that lie side by side are copied together.
void PackedBucket::write_tails(std::span<const Item> items, BitWriter& writer) const {
  for (std::size_t i = 0; i < items.size();) {
    const std::size_t begin = items[i].begin;
    while (++i < items.size() && items[i].begin == items[i - 1].end) continue;
    writer.copy(bits_.data(), begin, items[i - 1].end);
  }
}

// The newest entry comes first, where a look-up is quickest.
bool PackedBucket::add(const std::uint64_t* entry, std::uint64_t hash, unsigned worth,
                       TableMemory::Merge merge) {
  Items items;
  std::span<Item> kept = list(items);
  std::size_t size = kept.empty() ? 0 : kept.back().end;
  const auto remove = [&](std::size_t i) {
    size -= head_bits_ + kept[i].end - kept[i].begin;
    for (; i + 1 < kept.size(); ++i) kept[i] = kept[i + 1];
    kept = kept.first(i);
  };
  Entry added;
  for (std::size_t i = 0; i < layout_.entry_words; ++i) added[i] = entry[i];
  worth = std::min<unsigned>(worth, low_bits(kWorthBits));
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (kept[i].head >> kWorthBits != remainder(hash)) continue;
    const std::optional<std::uint64_t> known = match(kept[i].begin, entry);
    if (!known) continue;
    worth = std::max(worth, kept[i].worth());
    added[layout_.entry_words - 1] = layout_.merged(*known, entry[layout_.entry_words - 1], merge);
    remove(i);
    break;
  }

  Bits tail;
  BitWriter tail_writer(tail.data());
  code_.write(added.data(), tail_writer);
  tail[tail_writer.size() / 64 + 1] = 0;
  size += head_bits_ + tail_writer.size();
  const std::size_t words = layout_.bucket_words() - 1;
  bool evicts = false;
  for (; size > 64 * words + kBitsInHeader || kept.size() == kMostEntries; evicts = true) {
    std::size_t victim = 0;
    for (std::size_t i = 1; i < kept.size(); ++i) {
      if (kept[i].worth() <= kept[victim].worth()) victim = i;
    }
    remove(victim);
  }

  Bits packed;
  std::fill_n(packed.begin(), words + 2, 0);
  BitWriter writer(packed.data());
  writer.write(remainder(hash) << kWorthBits | worth, head_bits_);
  for (const Item& item : kept) writer.write(item.head, head_bits_);
  writer.copy(tail.data(), 0, tail_writer.size());
  write_tails(kept, writer);
  std::copy_n(packed.begin(), words + 2, bits_.begin());
  count_ = kept.size() + 1;
  return evicts;
}

PackedBucket PackedBucket::with_hash_bit(std::uint64_t bit, bool is_set) const {
  Items items;
  PackedBucket some = *this;
  some.count_ = 0;
  for (const Item& item : list(items)) {
    if (((item.head >> kWorthBits << place_bits_ & bit) != 0) == is_set)
      items[some.count_++] = item;
  }
  std::fill_n(some.bits_.begin(), layout_.bucket_words() + 1, 0);
  BitWriter writer(some.bits_.data());
  for (std::size_t i = 0; i < some.count_; ++i) writer.write(items[i].head, head_bits_);
  write_tails({items.data(), some.count_}, writer);
  return some;
}

void PackedBucket::for_each(std::size_t index, const unsigned& least_worth,
                            const TableMemory::Visit& visit) const {
  std::size_t tail = count_ * head_bits_;
  for (std::size_t i = 0, skipped = 0; i < count_; ++i) {
    const auto worth = static_cast<unsigned>(head(i) & low_bits(kWorthBits));
    if (worth < least_worth) continue;
    for (; skipped < i; ++skipped) tail = code_.skip(bits_.data(), tail);
    Entry entry;
    code_.read(bits_.data(), tail, entry.data());
    // The hash of a key is that of the key without its first low half, xor that half scrambled.
    const std::uint64_t hash =
        head(i) >> kWorthBits << place_bits_ | (index & low_bits(place_bits_));
    entry[0] |= unscramble(static_cast<std::uint32_t>(hash ^ layout_.hash(entry.data())));
    visit({entry.data(), layout_.entry_words}, worth);
  }
}
// NOLINTEND(cppcoreguidelines-pro-type-member-init)

}  // namespace sente::internal
