#include "sente/internal/bits.h"

namespace sente::internal {

#if defined(__x86_64__)
extern const bool kHasPopcnt = []() noexcept {
  __builtin_cpu_init();
  return __builtin_cpu_supports("popcnt") != 0;
}();
#endif

}  // namespace sente::internal
