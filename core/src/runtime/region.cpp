#include "sente/internal/region.h"

#include <sys/mman.h>

#include <algorithm>
#include <memory>

#include "sente/error.h"

namespace sente::internal {
namespace {

constexpr std::size_t kHugePage = 2 << 20;
constexpr std::size_t kMaxReservation = std::size_t{1} << 40;

[[noreturn]] void throw_out_of_memory() {
  throw LimitError(LimitError::Kind::kMemory, "the system has no more memory to give");
}

}  // namespace

Region::Region(Budget& budget, std::size_t capacity)
    : budget_(budget), capacity_(std::min(capacity, kMaxReservation)) {
  const auto reserve = [&] {
    return mmap(nullptr, capacity_ + kHugePage, PROT_NONE,
                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  };
  while ((mapping_ = reserve()) == MAP_FAILED) {
    if (capacity_ < kHugePage) throw_out_of_memory();
    capacity_ /= 4;
  }
  void* start = mapping_;
  std::size_t space = capacity_ + kHugePage;
  data_ = static_cast<std::byte*>(std::align(kHugePage, capacity_, start, space));
  // A huge page is used only once all of it is committed, so small regions stay small.
  madvise(data_, capacity_, MADV_HUGEPAGE);
}

Region::~Region() {
  munmap(mapping_, capacity_ + kHugePage);
  budget_.refund(size_);
}

void Region::grow_to(std::size_t bytes) {
  budget_.charge(bytes - size_);
  if (!commit(bytes)) throw_out_of_memory();
}

bool Region::try_grow_to(std::size_t bytes) {
  return budget_.try_charge_spare(bytes - size_) && commit(bytes);
}

bool Region::commit(std::size_t bytes) {
  if (bytes > capacity_ || mprotect(data_, bytes, PROT_READ | PROT_WRITE) != 0) {
    budget_.refund(bytes - size_);
    return false;
  }
  size_ = bytes;
  return true;
}

}  // namespace sente::internal
