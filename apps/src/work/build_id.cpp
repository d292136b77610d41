#include "work/build_id.h"

#include <absl/strings/escaping.h>
#include <link.h>

#include "sente/error.h"

namespace sente::app {
namespace {

// The program itself is the first object to be visited.
int read_build_id(dl_phdr_info* program, std::size_t /*size*/, void* result) {
  const auto padded = [](std::size_t bytes) { return (bytes + 3) / 4 * 4; };
  for (int i = 0; i < program->dlpi_phnum; ++i) {
    const auto& segment = program->dlpi_phdr[i];
    if (segment.p_type != PT_NOTE) continue;
    const char* next = reinterpret_cast<const char*>(program->dlpi_addr + segment.p_vaddr);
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

}  // namespace sente::app
