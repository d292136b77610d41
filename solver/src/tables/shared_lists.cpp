#include "tables/shared_lists.h"

#include <algorithm>
#include <mutex>

#include "sente/error.h"
#include "tables/charged_vector.h"

namespace sente::internal {
namespace {

constexpr std::size_t kFirstSlots = 512;
constexpr std::size_t kUnitsPerPage = 256;

constexpr bool is_crowded(std::size_t count, std::size_t mask) { return 4 * count > 3 * mask; }

// With a predicate, it is not compiled into a call of memcmp, which is slow on such short lists.
bool are_same(SharedLists::List a, SharedLists::List b) {
  return std::ranges::equal(a, b, [](std::uint32_t x, std::uint32_t y) { return x == y; });
}

}  // namespace

SharedLists::SharedLists(Budget& budget, std::size_t notes)
    : budget_(budget),
      notes_(notes),
      records_(budget, budget.memory_limit()),
      index_(budget, std::max(budget.memory_limit(), kFirstSlots * sizeof(Slot))),
      mask_(kFirstSlots - 1) {
  index_.grow_to(kFirstSlots * sizeof(Slot));
}

SharedLists::Id SharedLists::find(List list, std::uint32_t hash) const {
  const std::size_t mask = mask_.load(std::memory_order_acquire);
  for (std::size_t tries = 0; tries <= mask; ++tries) {
    const std::uint64_t slot = slots()[(hash + tries) & mask].load(std::memory_order_acquire);
    if (slot == 0) break;
    const auto id = static_cast<Id>(slot);
    if (slot >> 32 == hash && are_same((*this)[id], list)) return id;
  }
  return kNone;
}

SharedLists::Id SharedLists::keep(List list) {
  const std::size_t units = (1 + notes_ + list.size() + kUnit - 1) / kUnit;
  const std::size_t id = units_.fetch_add(units, std::memory_order_relaxed);
  if (id + units > std::size_t{1} << 31) {
    throw LimitError(LimitError::Kind::kSize, "the game's positions take more than 32 GiB");
  }
  if (id + units > room_.load(std::memory_order_acquire)) {
    const std::lock_guard lock(growing_);
    const std::size_t room = room_.load();
    if (id + units > room) {
      const std::size_t pages = std::max(id + units, room + room / 16) / kUnitsPerPage + 1;
      records_.grow_to(pages * kUnitsPerPage * kUnit * sizeof(std::uint32_t));
      room_.store(pages * kUnitsPerPage, std::memory_order_release);
    }
  }
  *record(id) = static_cast<std::uint32_t>(list.size());
  std::ranges::copy(list, record(id) + 1 + notes_);
  return static_cast<Id>(id);
}

// Of two threads that add one list, the first to fill a slot wins, and the other's record is waste.
SharedLists::Id SharedLists::add(List list) {
  const std::uint32_t hash = hash_of(list);
  if (const Id known = find(list, hash); known != kNone) return known;
  const Id id = keep(list);
  const std::size_t count = count_.fetch_add(1, std::memory_order_relaxed) + 1;
  if (is_crowded(count, mask_.load(std::memory_order_acquire))) grow_index(count);
  const std::shared_lock lock(growing_);
  const std::size_t mask = mask_.load(std::memory_order_relaxed);
  for (std::size_t place = hash;; ++place) {
    std::uint64_t slot = slots()[place & mask].load(std::memory_order_acquire);
    if (slot == 0 &&
        slots()[place & mask].compare_exchange_strong(slot, std::uint64_t{hash} << 32 | id)) {
      return id;
    }
    const auto other = static_cast<Id>(slot);
    if (slot >> 32 == hash && are_same((*this)[other], list)) return other;
  }
}

// In place, as others read meanwhile. Nothing is changed until all the memory is in hand.
void SharedLists::grow_index(std::size_t count) {
  const std::lock_guard lock(growing_);
  for (std::size_t size = mask_.load() + 1; is_crowded(count, size - 1); size *= 2) {
    ChargedVector<std::uint64_t> filled(budget_);
    filled.reserve(size / 4 * 3);
    index_.grow_to(2 * size * sizeof(Slot));
    for (Slot& slot : std::span(slots(), size)) {
      if (const std::uint64_t word = slot.load(std::memory_order_relaxed)) filled.push_back(word);
      slot.store(0, std::memory_order_relaxed);
    }
    const std::size_t mask = 2 * size - 1;
    for (const std::uint64_t word : filled) {
      std::size_t place = word >> 32;
      while (slots()[place & mask].load(std::memory_order_relaxed) != 0) ++place;
      slots()[place & mask].store(word, std::memory_order_release);
    }
    mask_.store(mask, std::memory_order_release);
  }
}

}  // namespace sente::internal
