#pragma once

namespace sente::internal {

// The address of `symbol` in a shared library. The first call loads the library for good, and lets
// the modules that it loads in turn see its symbols. Throws Error with the system's reason.
void* shared_symbol(const char* library, const char* symbol);

}  // namespace sente::internal
