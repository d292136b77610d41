// Finds misspelt hooks in a plugin's source. C++ cannot list a class's members, so this reads the
// text: a name that is defined, is never used, and is close to a hook's was meant for that hook.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sente::internal {

struct NearMiss {
  std::string hook;
  std::string message;
};

class HookSpelling {
 public:
  explicit HookSpelling(std::string_view source);

  const std::vector<NearMiss>& near_misses() const { return near_misses_; }
  // Whether the name occurs anywhere but in the definitions of functions and constants.
  bool is_used(std::string_view name) const { return used_.contains(name); }

 private:
  std::set<std::string, std::less<>> used_;
  std::vector<NearMiss> near_misses_;
};

}  // namespace sente::internal
