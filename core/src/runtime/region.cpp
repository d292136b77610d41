// A region needs free addresses after its end. To reserve them would count against `ulimit -v`, a
// whole budget for each table. So nothing is reserved: regions are laid out far apart, in a range
// that the system does not use, and pages are mapped there as they are needed. Should something
// else get in the way, the region cannot grow, just as if memory had run out.
#include "sente/internal/region.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "sente/error.h"
#include "sente/internal/machine.h"
#include "sente/internal/memory_limit.h"

namespace sente::internal {
namespace {

constexpr std::size_t kHugePage = 2 << 20;

constexpr std::size_t round_up(std::size_t bytes, std::size_t unit) {
  return (bytes + unit - 1) / unit * unit;
}

[[noreturn]] void throw_out_of_memory() {
  throw LimitError(LimitError::Kind::kMemory, kSystemHasNoMemory);
}

// Which addresses each region may grow into.
class AddressPlan {
 public:
  // It is never destroyed, as a static object may own a region.
  static AddressPlan& of_process() {
    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): addresses are global.
    static auto* const plan = new AddressPlan();
    return *plan;
  }

  // Gives the start, and may lower `capacity`.
  std::uintptr_t claim(std::size_t& capacity) {
    const std::lock_guard lock(mutex_);
    std::size_t widest = 0;
    for (auto at = claims_.begin(); at != last(); ++at) widest = std::max(widest, gap_after(at));
    // A small share of what is left, so that there is always room for more regions.
    capacity = std::min(capacity, widest / 64);
    // The spare page makes an overrun fault, and not land in the next region.
    const std::size_t bytes = round_up(capacity, kHugePage) + kHugePage;
    if (bytes > widest) throw_out_of_memory();
    auto before = claims_.begin();
    while (gap_after(before) < bytes) ++before;
    return claims_.emplace(before->second, before->second + bytes).first->first;
  }

  void release(std::uintptr_t start) {
    const std::lock_guard lock(mutex_);
    claims_.erase(start);
  }

 private:
  using Claims = std::map<std::uintptr_t, std::uintptr_t>;  // From each start to its end.

  AddressPlan() {
    const AddressRange vacant = find_vacant_addresses();
    claims_ = {{0, round_up(vacant.begin, kHugePage)}, {vacant.end, UINTPTR_MAX}};
  }

  Claims::iterator last() { return std::prev(claims_.end()); }
  static std::size_t gap_after(Claims::iterator at) { return std::next(at)->first - at->second; }

  std::mutex mutex_;
  Claims claims_;  // The first and the last stand for what lies outside the vacant range.
};

}  // namespace

Region::Region(Budget& budget, std::size_t capacity) : budget_(budget), capacity_(capacity) {
  data_ = reinterpret_cast<std::byte*>(AddressPlan::of_process().claim(capacity_));
}

Region::~Region() {
  if (size_ != 0) unmap_pages(data_, round_up(size_, page_size()));
  AddressPlan::of_process().release(reinterpret_cast<std::uintptr_t>(data_));
  budget_.refund(size_);
}

void Region::grow_to(std::size_t bytes) {
  budget_.charge(bytes - size_);
  if (!commit(bytes)) throw_out_of_memory();
}

bool Region::try_grow_to(std::size_t bytes) {
  return bytes <= capacity_ && budget_.try_charge_spare(bytes - size_) && commit(bytes);
}

bool Region::commit(std::size_t bytes) {
  const std::size_t mapped = round_up(size_, page_size());
  if (bytes > capacity_ ||
      (bytes > mapped && !map_pages(data_ + mapped, round_up(bytes, page_size()) - mapped))) {
    budget_.refund(bytes - size_);
    return false;
  }
  size_ = bytes;
  return true;
}

}  // namespace sente::internal
