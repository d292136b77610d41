// A copy of one bucket of a large table, in the form that holds most entries.
//
// The low half of a key's hash determines the low half of its first word, given the rest of the
// key. The bucket's place tells the lowest bits of that hash, and an entry's head has the others.
// Its tail has the rest of the key and the data, in the table's EntryCode. So keys are still
// compared whole. All the heads come first, as a look-up that misses needs only those.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "runtime/entry_code.h"
#include "sente/internal/shared_table.h"

namespace sente::internal {

class PackedBucket {
 public:
  // It starts empty.
  PackedBucket(const TableMemory& table, const EntryCode& code);

  // Copies a packed bucket that had this header. False if a write overlapped the copying.
  bool load(const std::atomic<std::uint64_t>* bucket, std::uint64_t header);
  // Fills a locked bucket, and gives the header to unlock it with.
  std::uint64_t save(std::atomic<std::uint64_t>* bucket, std::uint64_t header) const;

  // The last word of the key's entry. The key must belong in this bucket, here and in `add`.
  std::optional<std::uint64_t> find(const std::uint64_t* key, std::uint64_t hash) const;
  // Gives up the entries of least worth to make room, and says whether it had to.
  bool add(const std::uint64_t* entry, std::uint64_t hash, unsigned worth,
           TableMemory::Merge merge);
  // `index` is the bucket's place in the table.
  void for_each(std::size_t index, const unsigned& least_worth,
                const TableMemory::Visit& visit) const;
  // The entries whose hashes have this bit set, or else clear. It is one above the place bits.
  PackedBucket with_hash_bit(std::uint64_t bit, bool is_set) const;

  bool belongs(std::uint64_t hash, std::size_t index) const {
    return ((hash ^ index) & low_bits(place_bits_)) == 0;
  }

 private:
  // The header keeps its version and its flag. Below those are the count and the last of the bits.
  static constexpr unsigned kBitsInHeader = 24;
  static constexpr std::size_t kMostEntries = 127;
  static constexpr unsigned kWorthBits = 5;
  static constexpr std::size_t kMostBucketWords = 2 * EntryCode::kMostWords + 8;
  using Bits = std::array<std::uint64_t, kMostBucketWords + 1>;
  using Entry = std::array<std::uint64_t, EntryCode::kMostWords>;

  // An entry's head, and where its tail lies.
  struct Item {
    std::uint64_t head;
    std::uint32_t begin;
    std::uint32_t end;

    unsigned worth() const { return head & low_bits(kWorthBits); }
  };
  using Items = std::array<Item, kMostEntries>;

  std::span<Item> list(Items& items) const;
  void write_tails(std::span<const Item> items, BitWriter& writer) const;
  std::uint64_t head(std::size_t i) const {
    return bits_from(bits_.data(), i * head_bits_) & low_bits(head_bits_);
  }
  std::uint64_t remainder(std::uint64_t hash) const { return (hash & UINT32_MAX) >> place_bits_; }
  // The last word of the entry whose tail starts there, if the tail is that of the key.
  std::optional<std::uint64_t> match(std::size_t tail, const std::uint64_t* key) const;

  TableMemory::Layout layout_;
  const EntryCode& code_;
  unsigned place_bits_;
  unsigned head_bits_;
  std::size_t count_ = 0;
  Bits bits_;
};

}  // namespace sente::internal
