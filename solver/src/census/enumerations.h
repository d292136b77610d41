// The members of each family that have one size. Each takes memory in proportion to that size.
#pragma once

#include <functional>
#include <optional>

#include "sente/internal/census/family.h"
#include "sente/rules.h"

namespace sente::internal {

// Gives the next member, or nothing after the last.
using Enumeration = std::function<std::optional<Family::Member>(const Budget& budget)>;

inline constexpr int kMostGraphVertices = 12;
inline constexpr int kMostTreeVertices = 24;
inline constexpr int kMostShapeCells = 24;

// One of each isomorphism class, in graph6.
Enumeration enumerate_graphs(int vertices, bool only_connected);
// Likewise, as lists of edges.
Enumeration enumerate_trees(int vertices);
// Polyominoes as boards, one of each class under those maps that the rules say keep every value.
Enumeration enumerate_shapes(int cells, const CellRules& rules);

}  // namespace sente::internal
