// A heap game's nimbers, resumed from the store.
#pragma once

#include <cstdint>
#include <functional>

#include "sente/internal/query/context.h"
#include "sente/sequence.h"

namespace sente::internal {

// Is told how many heaps are done, and how many of those came from the store.
using SequenceProgress = std::function<void(std::uint64_t done, std::uint64_t resumed)>;

// As Sequence::extend_to. What it has computed is kept in the store, also if it throws.
void run_sequence(Context& context, const Ruleset& ruleset, Sequence& sequence, std::uint64_t last,
                  const SequenceProgress& show_progress = nullptr);

}  // namespace sente::internal
