// The lossy hash table behind every cache and transposition table.
//
// Sound because an entry holds its whole key, and a reader that overlaps a writer sees the bucket's
// version change and reports a miss. Everything else, from eviction to growing while others read,
// can only lose an entry, and every caller can compute a lost entry again.
//
// A table that is large for its budget packs its buckets as they overflow. A packed entry and its
// place still tell the whole key; core/src/runtime/packed_bucket.h says how.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "sente/budget.h"
#include "sente/internal/hash.h"
#include "sente/internal/region.h"

namespace sente::internal {

struct TablePolicy {
  std::size_t max_bytes = SIZE_MAX;
  // The table doubles after this many evictions per bucket, while the budget allows.
  double evictions_to_grow = 0.25;
  // A packed bucket is slower, which pays only if entries are costly to find again.
  bool may_pack = true;
};

class EntryCode;
class PackedBucket;

// The part of SharedTable that does not depend on the size of an entry.
class TableMemory {
 public:
  // An entry's worth is 1 more than the bit width of the effort that it took.
  static constexpr unsigned kMostWorth = 65;
  using Visit = std::function<void(std::span<const std::uint64_t> entry, unsigned worth)>;

  // Gives data that says what the data of two entries of one key say.
  using Merge = std::uint64_t (*)(std::uint64_t known, std::uint64_t added);

  // These are for checkpoints and clusters. `visit` may raise `least_worth`.
  std::size_t entry_words() const { return layout_.entry_words; }
  void for_each(const unsigned& least_worth, const Visit& visit) const;
  // Without `merge`, the new data replaces the old.
  void put(std::span<const std::uint64_t> entry, unsigned new_worth, Merge merge = nullptr);

  // From now on, each entry that is inserted with this worth or more is also copied to a journal.
  // One that is `put` is not. A journal that is not read in time loses entries.
  void keep_journal(unsigned least_worth);
  // Empties the journal.
  void read_journal(const Visit& visit);

 protected:
  using Word = std::atomic<std::uint64_t>;

  // A bucket is a header and then its entries. The header has a byte for each entry, which is 0 if
  // that entry is vacant and otherwise its worth, and above those a version that is odd in a write.
  static constexpr std::uint64_t kWriting = std::uint64_t{1} << 32;
  static constexpr std::uint64_t kPacked = std::uint64_t{1} << 31;
  static constexpr std::size_t kMostWays = 4;
  struct Layout {
    std::size_t entry_words;
    std::uint64_t data_mask;

    constexpr std::size_t bucket_words() const { return (2 * entry_words + 8) / 8 * 8; }
    constexpr std::size_t ways() const {
      // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): an entry has at least one word.
      return std::min((bucket_words() - 1) / entry_words, kMostWays);
    }
    // The last word for a key that has had both of these.
    constexpr std::uint64_t merged(std::uint64_t known, std::uint64_t added, Merge merge) const {
      if (merge == nullptr) return added;
      return (added & ~data_mask) | merge(known & data_mask, added & data_mask);
    }
    // Of plain words, or of those in a locked bucket. The low half of the hash, with the rest of
    // the key, gives back the low half of the first word.
    constexpr std::uint64_t hash(const auto* entry) const {
      const std::uint64_t first = entry[0];
      const std::array<std::uint64_t, 1> high{first >> 32};
      return scramble(static_cast<std::uint32_t>(first)) ^
             hash_words(std::span(entry + 1, entry_words - 2),
                        hash_words(high, entry[entry_words - 1] & ~data_mask));
    }
  };

  TableMemory(Budget& budget, Layout layout, TablePolicy policy);
  ~TableMemory();

  static constexpr unsigned worth(std::uint64_t header, std::size_t way) {
    return (header >> (8 * way)) & 0xff;
  }
  static constexpr std::uint64_t with_worth(std::uint64_t header, std::size_t way,
                                            std::uint64_t new_worth) {
    return (header & ~(std::uint64_t{0xff} << (8 * way))) | new_worth << (8 * way);
  }
  // Returns the header, unless it has one of the `refused` bits.
  static std::optional<std::uint64_t> try_lock(Word* bucket,
                                               std::uint64_t refused = kWriting | kPacked) {
    std::uint64_t header = bucket->load(std::memory_order_relaxed) & ~refused;
    if (!bucket->compare_exchange_strong(header, header + kWriting, std::memory_order_acquire)) {
      return std::nullopt;
    }
    return header;
  }
  static void unlock(Word* bucket, std::uint64_t header) {
    bucket->store(header + 2 * kWriting, std::memory_order_release);
  }

  // Linear hashing: buckets that have not split yet serve both of their halves.
  Word* bucket_at(std::uint64_t hash, std::size_t bucket_words) const {
    const std::size_t mask = mask_.load(std::memory_order_acquire);
    std::size_t index = hash & mask;
    if (index >= buckets_.load(std::memory_order_acquire)) index &= mask >> 1;
    return words_ + index * bucket_words;
  }

  // Counts one eviction in 16, so that threads do not fight over the counter. The bucket's version
  // has a say in which, or a few entries might evict each other for ever unseen. It is mixed in, as
  // two entries that take turns each meet only every other version.
  void note_eviction(std::uint64_t hash, std::uint64_t header) {
    if (mix(hash + (header >> 33)) >> 60 == 0) count_evictions(16);
  }

  // Whether an insertion must take the way that can pack and keep a journal.
  bool is_unusual(unsigned new_worth) const {
    return new_worth >= least_unusual_.load(std::memory_order_relaxed);
  }
  void insert_unusual(std::span<const std::uint64_t> entry, unsigned new_worth);
  std::optional<std::uint64_t> find_packed(const std::uint64_t* key, std::uint64_t hash) const;

 private:
  friend PackedBucket;

  void count_evictions(std::size_t count);
  // False if the budget has no room.
  bool grow();
  void split(std::size_t index, std::size_t half);
  void for_each_in(std::size_t buckets, const unsigned& least_worth, const Visit& visit) const;
  // False if it cannot, or has started already.
  bool start_packing();
  // These two are for buckets that are locked.
  void split_packed(Word* from, std::uint64_t& from_header, Word* to, std::uint64_t& to_header,
                    std::size_t half);
  PackedBucket pack(const Word* bucket, std::uint64_t header, const EntryCode& code) const;
  void update_least_unusual();

  Budget& budget_;
  Layout layout_;
  TablePolicy policy_;
  Region region_;
  Word* words_;
  std::atomic<std::size_t> mask_;
  std::atomic<std::size_t> buckets_;
  std::atomic<const EntryCode*> code_ = nullptr;  // Set when it starts to pack.
  unsigned place_bits_ = 0;  // How many bits of a hash chose the bucket at that time.
  std::atomic<unsigned> least_unusual_ = kMostWorth + 1;
  std::atomic<unsigned> least_journaled_ = kMostWorth + 1;
  alignas(64) std::atomic<std::size_t> evictions_ = 0;
  std::mutex growing_;
  std::unique_ptr<EntryCode> own_code_;
  std::mutex journaling_;
  std::vector<std::uint64_t> journal_;  // Each entry, and then its worth.
};

// An entry is `Words` words. The bits `DataMask` of its last word are data, and all others key.
template <std::size_t Words, std::uint64_t DataMask = ~std::uint64_t{0}>
class SharedTable : TableMemory {
  static_assert(Words >= 2);
  static constexpr Layout kLayout{Words, DataMask};
  static constexpr std::size_t kWays = kLayout.ways();

 public:
  // An entry whose data bits are zero.
  class Key {
   public:
    explicit Key(const std::array<std::uint64_t, Words>& words)
        : words_(words), hash_(kLayout.hash(words.data())) {}
    std::uint64_t hash() const { return hash_; }

   private:
    friend SharedTable;
    std::array<std::uint64_t, Words> words_;
    std::uint64_t hash_;
  };

  SharedTable(Budget& budget, TablePolicy policy) : TableMemory(budget, kLayout, policy) {}

  TableMemory* memory() { return this; }

  void prefetch(const Key& key) const { __builtin_prefetch(bucket_of(key)); }

  [[gnu::always_inline]] std::optional<std::uint64_t> find(const Key& key) const {
    const Word* bucket = bucket_of(key);
    const std::uint64_t header = bucket->load(std::memory_order_acquire);
    if ((header & kPacked) != 0) [[unlikely]] {
      const std::array<std::uint64_t, Words> words = key.words_;
      return find_packed(words.data(), key.hash_);
    }
    for (std::size_t way = 0; way < kWays; ++way) {
      const Word* entry = bucket + 1 + way * Words;
      if (!holds(entry, key) || worth(header, way) == 0) continue;
      const std::uint64_t data = entry[Words - 1].load(std::memory_order_acquire) & DataMask;
      if (bucket->load(std::memory_order_relaxed) != (header & ~kWriting)) break;
      return data;
    }
    return std::nullopt;
  }

  // A full bucket gives up the entry that took the least effort to compute.
  void insert(const Key& key, std::uint64_t data, std::uint64_t effort = 0) {
    unsigned new_worth = 1 + std::bit_width(effort);
    if (is_unusual(new_worth)) [[unlikely]] {
      std::array<std::uint64_t, Words> entry = key.words_;
      entry.back() |= data;
      return insert_unusual(entry, new_worth);
    }
    Word* bucket = bucket_of(key);
    const std::optional<std::uint64_t> header = try_lock(bucket);
    if (!header) return;
    std::size_t victim = (*header >> 33) % kWays;  // Ties rotate, so that no entry stays for ever.
    bool found = false;
    for (std::size_t way = 0; way < kWays && !found; ++way) {
      found = worth(*header, way) != 0 && holds(bucket + 1 + way * Words, key);
      if (found || worth(*header, way) < worth(*header, victim)) victim = way;
    }
    if (found) new_worth = std::max(new_worth, worth(*header, victim));
    Word* entry = bucket + 1 + victim * Words;
    for (std::size_t i = 0; i < Words; ++i) {
      entry[i].store(key.words_[i] | (i + 1 == Words ? data : 0), std::memory_order_release);
    }
    unlock(bucket, with_worth(*header, victim, new_worth));
    if (!found && worth(*header, victim) != 0) note_eviction(key.hash_, *header);
  }

 private:
  Word* bucket_of(const Key& key) const { return bucket_at(key.hash_, kLayout.bucket_words()); }

  static bool holds(const Word* entry, const Key& key) {
    for (std::size_t i = 0; i + 1 < Words; ++i) {
      if (entry[i].load(std::memory_order_acquire) != key.words_[i]) return false;
    }
    return ~DataMask == 0 ||
           (entry[Words - 1].load(std::memory_order_acquire) & ~DataMask) == key.words_[Words - 1];
  }
};

}  // namespace sente::internal
