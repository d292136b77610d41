#include "sente/internal/build_id.h"

#include <absl/strings/escaping.h>
#include <link.h>

#include <algorithm>
#include <span>

#include "sente/error.h"

namespace sente::internal {
namespace {

// Is called for each loaded object, and stops at the one that holds this function.
int read_build_id(dl_phdr_info* object, std::size_t /*size*/, void* result) {
  const std::span segments(object->dlpi_phdr, object->dlpi_phnum);
  const std::uintptr_t here = reinterpret_cast<std::uintptr_t>(&read_build_id) - object->dlpi_addr;
  const auto holds_this = [&](const auto& segment) {
    return segment.p_type == PT_LOAD && here - segment.p_vaddr < segment.p_memsz;
  };
  if (std::ranges::none_of(segments, holds_this)) return 0;
  const auto padded = [](std::size_t bytes) { return (bytes + 3) / 4 * 4; };
  for (const auto& segment : segments) {
    if (segment.p_type != PT_NOTE) continue;
    const char* next = reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr);
    for (const char* end = next + segment.p_memsz; next < end;) {
      const auto* note = reinterpret_cast<const ElfW(Nhdr)*>(next);
      const char* content = next + sizeof *note + padded(note->n_namesz);
      if (note->n_type == NT_GNU_BUILD_ID) {
        *static_cast<std::string*>(result) = absl::BytesToHexString({content, note->n_descsz});
      }
      next = content + padded(note->n_descsz);
    }
  }
  return 1;
}

}  // namespace

std::string build_id() {
  std::string id;
  dl_iterate_phdr(read_build_id, &id);
  if (id.empty()) throw Error("this program was linked without --build-id");
  return id;
}

}  // namespace sente::internal
