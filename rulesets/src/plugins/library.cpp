#include "plugins/library.h"

#include <cxxabi.h>
#include <dlfcn.h>
#include <link.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "sente/error.h"
#include "sente/internal/plugin_stamp.h"

namespace sente::internal {
namespace {

// The system's loader crashes on a library that was cut short. The table of sections comes last.
void check_whole(std::string_view bytes) {
  ElfW(Ehdr) header{};
  if (bytes.size() < sizeof header || !bytes.starts_with(ELFMAG)) {
    throw Error("is not a shared library");
  }
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.e_shoff > bytes.size() ||
      std::size_t{header.e_shnum} * header.e_shentsize > bytes.size() - header.e_shoff) {
    throw Error("is cut short; copy or compile it again");
  }
}

void check_stamp(std::string_view bytes) {
  constexpr std::string_view kPrefix = SENTE_STAMP_PREFIX;
  const std::size_t start = bytes.find(kPrefix);
  if (start == std::string_view::npos) {
    throw Error(
        "has no SENTE_PLUGIN(catalogue) { ... }, which adds its rulesets; 'sente new NAME' "
        "writes an example");
  }
  std::string_view stamp = bytes.substr(start + kPrefix.size(), 200);
  stamp = stamp.substr(0, stamp.find('\0'));
  if (stamp != SENTE_STAMP) {
    throw Error("was built for sente " + std::string(stamp) +
                ", but this is sente " SENTE_STAMP "; compile it again from its source");
  }
}

std::string loader_message() {
  constexpr std::string_view kUndefined = "undefined symbol: ";
  std::string message = dlerror();
  const std::size_t start = message.find(kUndefined);
  if (start == std::string::npos) return message;
  std::string symbol = message.substr(start + kUndefined.size());
  if (char* plain = abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr)) {
    if (symbol.starts_with("_Z")) symbol = plain;
    std::free(plain);
  }
  return "it uses " + symbol + ", which is not defined";
}

}  // namespace

AddRulesets open_library(const fs::path& library) {
  const std::optional<std::string> bytes = read_bytes(library);
  if (!bytes) throw Error("cannot be read: " + std::string(std::strerror(errno)));
  check_whole(*bytes);
  check_stamp(*bytes);
  // A bare name would be searched for.
  void* handle = dlopen(fs::absolute(library).c_str(), RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
  void* entry = handle != nullptr ? dlsym(handle, "sente_add_rulesets") : nullptr;
  if (entry == nullptr) throw Error("cannot be loaded: " + loader_message());
  return reinterpret_cast<AddRulesets>(entry);
}

}  // namespace sente::internal
