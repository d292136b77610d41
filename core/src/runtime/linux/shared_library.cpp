#include "sente/internal/shared_library.h"

#include <dlfcn.h>

#include <string>

#include "sente/error.h"

namespace sente::internal {

void* shared_symbol(const char* library, const char* symbol) {
  void* handle = dlopen(library, RTLD_NOW | RTLD_GLOBAL);
  void* address = handle != nullptr ? dlsym(handle, symbol) : nullptr;
  if (address == nullptr) throw Error(std::string("cannot load ") + library + ": " + dlerror());
  return address;
}

}  // namespace sente::internal
