// The costliest entries of the engines' tables, as bytes. Most of a search lies under a few of its
// positions, so these few are enough to resume it. The learned move orders go with them.
#pragma once

#include <span>

#include "sente/internal/wire.h"
#include "sums/engines.h"

namespace sente::internal {

// False if no entry is worth it. The engines may be at work meanwhile.
bool write_snapshot(Engines& engines, WireWriter& writer);
// A snapshot with no entries. False if no order has been learned.
bool write_move_orders(Engines& engines, WireWriter& writer);
// `rulesets` must include those of the snapshot.
void read_snapshot(Engines& engines, std::span<const Ruleset> rulesets, WireReader& reader);

}  // namespace sente::internal
