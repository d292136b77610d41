// The costliest entries of the engines' tables, as bytes. Most of a search lies under a few of its
// positions, so these few are enough to resume it.
#pragma once

#include <span>

#include "sente/internal/wire.h"
#include "sums/engines.h"

namespace sente::internal {

// False if no entry is worth it. The engines may be at work meanwhile.
bool write_snapshot(Engines& engines, WireWriter& writer);
// `rulesets` must include those of the snapshot.
void read_snapshot(Engines& engines, std::span<const Ruleset> rulesets, WireReader& reader);

}  // namespace sente::internal
