// A guess at a misère quotient: a monoid, and the elements that stand for a loss.
#pragma once

#include <cstdint>

#include "quotient/heaps.h"
#include "quotient/monoid.h"

namespace sente::internal {

struct Candidate {
  Monoid monoid;
  ChargedVector<std::uint8_t> losing;  // By element: whether it is in the P-portion.
};

// Gives each element the outcome of its least sum, taking those of its options from the elements
// before it, and then reduces.
Candidate mark(Monoid monoid, Heaps& heaps);

// Merges x and y if xz and yz have the same outcome for every z. No prediction changes.
Candidate reduce(const Candidate& candidate);

}  // namespace sente::internal
