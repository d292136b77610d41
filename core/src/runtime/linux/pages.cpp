// Pages of memory at addresses of our own choosing.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <fstream>
#include <string>

#include "sente/internal/machine.h"

namespace sente::internal {

// The widest gap below the stack, without its edges. The heap grows into a gap from below, and the
// system places mappings next to those that it has placed before.
AddressRange find_vacant_addresses() {
  const auto stack = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  AddressRange widest{0, 0};
  std::uintptr_t gap_begin = 0;
  const auto end_gap_at = [&](std::uintptr_t end) {
    if (end > gap_begin && end - gap_begin > widest.end - widest.begin) widest = {gap_begin, end};
  };
  std::ifstream maps("/proc/self/maps");
  std::uintptr_t begin = 0;
  std::uintptr_t end = 0;
  char dash = 0;
  for (std::string rest; std::getline(maps >> std::hex >> begin >> dash >> end, rest);) {
    if (begin > stack) break;
    end_gap_at(begin);
    gap_begin = end;
  }
  end_gap_at(stack);
  const std::uintptr_t edge = (widest.end - widest.begin) / 16;
  return {widest.begin + edge, widest.end - edge};
}

std::size_t page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

bool map_pages(std::byte* place, std::size_t bytes) {
  // Without MAP_FIXED the place is a wish, which is granted if it is free and harms nothing if not.
  void* given = mmap(place, bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (given != place) {
    if (given != MAP_FAILED) munmap(given, bytes);
    return false;
  }
  // A huge page is used only where all of it is mapped, so small regions stay small.
  madvise(place, bytes, MADV_HUGEPAGE);
  return true;
}

void unmap_pages(std::byte* place, std::size_t bytes) { munmap(place, bytes); }

}  // namespace sente::internal
