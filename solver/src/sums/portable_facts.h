// The costliest entries of the engines' tables, as statements about positions that any later build
// can use. Stores hold these bytes, and docs/store.md gives their form, which must not change.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sums/engines.h"

namespace sente::internal {

// Empty if there are none. The engines may be at work meanwhile.
std::string write_portable_facts(Engines& engines);
// Passes over those of other rulesets, and those whose positions the tables would not hold.
void read_portable_facts(Engines& engines, std::span<const Ruleset> rulesets,
                         std::string_view facts);

}  // namespace sente::internal
