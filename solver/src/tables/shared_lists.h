#pragma once

#include <atomic>
#include <cstdint>
#include <shared_mutex>
#include <span>

#include "sente/internal/hash.h"
#include "sente/internal/region.h"

namespace sente::internal {

// Numbers lists of words, for many threads at once. Lists are compared whole, and are never moved
// or forgotten. Each has a few more words for its users' notes, which start as 0.
class SharedLists {
 public:
  // Ids are from 1 to 2^31 - 1. A list that holds ids of others has a higher one than they.
  using Id = std::uint32_t;
  using List = std::span<const std::uint32_t>;
  static constexpr Id kNone = 0;

  SharedLists(Budget& budget, std::size_t notes);

  List operator[](Id id) const { return {record(id) + 1 + notes_, *record(id)}; }
  std::atomic_ref<std::uint32_t> note(Id id, std::size_t index) const {
    return std::atomic_ref(record(id)[1 + index]);
  }

  // It takes no lock, and may miss a list while another thread is adding one.
  Id find(List list) const { return find(list, hash_of(list)); }
  Id add(List list);
  // These start to fetch what a look-up will need, the second after the first.
  void prefetch_slot(List list) const { __builtin_prefetch(&first_slot(list)); }
  void prefetch_list(List list) const {
    __builtin_prefetch(record(static_cast<Id>(first_slot(list).load(std::memory_order_relaxed))));
  }
  // Keeps a list that need never be found.
  Id keep(List list);

 private:
  // A record is its list's size, the notes and the list. Ids count units of this many words.
  static constexpr std::size_t kUnit = 4;
  // The hash of a list and then its id, or 0.
  using Slot = std::atomic<std::uint64_t>;

  static std::uint32_t hash_of(List list) {
    std::uint64_t hash = 0;
    for (const std::uint32_t word : list) hash = (hash + word + 1) * 0x9e3779b97f4a7c15;
    return static_cast<std::uint32_t>(mix(hash));
  }
  const Slot& first_slot(List list) const {
    return slots()[hash_of(list) & mask_.load(std::memory_order_acquire)];
  }
  std::uint32_t* record(std::size_t id) const {
    return reinterpret_cast<std::uint32_t*>(records_.data()) + kUnit * id;
  }
  Slot* slots() const { return reinterpret_cast<Slot*>(index_.data()); }
  Id find(List list, std::uint32_t hash) const;
  void grow_index(std::size_t count);

  Budget& budget_;
  const std::size_t notes_;
  Region records_;
  Region index_;
  std::atomic<std::size_t> mask_;
  std::atomic<std::size_t> room_ = 0;  // In units.
  // Whoever fills a slot shares this, and whoever grows a region holds it alone.
  alignas(64) std::shared_mutex growing_;
  std::atomic<std::size_t> units_ = 1;
  std::atomic<std::size_t> count_ = 0;
};

}  // namespace sente::internal
