// The heap kit, for games whose position is the size of one heap.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sente/diagram.h"
#include "sente/random.h"

namespace sente {

// For RulesetInfo::syntax.
inline constexpr std::string_view kHeapSyntax =
    "The size of a heap, below 2^64, or several joined by +.";

// A row of tokens for each heap. A long one is shown by its size.
Diagram diagram_of_heaps(const std::vector<std::uint64_t>& heaps);

// Derive from this, and give `options`.
struct HeapRules {
  using Position = std::uint64_t;
  static constexpr bool kHeap = true;

  // "10", or the sum "3+5+10".
  static std::vector<Position> read(std::string_view text);
  static std::string print(Position heap) { return std::to_string(heap); }
  static Position size(Position heap) { return heap; }
  static Diagram diagram(Position heap) { return diagram_of_heaps({heap}); }
  static Position generate(Random& random, int size) { return random.between(size / 2, size); }
};

}  // namespace sente
