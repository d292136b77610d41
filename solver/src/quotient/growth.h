// The next monoid to try. These are guesses: they decide how soon a quotient is found, and never
// which one it is.
#pragma once

#include "quotient/heaps.h"
#include "quotient/monoid.h"

namespace sente::internal {

// With one more heap, which is a generator of its own.
Monoid with_new_heap(const Monoid& monoid);

// One in which `failure` is a least sum, so that marking gives it an outcome of its own. It frees
// the fewest of the failure's heaps from their relations, as Siegel's MisereSolver does.
Monoid separating(const Monoid& monoid, const HeapSum& failure);

}  // namespace sente::internal
