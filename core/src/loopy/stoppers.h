#pragma once

#include "loopy/comparer.h"
#include "loopy/components.h"

namespace sente::internal::loopy {

// If the group is made of stoppers, gives each draft its canonical form as its value. Otherwise
// returns false.
bool settle_stoppers(Pool& pool, Comparer& comparer, Group group);

}  // namespace sente::internal::loopy
