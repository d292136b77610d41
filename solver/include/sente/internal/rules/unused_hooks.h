// Tells an author, in one sentence each, which of their hooks sente does not use, and why.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sente/internal/rules/written_hooks.h"

namespace sente::internal {

struct UnusedHook {
  std::string_view name;
  std::string message;
  // The name is a common one, and the member may just be a helper that the rules call themselves.
  bool may_be_helper;
};

std::vector<UnusedHook> unused_hooks(const std::string& ruleset, const WrittenHooks& written);
// Through sente/warning.h, leaving out what may be a helper.
void warn_of_unused_hooks(const std::string& ruleset, const WrittenHooks& written);

// Whether the author has written the hook, in a form that can be called.
bool has_hook(const WrittenHooks& written, std::string_view name);
// Whether the engines rely on anything but `options`.
bool makes_claims(const WrittenHooks& written);
std::vector<std::string> hook_names();

}  // namespace sente::internal
