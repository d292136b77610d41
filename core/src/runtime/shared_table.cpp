#include "sente/internal/shared_table.h"

#include <thread>

#include "runtime/entry_code.h"

namespace sente::internal {
namespace {

constexpr std::size_t kFirstBuckets = 64;
constexpr std::size_t kBucketsPerStep = 1024;
// A table packs before it takes more than this fraction of the memory limit. Otherwise those that
// fill first would leave no room for the one that comes to need it most.
constexpr std::size_t kLargestPlainShare = 16;

}  // namespace

TableMemory::TableMemory(Budget& budget, Layout layout, TablePolicy policy)
    : budget_(budget),
      layout_(layout),
      policy_(policy),
      region_(budget, std::max(std::min(policy.max_bytes, budget.memory_limit()),
                               kFirstBuckets * layout.bucket_words() * sizeof(Word))),
      words_(reinterpret_cast<Word*>(region_.data())),
      mask_(kFirstBuckets - 1),
      buckets_(kFirstBuckets) {
  region_.grow_to(kFirstBuckets * layout.bucket_words() * sizeof(Word));
}

TableMemory::~TableMemory() = default;

void TableMemory::count_evictions(std::size_t count) {
  const std::size_t total = evictions_.fetch_add(count, std::memory_order_relaxed) + count;
  const auto buckets = static_cast<double>(buckets_.load(std::memory_order_relaxed));
  if (static_cast<double>(total) < buckets * policy_.evictions_to_grow) return;
  if (const std::unique_lock lock(growing_, std::try_to_lock); lock) {
    const bool is_large = 2 * region_.size() > budget_.memory_limit() / kLargestPlainShare;
    if (!(is_large && start_packing()) && !grow()) start_packing();
    evictions_.store(0, std::memory_order_relaxed);
  }
}

bool TableMemory::grow() {
  const std::size_t bucket_bytes = layout_.bucket_words() * sizeof(Word);
  std::size_t buckets = buckets_.load(std::memory_order_relaxed);
  const std::size_t half = std::bit_floor(buckets);
  // Up to the next power of two, or as near to it as the budget allows.
  std::size_t target = 2 * half;
  while (target * bucket_bytes > region_.size() && !region_.try_grow_to(target * bucket_bytes)) {
    target = buckets + (target - buckets) / 2;
    if (target - buckets < half / 8) return false;
  }
  mask_.store(2 * half - 1, std::memory_order_release);
  while (buckets < target) {
    budget_.check();
    const std::size_t next = std::min(target, buckets + kBucketsPerStep);
    // Once the count is raised, look-ups miss these buckets' entries until they have moved. So the
    // slow first touch of the new page comes before that.
    words_[(next - 1) * layout_.bucket_words()].store(0, std::memory_order_relaxed);
    buckets_.store(next, std::memory_order_release);
    for (; buckets < next; ++buckets) split(buckets - half, half);
  }
  return true;
}

// Moves the entries of bucket `index` that now belong to bucket index + half.
void TableMemory::split(std::size_t index, std::size_t half) {
  const auto lock = [](Word* bucket) {
    for (;; std::this_thread::yield()) {
      if (const auto header = try_lock(bucket, kWriting)) return *header;
    }
  };
  const Layout layout = layout_;
  Word* from = words_ + index * layout.bucket_words();
  Word* to = from + half * layout.bucket_words();
  std::uint64_t from_header = lock(from);
  std::uint64_t to_header = lock(to);
  if (((from_header | to_header) & kPacked) != 0) {
    split_packed(from, from_header, to, to_header, half);
    unlock(to, to_header);
    return unlock(from, from_header);
  }
  // A bucket may have fewer ways, but the others read as vacant. To work out how many it has would
  // cost a division.
  for (std::size_t way = 0; way < kMostWays; ++way) {
    if (worth(from_header, way) == 0) continue;
    const std::size_t start = 1 + way * layout.entry_words;
    if ((layout.hash(from + start) & half) == 0) continue;
    for (std::size_t i = start; i < start + layout.entry_words; ++i) {
      to[i].store(from[i].load(std::memory_order_acquire), std::memory_order_release);
    }
    to_header = with_worth(to_header, way, worth(from_header, way));
    from_header = with_worth(from_header, way, 0);
  }
  unlock(to, to_header);
  unlock(from, from_header);
}

}  // namespace sente::internal
