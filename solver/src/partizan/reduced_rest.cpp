#include "sente/internal/partizan/reduced_rest.h"

#include <algorithm>

namespace sente::internal {

std::optional<ReducedRest> reduce_rest(ReducedForms& forms, Value rest, std::uint32_t least_size) {
  // Few stops need a finer fraction than this.
  constexpr Offset kWidestMargin = kOne / 64;
  constexpr std::uint64_t kLeastShrinking = 2;
  const std::uint32_t size = forms.tree_size(rest);
  if (size < least_size || is_wide(rest.offset)) return std::nullopt;
  // The rest may hold a margin already. Another of the same size could cancel it, and make a tie.
  const Offset fraction = rest.offset | 2 * kWidestMargin;
  const Offset margin = (fraction & -fraction) / 2;
  if (margin < ProofRange::kStep) return std::nullopt;
  const Value form = forms.of(rest);
  if (kLeastShrinking * forms.tree_size(form) > size) return std::nullopt;
  return ReducedRest{form, margin};
}

}  // namespace sente::internal
