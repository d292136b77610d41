#pragma once

#include <span>
#include <vector>

#include "loopy/pool.h"

namespace sente::internal::loopy {

// Some drafts, none of which has a value. Any other node that they reach is in the pool, or has
// one.
using Group = std::span<Node* const>;

// Gives each draft its index, and replaces each option by its value if it has one.
void prepare(Group group);

// The strongly connected parts of the group, each after all those that it reaches.
std::vector<std::vector<Node*>> strong_parts(Group group, Budget& budget);

}  // namespace sente::internal::loopy
