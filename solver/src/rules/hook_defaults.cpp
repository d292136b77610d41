#include "sente/internal/rules/hook_defaults.h"

#include "sente/error.h"

namespace sente::internal {

void refuse_empty_option() {
  throw Error(
      "a move must leave at least one position; if it leaves nothing, emit a position in which "
      "nobody can move");
}

}  // namespace sente::internal
