// The families of graphs whose members are given by numbers, as in path:7 and spider:2,2,3.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "sente/graph_text.h"

namespace sente::internal {

struct GraphFamily {
  std::string_view name;
  std::string_view example;  // Its numbers.
  std::size_t count;         // How many numbers it takes, or 0 for one or more.
  // Throws InputError, or LimitError if the graph is too large.
  GraphDescription (*make)(const std::vector<int>& numbers, const GraphSyntax& syntax);
};

std::span<const GraphFamily> graph_families();

}  // namespace sente::internal
