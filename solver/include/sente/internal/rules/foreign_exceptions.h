// A ruleset's hooks may throw anything, but sente throws only its own errors.
#pragma once

#include <functional>
#include <string>

namespace sente::internal {

// These three are for use inside a `catch` block.
std::string describe_current_exception();
// Throws an Error that names the culprit, unless the exception is one already or is bad_alloc.
[[noreturn]] void rethrow_blaming(const std::string& culprit);
// Throws the current exception again, with the hook and the position added to its message. Limits,
// and the exceptions with which the engines leave a hook's loop, go on as they are.
[[noreturn]] void rethrow_from_hook(const char* hook, const std::function<std::string()>& position);

template <class Work>
auto blaming(const std::string& culprit, Work work) {
  try {
    return work();
  } catch (...) {
    rethrow_blaming(culprit);
  }
}

}  // namespace sente::internal
