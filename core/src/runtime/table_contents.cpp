// Reading a table out and filling it, whatever the size of its entries and the form of its buckets.
#include <bit>
#include <utility>
#include <vector>

#include "runtime/packed_bucket.h"
#include "sente/internal/shared_table.h"

namespace sente::internal {
namespace {

constexpr std::size_t kSampledBuckets = 4096;
constexpr std::size_t kMostJournalWords = std::size_t{1} << 21;

}  // namespace

void TableMemory::for_each(const unsigned& least_worth, const Visit& visit) const {
  for_each_in(SIZE_MAX, least_worth, visit);
}

void TableMemory::for_each_in(std::size_t buckets, const unsigned& least_worth,
                              const Visit& visit) const {
  std::vector<std::uint64_t> entry(layout_.entry_words);
  const std::size_t stride = layout_.bucket_words();
  const std::size_t ways = layout_.ways();
  for (std::size_t index = 0; index < std::min(buckets, buckets_.load(std::memory_order_acquire));
       ++index) {
    const Word* bucket = words_ + index * stride;
    const std::uint64_t header = bucket->load(std::memory_order_acquire);
    if ((header & kPacked) != 0) {
      PackedBucket packed(*this, *code_.load(std::memory_order_acquire));
      if (packed.load(bucket, header)) packed.for_each(index, least_worth, visit);
      continue;
    }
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

bool TableMemory::start_packing() {
  if (own_code_ || !policy_.may_pack || layout_.entry_words > EntryCode::kMostWords) return false;
  place_bits_ = std::min<unsigned>(32, std::bit_width(buckets_.load()) - 1);
  std::vector<std::uint64_t> sample;
  for_each_in(kSampledBuckets, 1, [&](std::span<const std::uint64_t> entry, unsigned /*worth*/) {
    sample.insert(sample.end(), entry.begin(), entry.end());
  });
  own_code_ = std::make_unique<EntryCode>(layout_.entry_words, sample);
  code_.store(own_code_.get(), std::memory_order_release);
  update_least_unusual();
  return true;
}

// What a writer has just put in the new bucket is lost.
void TableMemory::split_packed(Word* from, std::uint64_t& from_header, Word* to,
                               std::uint64_t& to_header, std::size_t half) {
  if ((from_header & kPacked) == 0) return;
  PackedBucket whole(*this, *own_code_);
  whole.load(from, from_header);
  from_header = whole.with_hash_bit(half, false).save(from, from_header);
  to_header = whole.with_hash_bit(half, true).save(to, to_header);
}

std::optional<std::uint64_t> TableMemory::find_packed(const std::uint64_t* key,
                                                      std::uint64_t hash) const {
  // The caller may have chosen its bucket before the table started to pack.
  PackedBucket packed(*this, *code_.load(std::memory_order_acquire));
  const Word* bucket = bucket_at(hash, layout_.bucket_words());
  const std::uint64_t header = bucket->load(std::memory_order_acquire);
  if ((header & kPacked) == 0 || !packed.load(bucket, header)) return std::nullopt;
  const std::optional<std::uint64_t> last = packed.find(key, hash);
  return last ? std::optional(*last & layout_.data_mask) : std::nullopt;
}

void TableMemory::put(std::span<const std::uint64_t> entry, unsigned new_worth, Merge merge) {
  // The code comes first, so that the bucket is chosen by at least the place bits.
  const EntryCode* code = code_.load(std::memory_order_acquire);
  const std::uint64_t hash = layout_.hash(entry.data());
  Word* bucket = bucket_at(hash, layout_.bucket_words());
  const auto header = try_lock(bucket, code != nullptr ? kWriting : kWriting | kPacked);
  if (!header) return;
  if (code != nullptr && (*header & kPacked) != 0) {
    PackedBucket packed(*this, *code);
    packed.load(bucket, *header);
    const bool evicts = packed.add(entry.data(), hash, new_worth, merge);
    unlock(bucket, packed.save(bucket, *header));
    if (evicts) note_eviction(hash, *header);
    return;
  }

  const std::size_t last = entry.size() - 1;
  const auto slot = [&](std::size_t way) { return bucket + 1 + way * entry.size(); };
  std::size_t victim = 0;
  bool found = false;
  for (std::size_t way = 0;
       way < kMostWays && (way + 1) * entry.size() < layout_.bucket_words() && !found; ++way) {
    std::uint64_t differ = (slot(way)[last].load() ^ entry[last]) & ~layout_.data_mask;
    for (std::size_t i = 0; i < last; ++i) differ |= slot(way)[i].load() ^ entry[i];
    found = differ == 0 && worth(*header, way) != 0;
    if (found || worth(*header, way) < worth(*header, victim)) victim = way;
  }
  const bool evicts = !found && worth(*header, victim) != 0;
  if (evicts && code != nullptr) {
    PackedBucket packed = pack(bucket, *header, *code);
    packed.add(entry.data(), hash, new_worth, merge);
    return unlock(bucket, packed.save(bucket, *header));
  }
  for (std::size_t i = 0; i < last; ++i) slot(victim)[i].store(entry[i], std::memory_order_release);
  slot(victim)[last].store(
      found ? layout_.merged(slot(victim)[last].load(), entry[last], merge) : entry[last],
      std::memory_order_release);
  if (found) new_worth = std::max(new_worth, worth(*header, victim));
  unlock(bucket, with_worth(*header, victim, new_worth));
  if (evicts) note_eviction(hash, *header);
}

PackedBucket TableMemory::pack(const Word* bucket, std::uint64_t header,
                               const EntryCode& code) const {
  PackedBucket packed(*this, code);
  std::array<std::uint64_t, EntryCode::kMostWords> entry{};
  for (std::size_t way = 0; way < layout_.ways(); ++way) {
    std::copy_n(bucket + 1 + way * layout_.entry_words, layout_.entry_words, entry.begin());
    const std::uint64_t hash = layout_.hash(entry.data());
    // A write that overlapped the table's growth may have left an entry in the wrong bucket.
    if (packed.belongs(hash, (bucket - words_) / layout_.bucket_words())) {
      packed.add(entry.data(), hash, worth(header, way), nullptr);
    }
  }
  return packed;
}

void TableMemory::insert_unusual(std::span<const std::uint64_t> entry, unsigned new_worth) {
  put(entry, new_worth);
  if (new_worth < least_journaled_.load(std::memory_order_relaxed)) return;
  const std::lock_guard lock(journaling_);
  if (journal_.size() >= std::min(kMostJournalWords, budget_.memory_limit() / 1024)) return;
  journal_.insert(journal_.end(), entry.begin(), entry.end());
  journal_.push_back(new_worth);
}

void TableMemory::keep_journal(unsigned least_worth) {
  least_journaled_.store(least_worth);
  update_least_unusual();
}

void TableMemory::update_least_unusual() {
  const std::lock_guard lock(journaling_);
  least_unusual_.store(code_.load() != nullptr ? 0 : least_journaled_.load());
}

void TableMemory::read_journal(const Visit& visit) {
  std::unique_lock lock(journaling_);
  const std::vector<std::uint64_t> words = std::exchange(journal_, {});
  lock.unlock();
  const std::size_t size = layout_.entry_words;
  for (std::size_t at = 0; at < words.size(); at += size + 1) {
    visit({&words[at], size}, static_cast<unsigned>(words[at + size]));
  }
}

}  // namespace sente::internal
