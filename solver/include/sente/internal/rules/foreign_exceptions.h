// A ruleset's hooks may throw anything, but sente throws only its own errors.
#pragma once

#include <string>

namespace sente::internal {

// These two are for use inside a `catch` block.
std::string describe_current_exception();
// Throws an Error that names the culprit, unless the exception is one already or is bad_alloc.
[[noreturn]] void rethrow_blaming(const std::string& culprit);

template <class Work>
auto blaming(const std::string& culprit, Work work) {
  try {
    return work();
  } catch (...) {
    rethrow_blaming(culprit);
  }
}

}  // namespace sente::internal
